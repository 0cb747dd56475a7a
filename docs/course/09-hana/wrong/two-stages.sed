# says: what the one before it left
# says: where n is: 4, 3, 2
s/worlds = stage(worlds);/if (place < 2) &/
