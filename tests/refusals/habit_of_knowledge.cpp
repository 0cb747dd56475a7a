// expect: take facts, and no claim about an agent
#include "common.hpp"

#ifdef CONTROL
constexpr auto habit = ann.lies_if(high);
#else
constexpr auto habit = ann.lies_if(ann.knows());
#endif
constexpr auto p = cheryl::puzzle(rolls, habit, ann.says(!high));
static_assert(cheryl::checks_hold<p>);
