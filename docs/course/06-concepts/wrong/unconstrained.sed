# says: constrain it with Clue
/requires Clue/d
