// expect: a clue belongs here
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::agent("Ben", &Roll::blue).says(high);
#else
constexpr auto said = cheryl::agent("Ben", high).says(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
