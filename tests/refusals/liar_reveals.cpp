// expect: Ann need not tell the truth in
// expect on Clang 14: someone who lies in some world reveals, tells or shares
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = ann.says_whether(high);
#else
constexpr auto step = ann.reveals(&Roll::red);
#endif
constexpr auto p = cheryl::puzzle(rolls, ann.lies_if(high), step);
static_assert(cheryl::counts<p>[0] == 3);
