#pragma once

#include "../11-parsing/solution.hpp"

namespace mine {

/// `says(who, knows(who))` in two passes, for one clue whose values are below `limit`.
template <class World>
constexpr auto known_by(const std::vector<World>& worlds, auto clue, std::size_t limit) {
    const auto cell = [&](const World& it) { return std::size_t(mine::read(clue, it)); };
    std::vector<int> alike(limit, 0);
    for (const World& world : worlds) ++alike[cell(world)];
    std::vector<World> kept;
    for (const World& world : worlds)
        if (alike[cell(world)] == 1) kept.push_back(world);
    return kept;
}

}  // namespace mine
