// expect: puzzle takes a table first
#include "common.hpp"

#ifdef CONTROL
constexpr auto p = cheryl::puzzle(rolls, ann.says(ann.knows()));
#else
constexpr auto p = cheryl::puzzle(ann.says(ann.knows()));
#endif
static_assert(cheryl::answer<p> == Roll{2, 3});
