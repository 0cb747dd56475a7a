// expect: when takes learns, tells, shares_with and becomes
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::when(high, ann.learns(&Roll::blue));
#else
constexpr auto step = cheryl::when(high, ann.says(high));
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::checks_hold<p>);
