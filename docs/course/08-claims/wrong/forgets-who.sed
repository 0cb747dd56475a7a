# says: each world that looks the same
# says: step 3 of 5
s/who(world, other) && !claim/!claim/
