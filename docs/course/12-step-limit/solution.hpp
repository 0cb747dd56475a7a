#pragma once

#include "../11-parsing/solution.hpp"

namespace mine {

/// How many of the worlds give each value of the clue.
template <class World>
constexpr std::vector<int> tally(const std::vector<World>& worlds, auto clue, std::size_t limit) {
    std::vector<int> alike(limit, 0);
    for (const World& world : worlds) ++alike[static_cast<std::size_t>(mine::read(clue, world))];
    return alike;
}

/// The worlds whose clue has this count in the tally.
template <class World>
constexpr auto with_count(const std::vector<World>& worlds, auto clue,
                          const std::vector<int>& alike, int count) {
    std::vector<World> kept;
    for (const World& world : worlds)
        if (alike[static_cast<std::size_t>(mine::read(clue, world))] == count)
            kept.push_back(world);
    return kept;
}

/// `says(who, knows(who))` in two passes, for one clue whose values are below `limit`.
template <class World>
constexpr auto known_by(const std::vector<World>& worlds, auto clue, std::size_t limit) {
    return with_count(worlds, clue, tally(worlds, clue, limit), 1);
}

/// The worlds in which someone who is told the clue knows that it is none of the others.
template <class World>
constexpr auto unlike(const std::vector<World>& worlds, const std::vector<World>& others, auto clue,
                      std::size_t limit) {
    return with_count(worlds, clue, tally(others, clue, limit), 0);
}

struct Pair {
    int x;
    int y;
    constexpr bool operator==(const Pair&) const = default;
};

constexpr std::vector<Pair> sum_and_product(int most) {
    std::vector<Pair> all;
    for (int x = 2; x + x < most; ++x)
        for (int y = x + 1; x + y <= most; ++y) all.push_back({x, y});
    const auto sums = static_cast<std::size_t>(most) + 1;  // the limits of the two clues
    const std::size_t products = sums * sums / 4;
    const auto sum = [](Pair it) { return it.x + it.y; };
    const auto product = [](Pair it) { return it.x * it.y; };

    const auto giveaways = known_by(all, product, products);
    const auto sam_knew_it = unlike(all, giveaways, sum, sums);
    const auto pat_now_knows = known_by(sam_knew_it, product, products);
    return known_by(pat_now_knows, sum, sums);
}

static_assert(sum_and_product(100) == std::vector<Pair>{{4, 13}});

}  // namespace mine
