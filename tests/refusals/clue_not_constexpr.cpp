// expect: make it constexpr
// expect on Clang 14: a clue cannot be read
#include "common.hpp"

inline bool is_high(Roll roll) { return roll.blue == 3; }

#ifdef CONTROL
constexpr auto said = ann.says(high);
#else
constexpr auto said = ann.says(cheryl::fact(is_high));
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
