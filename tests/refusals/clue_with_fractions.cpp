// expect: a clue must give an integer
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = albert.says(albert.knows([](Date date) { return date.day * 2; }));
#else
constexpr auto third = albert.says(albert.knows([](Date date) { return date.day * 0.5; }));
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::answer<p> == Date{cheryl::Month::july, 16});
