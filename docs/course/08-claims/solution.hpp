#pragma once

#include "../07-packs/solution.hpp"

namespace mine {

// A claim takes the worlds that remain and one of them, and says whether it is true there.

constexpr auto no(auto claim) {
    return [=](const auto& worlds, const auto& world) { return !claim(worlds, world); };
}

constexpr auto both(auto first, auto second) {
    return [=](const auto& worlds, const auto& world) {
        return first(worlds, world) && second(worlds, world);
    };
}

constexpr auto knows_that(auto who, auto claim) {
    return [=](const auto& worlds, const auto& world) {
        for (const auto& other : worlds)
            if (who(world, other) && !claim(worlds, other)) return false;
        return true;
    };
}

constexpr auto knows(auto who) {
    return [=](const auto& worlds, const auto& world) {
        for (const auto& other : worlds)
            if (who(world, other) && other != world) return false;
        return true;
    };
}

/// A stage: from the worlds before the speech, to those after it.
constexpr auto says(auto who, auto claim) {
    const auto known = knows_that(who, claim);
    return [=]<class World>(const std::vector<World>& worlds) {
        std::vector<World> kept;
        for (const World& world : worlds)
            if (known(worlds, world)) kept.push_back(world);
        return kept;
    };
}

}  // namespace mine
