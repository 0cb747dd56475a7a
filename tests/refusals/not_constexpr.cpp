// expect: declare the puzzle 'constexpr'
#include "common.hpp"

#ifdef CONTROL
constexpr auto p = cheryl::puzzle(rolls, ann.says(ann.knows()));
#else
auto p = cheryl::puzzle(rolls, ann.says(ann.knows()));
#endif
static_assert(cheryl::answer<p> == Roll{2, 3});
static_assert(cheryl::counts<p> == std::array<std::size_t, 2>{3, 1});
