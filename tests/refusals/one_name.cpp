// expect: two different agents are named Albert
// expect on Clang 14: two different agents have one name
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = cheryl::agent("Albert", &Date::month).says(albert.knows());
#else
constexpr auto third = cheryl::agent("Albert", &Date::day).says(albert.knows());
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p> == Date{cheryl::Month::july, 16});
