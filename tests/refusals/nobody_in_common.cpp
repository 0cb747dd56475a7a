// expect: one or more agents
#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::announce(cheryl::common_knowledge(high, ann));
#else
constexpr auto said = cheryl::announce(cheryl::common_knowledge(high));
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
