// expect: one claim belongs here
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = ann.says(high && ann.knows());
#else
constexpr auto step = ann.says(high, ann.knows());
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
