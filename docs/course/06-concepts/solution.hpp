#pragma once

#include "../05-consteval/solution.hpp"

#include <concepts>

namespace mine {

template <class C, class World>
concept Clue = requires(C clue, const World& world) {
    { world.*clue } -> std::equality_comparable;
} || requires(C clue, const World& world) {
    { clue(world) } -> std::equality_comparable;
};

template <class World, Clue<World> C>
constexpr auto read(C clue, const World& world) {
    if constexpr (std::is_member_pointer_v<C>)
        return world.*clue;
    else
        return clue(world);
}

}  // namespace mine
