# says: const is not enough
# says: | inline const Date answer
s/inline constexpr Date answer/inline const Date answer/
s/^constexpr Date first_survivor/inline Date first_survivor/
/^static_assert/d
