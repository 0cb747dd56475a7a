// expect: 2 worlds remain: August 15, August 17
// expect on Clang 14: several_remain, 2>
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = albert.says(albert.knows());
#else
constexpr auto third = albert.says(!albert.knows());
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p, &Date::day> > 0);
