// expect: write repeat<3>(steps...)
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::repeat<3>(ann.says(high));
#else
constexpr auto step = cheryl::repeat(3, ann.says(high));
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
