# says: must return its table unchanged
# says:   actual    none
s/trace.push_back(table);/return trace.push_back(table), Dates{};/
