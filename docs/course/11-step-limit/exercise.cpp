// Lesson 11: The step limit: Sum and Product in linear passes.
#include <array>
#include <cstddef>

struct Pair {
    int x;
    int y;
};

constexpr int limit = 100;
constexpr std::size_t size = 2352;  // pairs with 1 < x < y and x + y <= limit

constexpr auto pairs = [] {
    std::array<Pair, size> all{};
    std::size_t next = 0;
    for (int x = 2; x < limit; ++x)
        for (int y = x + 1; x + y <= limit; ++y) all[next++] = {x, y};
    return all;
}();

using Set = std::array<bool, size>;  // whether each pair is in it
constexpr int clues = 2500;          // every sum and product is below this

constexpr int sum(Pair pair) { return pair.x + pair.y; }
constexpr int product(Pair pair) { return pair.x * pair.y; }

// The pairs in which someone who was told `clue` can rule out all of `bad`.
constexpr Set rules_out(const Set& bad, int (*clue)(Pair)) {
    bool spoiled[clues]{};
    for (std::size_t i = 0; i < size; ++i)
        if (bad[i]) spoiled[clue(pairs[i])] = true;
    Set result{};
    for (std::size_t i = 0; i < size; ++i) result[i] = !spoiled[clue(pairs[i])];
    return result;
}

// The live pairs in which someone who was told `clue` knows the pair.
constexpr Set knows(const Set& live, int (*clue)(Pair)) {
    // TODO: this compares every pair with every other.
    Set result{};
    for (std::size_t i = 0; i < size; ++i) {
        int alike = 0;
        for (std::size_t j = 0; j < size; ++j)
            if (live[j] && clue(pairs[j]) == clue(pairs[i])) ++alike;
        result[i] = live[i] && alike == 1;
    }
    return result;
}

// ---- The checks. Leave them as they are. ----
constexpr int count(const Set& set) {
    int members = 0;
    for (const bool member : set) members += member ? 1 : 0;
    return members;
}

constexpr bool is_solved() {
    Set everything{};
    everything.fill(true);
    const Set pat_knew = knows(everything, product);
    const Set sam_knew_she_did_not = rules_out(pat_knew, sum);
    const Set pat_knows = knows(sam_knew_she_did_not, product);
    const Set sam_knows = knows(pat_knows, sum);
    for (std::size_t i = 0; i < size; ++i)
        if (sam_knows[i] != (pairs[i].x == 4 && pairs[i].y == 13)) return false;
    return count(pat_knew) == 605 && count(pat_knows) == 86;
}

static_assert(is_solved());
