# says: ask right in a plain if
s/if (!std::is_constant/if constexpr (!std::is_constant/
