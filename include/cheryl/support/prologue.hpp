// Keeps a user's names out of the library's way, until epilogue.hpp. A public header that has
// templates of any size stands between the two.
#include <cheryl/support/only_once.hpp>

// libstdc++ takes the `min` and `max` of <windows.h> away for good, so it must come first.
#include <cstddef>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// GCC's -Wshadow holds the parameters of our templates against globals that a user declares later,
// and no choice of names avoids that. Clang still checks our own names.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif
