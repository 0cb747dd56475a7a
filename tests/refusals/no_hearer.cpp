// expect: write a.tells(hearer, clue)
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::together(ann.tells(ann, high), ann.says(high));
#else
constexpr auto step = ann.tells(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
