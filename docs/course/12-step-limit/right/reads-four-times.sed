# It is linear all the same.
s/    return with_count(worlds, clue, tally(worlds, /    for (const World\& it : worlds) if (mine::read(clue, it) != mine::read(clue, it)) return worlds;\n&/
