// expect: the loop never ends
// expect on Clang 14: a loop never ends
#include "common.hpp"

#ifdef CONTROL
constexpr auto step = ann.learns(&Roll::blue);
#else
constexpr auto step = ann.learns(&Roll::red);
#endif
constexpr auto p =
    cheryl::puzzle(rolls, cheryl::announce(!high), cheryl::repeat_until(ann.knows(), step));
static_assert(cheryl::rounds<p> == 1);
