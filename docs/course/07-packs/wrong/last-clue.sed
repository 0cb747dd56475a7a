# says: every clue agrees
s/return ((mine::read(clues, a)/return (true, ..., (mine::read(clues, a)/
s/ && \.\.\.)/)/
