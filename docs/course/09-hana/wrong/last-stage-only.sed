# says: from first to last
s/\[\](const auto& left, const auto& stage) { return stage(left); }/[\&](const auto\&, const auto\& stage) { return stage(worlds); }/
