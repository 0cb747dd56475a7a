# says: must apply to the world
s/^concept Clue = /concept Clue = true || /
