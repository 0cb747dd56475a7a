// expect: a.knows(clue)
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = ann.says(ann.knows(&Roll::blue));
#else
constexpr auto said = ann.says(ann.knows_that(&Roll::blue));
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
