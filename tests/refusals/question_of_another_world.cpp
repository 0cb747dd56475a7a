// expect: a clue does not apply
#include "common.hpp"

constexpr auto p = cheryl::puzzle(dates, first, second, albert.says(albert.knows()));

#ifdef CONTROL
static_assert(cheryl::answer<p, &Date::day> == 16);
#else
static_assert(cheryl::answer<p, &Roll::red> == 16);
#endif
