// expect: a clue does not apply to this puzzle's world type
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = albert.says(albert.knows([](Date date) { return date.day; }));
#else
constexpr auto third = albert.says(albert.knows([](int number) { return number; }));
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p> == Date{cheryl::Month::july, 16});
