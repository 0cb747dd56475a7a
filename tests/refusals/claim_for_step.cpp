// expect: a claim is not a step
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = albert.says(albert.knows());
#else
constexpr auto third = albert.knows();
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p> == Date{cheryl::Month::july, 16});
