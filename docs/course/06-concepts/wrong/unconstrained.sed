# says: constrain read with Clue
/requires Clue/d
