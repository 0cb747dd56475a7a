// The grid of a puzzle with two agents who have one clue each.
#pragma once

#include <cheryl/render/diagnose.hpp>
#include <cheryl/support/unicode.hpp>

namespace cheryl::detail::render {

/// A table with more worlds than this gets counts and examples, and no picture.
inline constexpr Index most_drawn = 400;

/// The values of one agent's clue, each shown by a world that has it.
struct Axis {
    static constexpr Index longest = 32;

    Index clue = absent;
    const Index* cell = nullptr;
    Index size = 0;
    Index worlds[longest]{};
    Index widths[longest]{};
    Index widest = 0;

    [[nodiscard]] constexpr Index place_of(Index world) const {
        Index place = 0;
        while (place < size &&
               (clue == absent ? worlds[place] != world : cell[worlds[place]] != cell[world]))
            ++place;
        return place;
    }

    /// With no clue, the axis is a list of worlds.
    [[nodiscard]] constexpr String label(const Words& words, Index place) const {
        if (clue == absent) return words.world(worlds[place]);
        return words.value(clue, worlds[place]);
    }

    /// Gathers the values, in their order if they have one. False if there are too many.
    constexpr bool fill(const Findings& found) {
        for (Index world = 0; world < found.table_size(); ++world) {
            if (place_of(world) < size) continue;
            if (size == longest) return false;
            Index place = size++;
            for (;
                 place > 0 && clue != absent && found.words.before(clue, world, worlds[place - 1]);
                 --place)
                worlds[place] = worlds[place - 1];
            worlds[place] = world;
        }
        for (Index place = 0; place < size; ++place) {
            widths[place] = width_of(label(found.words, place).view());
            if (widths[place] > widest) widest = widths[place];
        }
        return true;
    }
};

/// The worlds in one square of a grid.
struct Square {
    Index remaining = 0;
    Index falling = 0;
    Index gone = 0;

    [[nodiscard]] constexpr Index total() const { return remaining + falling + gone; }

    /// "o", "oox", or "5o 2x" when there are many.
    [[nodiscard]] constexpr String marks() const {
        String text;
        const auto add = [&](Index count, char mark) {
            if (count > 0 && total() > 3) {
                text << (text.empty() ? "" : " ") << count << mark;
            } else {
                for (Index i = 0; i < count; ++i) text << mark;
            }
        };
        add(remaining, 'o');
        add(falling, 'x');
        add(gone, '.');
        return text;
    }
};

/// Without columns it is a list, a world to a row. Without rows too, there is nothing to draw.
struct Grid {
    Axis columns;
    Axis rows;

    [[nodiscard]] constexpr bool is_list() const { return columns.size == 0; }
    [[nodiscard]] constexpr Index across() const { return is_list() ? 1 : columns.size; }

    /// Row by row.
    [[nodiscard]] constexpr List<Square> squares(const Findings& found, Index moment) const {
        List<Square> all(rows.size * across());
        for (Index world = 0; world < found.table_size(); ++world) {
            const Index column = is_list() ? 0 : columns.place_of(world);
            Square& square = all[rows.place_of(world) * across() + column];
            if (found.shown(moment).contains(world)) {
                ++square.remaining;
            } else {
                ++(found.shown(moment - 1).contains(world) ? square.falling : square.gone);
            }
        }
        return all;
    }
};

constexpr Grid grid_for(const Findings& found) {
    const Script& program = found.script;
    if (found.table_size() > most_drawn) return {};
    if (program.agents.size() == 2) {
        const List<Index> first = program.starting_clues(0);
        const List<Index> second = program.starting_clues(1);
        if (first.size() == 1 && second.size() == 1) {
            Grid grid{{first[0], found.sight(0, 0)}, {second[0], found.sight(1, 0)}};
            if (grid.columns.fill(found) && grid.rows.fill(found)) {
                const bool too_wide = grid.columns.size > 12 && grid.columns.size > grid.rows.size;
                return too_wide ? Grid{grid.rows, grid.columns} : grid;
            }
        }
    }
    Grid list{{}, {}};
    return list.rows.fill(found) ? list : Grid{};
}

}  // namespace cheryl::detail::render
