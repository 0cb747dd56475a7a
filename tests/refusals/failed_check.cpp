// expect: check 1 fails in August 15
// expect on Clang 14: check_fails, 1>
#include "common.hpp"

#ifdef CONTROL
constexpr auto third = cheryl::check(bernard.knows());
#else
constexpr auto third = cheryl::check(albert.knows());
#endif

constexpr auto p = cheryl::puzzle(dates, first, second, third);
static_assert(cheryl::counts<p>[2] == 3);
