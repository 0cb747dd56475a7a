// expect: becomes takes a pointer to a member
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::becomes(&Roll::red, 6);
#else
constexpr auto step = cheryl::becomes([](Roll roll) { return roll.red; }, 6);
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::checks_hold<p>);
