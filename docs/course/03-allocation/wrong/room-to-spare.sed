# says: exactly the dates that remain
s/std::array<Date, size>/std::array<Date, Table.size()>/
