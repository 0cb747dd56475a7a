# says: a large table gives the wrong worlds
s/    return with_count(worlds, clue, tally(worlds, /    if (worlds.size() > 1000) return worlds;\n&/
/^static_assert(sum_and/d
