# says: must have ==
s/ -> std::equality_comparable//
