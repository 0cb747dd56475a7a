# says: must not touch the trace
s/if (!std::is_constant_evaluated()) /if (!table.empty()) /
