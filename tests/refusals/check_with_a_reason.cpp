// expect: check 1 fails in (red = 1, blue = 1): Ann, told red = 1, cannot tell it from (1, 2)
// expect on Clang 14: check_fails, 1>
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::check(ann.knows(&Roll::red));
#else
constexpr auto step = cheryl::check(ann.knows());
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove_checks<p> && cheryl::counts<p>[0] == 3);
