# says: 5-15 must be refused
/if (peek() != '\/')/d
