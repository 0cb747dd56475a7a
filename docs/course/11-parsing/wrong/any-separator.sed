# says: must refuse all that is not a date
# says: "5-15"
/if (peek() != '\/')/d
