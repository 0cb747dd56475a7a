// A grid as a picture: one agent's clue across, the other's down, and a mark for each world.
#pragma once

#include <cheryl/render/picture/grid.hpp>
#include <cheryl/render/picture/key.hpp>

namespace cheryl::detail::render {

struct Squares {
    static constexpr Index row_height = 24;
    static constexpr Index mark_width = 18;

    Index edges[Axis::longest + 1]{};  // of the columns. The rows' labels come before the first
    Index across = absent;             // the two clues
    Index down = absent;
    Index pitch = mark_width;  // from one world of a square to the next
    bool has_names = false;    // beside the marks
    bool is_shared = false;    // some square holds several worlds
    Index width = 0;
    Index height = 0;

    constexpr Squares() = default;
    constexpr Squares(const Record& record, const Grid& grid)
        : across{grid.columns.clue},
          down{grid.rows.clue},
          has_names{!axes_name_worlds(record, grid)},
          is_shared{grid.fullest > 1},
          height{(grid.rows.size + 1) * row_height} {
        const Words& words = record.words;
        if (has_names)
            for (const Index world : record.shown(0))
                raise_to(pitch, mark_width + 10 + pixels_of(short_name(words, world).view()));
        for (Index row = 0; row < grid.rows.size; ++row)
            raise_to(edges[0], pixels_of(grid.rows.label(words, row).view()) + 8);
        for (Index column = 0; column < grid.columns.size; ++column) {
            const Index label = pixels_of(grid.columns.label(words, column).view());
            edges[column + 1] = edges[column] + larger(label, grid.fullest * pitch) + 8;
        }
        width = edges[grid.columns.size];
    }

    constexpr void draw(Canvas& canvas, const Record& record, const Grid& grid, Index moment,
                        Point at) const {
        const auto middle = [&](Index column) {
            return at.x + (edges[column] + edges[column + 1]) / 2;
        };
        const auto level = [&](Index row) { return at.y + row * row_height + row_height * 3 / 2; };
        for (Index column = 0; column < grid.columns.size; ++column)
            canvas.text("middle", {middle(column), at.y + row_height / 2},
                        grid.columns.label(record.words, column));
        for (Index row = 0; row < grid.rows.size; ++row) {
            canvas.text("end", {at.x + edges[0] - 6, level(row)},
                        grid.rows.label(record.words, row));
            canvas.box("square", {at.x + edges[0], level(row) - row_height / 2 + 1,
                                  width - edges[0], row_height - 2});
        }
        List<Index> placed(grid.rows.size * grid.columns.size);
        for (const Index world : record.shown(0)) {
            const Index square = grid.square_of(world);
            const Index left = middle(square % grid.columns.size) - grid.fullest * pitch / 2;
            const Point mark{left + placed[square]++ * pitch + mark_width / 2,
                             level(square / grid.columns.size)};
            canvas.begin_group("world", in_full(record.words, world));
            draw_mark(canvas, drawn_fate(record, world, moment), mark);
            if (has_names) canvas.text("", {mark.x + 13, mark.y}, short_name(record.words, world));
            canvas.end_group();
        }
    }

    constexpr void explain(Key& key, const Record& record) const {
        const Script& script = record.script;
        key.remark(String::of("Across: ", clipped(clue_in_words(script, across), 60),
                              ". Down: ", clipped(clue_in_words(script, down), 60), '.'));
        if (has_names && record.words.field_count() == 1 && !record.words.is_spelled())
            key.remark(String::of("Beside each mark: ", record.words.field_name(0), '.'));
        if (is_shared) key.remark(String::of(Grid::on_sharing));
    }

private:
    /// Whether a world can be read off its row and column, as "July 16" can.
    static constexpr bool axes_name_worlds(const Record& record, const Grid& grid) {
        if (grid.fullest > 1) return false;
        return record.words.is_spelled() || grid.axes_are_the_fields(record);
    }
};

}  // namespace cheryl::detail::render
