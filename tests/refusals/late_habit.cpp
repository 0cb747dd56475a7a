// expect: give them to puzzle before the first step
#include "common.hpp"

#ifdef CONTROL
constexpr auto p = cheryl::puzzle(rolls, ann.lies_if(high), ann.says(!high));
#else
constexpr auto p = cheryl::puzzle(rolls, ann.says(!high), ann.lies_if(high));
#endif
static_assert(cheryl::checks_hold<p>);
