# says: must not compile even in main
s/^consteval Date date/constexpr Date date/
