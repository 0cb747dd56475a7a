# says: 2/30 must be refused
/if (!exists(table.back()))/d
