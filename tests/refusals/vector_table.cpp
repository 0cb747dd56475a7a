// expect: a std::vector cannot be a constexpr table
#include <vector>

#include "common.hpp"

#ifdef CONTROL
constexpr auto p = cheryl::puzzle(rolls, ann.says(ann.knows()));
#else
const auto p = cheryl::puzzle(std::vector<Roll>{{2, 3}}, ann.says(ann.knows()));
#endif
static_assert(cheryl::answer<p> == Roll{2, 3});
