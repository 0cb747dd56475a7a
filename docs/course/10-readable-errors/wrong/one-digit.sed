# says: only must refuse this
# says: worlds remain
/if (number > 9)/d
