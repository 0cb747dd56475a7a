# says: holds a copy of its part
# says: step 1 of 5
/^constexpr auto no(/{s/auto claim/const auto\& claim/;n;s/\[=\]/[\&]/}
