// expect: check 1 fails in July 14
// expect on Clang 14: check_fails, 1>
#include "common.hpp"

#ifdef CONTROL
constexpr auto goal = !albert.knows();
#else
constexpr auto goal = bernard.knows();
#endif
constexpr auto p = cheryl::puzzle(dates, first, cheryl::check(goal));
static_assert(cheryl::prove_checks<p>);
