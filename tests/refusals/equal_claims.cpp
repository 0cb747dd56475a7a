// expect: or iff(c, d)
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = ann.says(cheryl::iff(high, high) && high);
#else
constexpr auto step = ann.says((high == high) && high);
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
