// Sally and Anne, the test of false belief by Baron-Cohen, Leslie and Frith (1985). Sally leaves
// her marble in the basket. While she is out, Anne moves it to the box. Where will Sally look?
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>

namespace cheryl::puzzles {

enum class Hiding { basket, box };

struct Room {
    Hiding marble;
    bool trick;  // whether Anne plays one
    constexpr bool operator==(const Room&) const = default;
};

inline constexpr auto sally_and_anne = [] {
    using enum Hiding;
    const std::array rooms{Room{basket, true}, Room{basket, false}};

    const auto anne = agent("Anne", &Room::marble, &Room::trick);
    const auto sally = agent("Sally");

    const auto trick = label("Anne plays a trick", fact(&Room::trick));
    const auto in_basket =
        label("the marble is in the basket", fact([](Room it) { return it.marble == basket; }));

    return puzzle(rooms,                                              //
                  sally.assumes(!trick),                              //
                  when(trick, becomes(&Room::marble, box)),           //
                  aside(trick),                                       //
                  check(!in_basket && sally.believes(in_basket)),     //
                  check(anne.knows_that(sally.believes(in_basket))),  //
                  sally.learns(&Room::marble),                        //
                  check(sally.believes(trick)));
}();

static_assert(expect<sally_and_anne, Room{Hiding::box, true}>);

}  // namespace cheryl::puzzles
