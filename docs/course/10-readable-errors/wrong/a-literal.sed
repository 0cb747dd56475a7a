# says: only must refuse this
# says: static
s/return Error<message>{};/static_assert(Worlds.size() == 1, "0 worlds remain, or 27 worlds remain");/
