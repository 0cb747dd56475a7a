# says: with 27 worlds, only must fail
/if (number > 9)/d
