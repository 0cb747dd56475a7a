// expect: Ann may lie in
// expect on Clang 14: what someone who may lie would say is not settled
#include "common.hpp"

#ifdef CONTROL
constexpr auto habit = ann.lies_if(high);
#else
constexpr auto habit = ann.may_lie_if(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, habit, ann.says_whether(high));
static_assert(cheryl::counts<p>[0] == 3);
