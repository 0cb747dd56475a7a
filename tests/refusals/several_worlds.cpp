// expect: 3 worlds remain: July 16, August 15, August 17
// expect on Clang 14: several_remain, 3>
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = albert.says(albert.knows());
#else
constexpr auto third = bernard.says(bernard.knows());
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p> == Date{cheryl::Month::july, 16});
