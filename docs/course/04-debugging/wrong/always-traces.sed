# says: must not touch the trace
# says: trace.push_back(table)
s/if (!std::is_constant_evaluated()) /if (!table.empty()) /
