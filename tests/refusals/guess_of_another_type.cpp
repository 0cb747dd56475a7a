// expect: expect takes a world
#include "common.hpp"

constexpr auto p = cheryl::puzzle(dates, first, second, albert.says(albert.knows()));

#ifdef CONTROL
static_assert(cheryl::expect<p, Date{cheryl::Month::july, 16}>);
#else
static_assert(cheryl::expect<p, 16>);
#endif
