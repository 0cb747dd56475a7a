// expect: the compiler cannot read Eve's clue in (red = 2, blue = 3)
// expect on Clang 14: a clue cannot be read
#include "common.hpp"

#ifdef CONTROL
constexpr int floors[]{0, 0, 1};
#else
constexpr int floors[]{0, 0};
#endif
constexpr auto eve = cheryl::agent("Eve", [](Roll roll) { return floors[roll.red]; });
constexpr auto p = cheryl::puzzle(rolls, eve.says(eve.knows()), ann.says(ann.knows()));
static_assert(cheryl::prove<p> && cheryl::answer<p> == Roll{2, 3});
