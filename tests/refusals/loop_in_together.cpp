// expect: together cannot hold a loop
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::together(ann.says(ann.knows()));
#else
constexpr auto said = cheryl::together(cheryl::repeat_until(high, ann.says(ann.knows())));
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
