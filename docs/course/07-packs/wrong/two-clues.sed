# says: every clue agrees
# says: agent(red, green, blue)
s/return ((mine::read(clues, a)/int n = 0;\n        return ((++n > 2 || mine::read(clues, a)/
