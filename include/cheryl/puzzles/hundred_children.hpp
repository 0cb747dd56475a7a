// A hundred muddy children, sixty of them muddy. As named agents they would have 2^100 worlds. As a
// crowd they have 101 tallies.
#pragma once

#include <cheryl/crowd.hpp>

namespace cheryl::puzzles {

enum class Face { clean, muddy };

inline constexpr auto hundred_children = [] {
    const Crowd<Face, 2, 100> children{"a child"};
    const auto child = children.member();
    return puzzle(children,
                  announce(label("someone is muddy", children.some(children.has(Face::muddy)))),
                  repeat<59>(child.says(!child.knows())), announce(children.some(child.knows())));
}();

static_assert(expect<hundred_children, Tally<Face, 2>{{40, 60}}>);

}  // namespace cheryl::puzzles
