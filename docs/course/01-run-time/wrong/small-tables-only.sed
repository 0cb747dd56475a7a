# says: solve leaves the wrong dates
s/^inline Dates solve.*/&\n    if (table.size() > 64) return {};/
