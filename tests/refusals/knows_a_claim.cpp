// expect: knows_that(claim)
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = ann.says(ann.knows_that(high));
#else
constexpr auto said = ann.says(ann.knows(high));
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
