// expect: write exactly(2, claims...)
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = ann.says(cheryl::exactly(1, high));
#else
constexpr auto step = ann.says(cheryl::exactly<1>(high));
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
