# says: there is no agent in namespace mine
s/^constexpr auto agent(/constexpr auto person(/
