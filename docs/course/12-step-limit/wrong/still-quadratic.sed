# says: known_by is quadratic
s/return with_count(worlds, clue, tally(worlds, .*/return says(agent(clue), knows(agent(clue)))(worlds);/
/^static_assert(sum_and/d
