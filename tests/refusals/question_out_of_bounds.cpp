// expect: cannot read the clue
#include "common.hpp"

#ifdef CONTROL
constexpr int floors[]{0, 0, 1};
#else
constexpr int floors[]{0, 0};
#endif
constexpr auto floor_of = [](Roll roll) { return floors[roll.red]; };
constexpr auto p = cheryl::puzzle(rolls, ann.says(high));
static_assert(cheryl::answer<p, floor_of> == 1);
