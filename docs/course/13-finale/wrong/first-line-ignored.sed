# says: leaves the wrong lockers
s/says(jon, no(knows(jon))),//
