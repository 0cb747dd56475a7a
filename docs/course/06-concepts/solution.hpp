#pragma once

#include "../05-consteval/solution.hpp"

#include <concepts>

namespace mine {

template <class C, class World>
concept MemberClue = requires(C clue, const World& world) {
    { world.*clue } -> std::equality_comparable;
};

template <class C, class World>
concept ComputedClue = requires(C clue, const World& world) {
    { clue(world) } -> std::equality_comparable;
};

template <class C, class World>
concept Clue = MemberClue<C, World> || ComputedClue<C, World>;

template <class C, class World>
    requires Clue<C, World>
constexpr auto read(C clue, const World& world) {
    if constexpr (std::is_member_pointer_v<C>)
        return world.*clue;
    else
        return clue(world);
}

}  // namespace mine
