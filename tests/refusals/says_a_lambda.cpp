// expect: cheryl::fact(lambda)
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = ann.says(high);
#else
constexpr auto said = ann.says([](Roll roll) { return roll.red == 2; });
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
