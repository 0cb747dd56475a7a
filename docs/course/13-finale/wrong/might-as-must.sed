# says: leaves the wrong lockers
s/no(knows_that(kim, no(knows(ida))))/knows(ida)/
