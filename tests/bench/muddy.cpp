#include <cheryl/puzzles/muddy_children.hpp>

#ifndef CHILDREN
#define CHILDREN 4
#endif

static_assert(cheryl::answer<cheryl::puzzles::muddy_children<CHILDREN>>.muddy ==
              (1U << CHILDREN) - 1);
