// expect: a value of that type, or a clue that gives one
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::becomes(&Roll::red, &Roll::blue);
#else
constexpr auto step = cheryl::becomes(&Roll::red, high);
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::checks_hold<p>);
