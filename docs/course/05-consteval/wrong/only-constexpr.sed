# says: date must refuse this
# says:   actual    it compiles
s/^consteval Date date/constexpr Date date/
