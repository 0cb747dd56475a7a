# says: constexpr
# says: | inline Dates told(
s/^constexpr Dates told/inline Dates told/
