// expect: two rules about lying disagree of Ann in
// expect on Clang 14: two rules about lying disagree in some world
#include "common.hpp"

#ifdef CONTROL
constexpr auto licence = ann.may_lie_if(!high);
#else
constexpr auto licence = ann.may_lie_if(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, ann.lies_if(high), licence, ann.says(!high));
static_assert(cheryl::counts<p>[0] == 3);
