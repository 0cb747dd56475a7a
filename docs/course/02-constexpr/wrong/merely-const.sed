# says: const is not enough
s/inline constexpr Date answer/inline const Date answer/
/^static_assert/d
