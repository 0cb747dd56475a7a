// expect: a clue must give an integer
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::agent("Ben", [](Roll roll) { return roll.red / 2; }).says(high);
#else
constexpr auto said = cheryl::agent("Ben", [](Roll roll) { return roll.red / 2.0; }).says(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
