# says: and of nothing else
/^inline constexpr bool is_vector = false/s/false/requires(T it) { it.size(); }/
