// expect: add takes one whole world
#include "common.hpp"

#ifdef CONTROL
constexpr auto table = cheryl::worlds<Roll>([](auto add) { add(Roll{2, 3}); });
#else
constexpr auto table = cheryl::worlds<Roll>([](auto add) { add(2, 3); });
#endif
constexpr auto p = cheryl::puzzle(table, ann.says(high));
static_assert(cheryl::prove<p> && cheryl::counts<p>[0] == 1);
