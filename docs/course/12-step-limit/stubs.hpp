// ---- Lesson 12 ----

#include <cstddef>

namespace mine {

// In each of these, the clue gives an int from 0 up to, but not including, the limit.

// TODO(known_by): keep the worlds whose clue no other world gives, with no loop inside another.
template <class World>
constexpr auto known_by(const std::vector<World>& worlds, auto clue, std::size_t limit) {
    return worlds;
}

// TODO(unlike): keep the worlds whose clue none of the others gives, with no loop inside another.
template <class World>
constexpr auto unlike(const std::vector<World>& worlds, const std::vector<World>& others, auto clue,
                      std::size_t limit) {
    return worlds;
}

// TODO(sum_and_product): give the pairs that survive the dialogue.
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
    return all;
}

}  // namespace mine
