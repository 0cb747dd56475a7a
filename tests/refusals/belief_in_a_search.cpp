// expect: name the agents, and list the worlds
#include <cheryl/search.hpp>

#include "common.hpp"

constexpr auto any_roll = [](Roll /*roll*/, auto add) {
    for (const Roll other : rolls) add(other);
};

#ifdef CONTROL
constexpr auto step = cheryl::announce(ann.knows_that(high));
#else
constexpr auto step = cheryl::announce(ann.believes(high));
#endif
constexpr auto p = cheryl::puzzle(cheryl::search(rolls, cheryl::look_alikes(ann, any_roll)), step);
static_assert(cheryl::checks_hold<p>);
