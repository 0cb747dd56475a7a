// expect: lies_if, may_lie_if and assumes hold throughout
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::repeat<2>(ann.says(!high));
#else
constexpr auto step = cheryl::repeat<2>(ann.assumes(high), ann.says(!high));
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::checks_hold<p>);
