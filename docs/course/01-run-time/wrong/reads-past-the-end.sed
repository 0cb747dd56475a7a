# says: solve crashed
# says:   for       none
s/^inline Dates solve.*/&\n    if (table[0].day == 0) return {};/
