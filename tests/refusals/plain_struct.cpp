// expect: 2 worlds remain (red, blue): (1, 1), (1, 2)
// expect on Clang 14: several_remain, 2>
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = ann.says(ann.knows());
#else
constexpr auto said = ann.says(!ann.knows());
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
