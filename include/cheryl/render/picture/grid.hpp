// The grid of a puzzle with two agents who have one clue each.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/picture/fate.hpp>
#include <cheryl/support/order.hpp>

namespace cheryl::detail::render {

/// The values of one agent's clue, each shown by a world that has it.
struct Axis {
    static constexpr Index longest = 24;

    Index clue = absent;
    const Index* seen = nullptr;  // the agent's cell for each world
    Index size = 0;
    Index worlds[longest]{};

    [[nodiscard]] constexpr Index place_of(Index world) const {
        Index place = 0;
        while (place < size && seen[worlds[place]] != seen[world]) ++place;
        return place;
    }

    [[nodiscard]] constexpr String label(const Words& words, Index place) const {
        return clipped(words.value(clue, worlds[place]), 20);
    }

    /// Gathers the values, in their order if they have one. False if there are too many.
    constexpr bool fill(const Record& record) {
        const auto before = [&](Index a, Index b) { return record.words.before(clue, a, b); };
        for (const Index world : record.shown(0)) {
            if (place_of(world) < size) continue;
            if (size == longest) return false;
            insert_in_order(worlds, size, world, before);
            ++size;
        }
        return true;
    }
};

struct Grid {
    static constexpr Index most_in_a_square = 3;
    static constexpr char letter_of_fate[] = "ox-.";  // in the order of `Fate`

    Axis columns;
    Axis rows;
    Index fullest = 0;  // how many worlds a square has at most

    [[nodiscard]] constexpr bool exists() const { return fullest > 0; }
    [[nodiscard]] constexpr Index square_of(Index world) const {
        return rows.place_of(world) * columns.size + columns.place_of(world);
    }

    /// Whether a world is just its column and its row, as a date is a month and a day.
    [[nodiscard]] constexpr bool axes_are_the_fields(const Record& record) const {
        const Script& script = record.script;
        return fullest == 1 && record.words.field_count() == 2 &&
               script.clues[columns.clue].is_field && script.clues[rows.clue].is_field;
    }

    /// For a key, where a square can hold several worlds.
    static constexpr std::string_view on_sharing =
        "Marks that share a square are possibilities that agree in both clues.";

    /// `mark(world)` gives the text for each world, and `between` parts those that share a square.
    [[nodiscard]] constexpr Cells table(const Record& record, std::string_view between,
                                        const auto& mark) const {
        List<String> squares(rows.size * columns.size);
        for (const Index world : record.shown(0)) {
            String& marks = squares[square_of(world)];
            marks << (marks.empty() ? "" : between) << mark(world);
        }
        Cells cells{columns.size + 1, true};
        cells.add({});
        for (Index column = 0; column < columns.size; ++column)
            cells.add(columns.label(record.words, column));
        for (Index row = 0; row < rows.size; ++row) {
            cells.add(rows.label(record.words, row));
            for (Index column = 0; column < columns.size; ++column)
                cells.add(squares[row * columns.size + column]);
        }
        return cells;
    }

    [[nodiscard]] constexpr Cells at(const Record& record, Index moment) const {
        return table(record, "", [&](Index world) {
            return String::of(letter_of_fate[static_cast<int>(fate_at(record, world, moment))]);
        });
    }

    [[nodiscard]] constexpr Cells by_step(const Record& record) const {
        return table(record, " ", [&](Index world) {
            const Index step = last_step_of(record, world);
            if (step == absent) return String::of('o');
            return String::of(step);
        });
    }
};

/// It does not exist unless the puzzle suits one.
constexpr Grid grid_for(const Record& record) {
    constexpr Index most_worlds = 150;
    constexpr Index most_columns = 12;  // unless the rows are as many
    const Script& script = record.script;
    if (record.shown(0).size() > most_worlds || script.agents.size() != 2 || !shows_all(record))
        return {};
    if (argument::has_events(script)) return {};  // the starting clues would show too little
    const List<Index> first = script.starting_clues(0);
    const List<Index> second = script.starting_clues(1);
    if (first.size() != 1 || second.size() != 1) return {};
    Grid grid{{first[0], record.cells_of(0, 0)}, {second[0], record.cells_of(1, 0)}};
    if (!grid.columns.fill(record) || !grid.rows.fill(record)) return {};
    if (grid.columns.size > most_columns && grid.columns.size > grid.rows.size)
        grid = {grid.rows, grid.columns};
    List<Index> filled(grid.rows.size * grid.columns.size);
    for (const Index world : record.shown(0))
        raise_to(grid.fullest, ++filled[grid.square_of(world)]);
    return grid.fullest <= Grid::most_in_a_square ? grid : Grid{};
}

}  // namespace cheryl::detail::render
