# says: must give the clue's value
s/return clue(world)/return static_cast<int>(clue(world))/
