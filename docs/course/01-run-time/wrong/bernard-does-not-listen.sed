# says: solve leaves the wrong dates
s/told(first, /told(table, /
