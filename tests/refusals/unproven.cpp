// expect: 5 worlds remain: July 14, July 16
// expect on Clang 14: several_remain, 5>
#include "common.hpp"

constexpr auto p = cheryl::puzzle(dates, first);

#ifdef CONTROL
static_assert(cheryl::checks_hold<p>);
#else
static_assert(cheryl::prove<p>);
#endif
