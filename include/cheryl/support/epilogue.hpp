// Undoes prologue.hpp.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#pragma pop_macro("min")
#pragma pop_macro("max")
