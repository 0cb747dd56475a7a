// expect: write agent(name, clues...)
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = cheryl::agent("Ben", &Roll::blue).says(high);
#else
constexpr auto step = cheryl::agent(&Roll::blue).says(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
