# says: exactly the dates that remain
s/Table.end()/Table.begin() + std::min<std::size_t>(Table.size(), 10)/
