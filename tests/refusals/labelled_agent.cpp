// expect: label takes a clue
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::label("Ann knows", ann.says(ann.knows()));
#else
constexpr auto said = cheryl::label("Ann", ann).says(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
