# says: not enough that it is true
s/known = knows_that(who, claim)/known = claim/
