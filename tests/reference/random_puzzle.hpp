// A seeded random table, with a script for it.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "random_script.hpp"

namespace reference {

/// It offers the engine what a puzzle does, and the reference what it asks. Its worlds may repeat.
struct RandomPuzzle {
    using Set = std::uint32_t;
    using Row = Point;

    std::uint64_t seed;
    std::array<Point, most_worlds> table{};
    Index size = 0;

    constexpr explicit RandomPuzzle(std::uint64_t number) : seed{number} {
        Dice dice{~seed};
        const auto part = [&](Index bound) { return static_cast<int>(dice.below(bound)); };
        for (const Index wanted = 4 + dice.below(9); size < wanted; ++size)
            table.at(size) = {part(3), part(4), part(3)};
    }

    [[nodiscard]] constexpr Script script() const { return ScriptMaker{seed}.make(); }
    [[nodiscard]] constexpr auto source() const {
        using Clues = std::remove_const_t<decltype(engine_clues)>;
        return dialogue::Table<Point, Clues>{table.data(), size, engine_clues};
    }

    [[nodiscard]] constexpr Point row(Index w) const { return table[w]; }
    static constexpr Index weight(Index /*world*/) { return 1; }
    static constexpr int read(Index clue, Point row, Index /*world*/) {
        return clue_value(clue, row);
    }
    static constexpr std::int64_t reckon(const Script& script, Index clue, Point /*row*/,
                                         Index /*world*/, const List<Index>& numbers) {
        return script.clues[clue].formula.of(numbers);
    }
    static constexpr void assign(Point& row, Index clue, std::int64_t value) {
        row.*point_fields[clue - first_variable] = static_cast<int>(value);
    }

    /// The worlds that began as one did.
    [[nodiscard]] constexpr Set equal_to(Index w) const {
        return set_of<Set>(size, [&](Index v) { return table[v] == table[w]; });
    }
};

}  // namespace reference
