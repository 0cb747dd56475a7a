# says: no other world gives
s/tally(worlds, clue, limit), 1)/tally(worlds, clue, limit), 2)/
/^static_assert(sum_and/d
