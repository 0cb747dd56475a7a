// The graph that logic courses draw: worlds, joined where an agent cannot tell them apart.
//
// Worlds stand in rows, by how many lines lead to them from the first. So a line joins neighbouring
// rows or stays in one, and never has to pass behind a world.
#pragma once

#include <cheryl/render/picture/key.hpp>
#include <cheryl/render/picture/likeness.hpp>

namespace cheryl::detail::render {

struct Graph {
    static constexpr Index most_worlds = 16;
    static constexpr Index most_agents = 6;
    static constexpr Index most_rows = 6;
    static constexpr Index most_renamings = 16;
    static constexpr Index spacing = 14;
    static constexpr Index lane_width = 5;
    static constexpr Index headroom = 14;  // above a row

    Box boxes[most_worlds]{};  // in table order
    bool folded = false;       // names take two lines
    Index width = 0;           // or 0, if the graph would be a tangle

    constexpr Graph() = default;
    constexpr explicit Graph(const Record& record) {
        const Worlds all = record.shown(0);
        if (all.empty() || all.size() > most_worlds || record.script.agents.size() > most_agents)
            return;
        if (!shows_all(record) || argument::has_liars_speech(record.script)) return;
        const List<Likeness> lines = likenesses(record, 0, all);
        if (lines.empty() || lines.size() > 2 * all.size()) return;
        const Rows rows = in_rows(lines, all.size());
        if (rows.count > most_rows) return;

        const Index room = Canvas::widest / rows.longest - spacing;
        const List<Index> moments = renamings(record);
        if (moments.size() > most_renamings) return;
        Index chip = 2 * lane_width * record.script.agents.size();
        for (const Index moment : moments) raise_to(chip, chip_width(record, all, moment));
        folded = chip > room && are_tuples(record.words);
        if (folded) chip = larger(folded_width(record, moments), 2 * lane_width * most_agents);
        if (chip <= room) place(rows, chip);
    }

    [[nodiscard]] constexpr bool exists() const { return width > 0; }

    /// The top and bottom of the rows that a step needs. Narrow graphs stand side by side, so they
    /// keep them all.
    [[nodiscard]] constexpr Range extent_at(const Record& record, Index moment) const {
        const bool is_wide = width > Canvas::widest / 2;
        Range used{absent, 0};
        for (Index i = 0; i < record.shown(0).size(); ++i) {
            if (is_wide && fate_at(record, record.shown(0)[i], moment) == Fate::gone) continue;
            used.begin = smaller(used.begin, boxes[i].y - headroom);
            raise_to(used.end, boxes[i].y + boxes[i].height + 8);
        }
        return used.end == 0 ? Range{} : used;
    }

    constexpr void draw(Canvas& canvas, const Record& record, Index moment, Point at) const {
        at.y -= extent_at(record, moment).begin;  // each box adds as much again
        const Worlds live = at_stake(record, moment);
        List<Box> placed;
        for (Index i = 0; i < record.shown(0).size(); ++i)
            if (live.contains(record.shown(0)[i])) placed.push(boxes[i].moved(at));
        for (const List<Likeness> lines = likenesses(record, moment, live);
             const Likeness& line : lines)
            draw_line(canvas, line.agent, placed[line.one], placed[line.other], line.rank);
        const Words& words = record.words;
        for (Index i = 0; i < live.size(); ++i) {
            const Index world = live[i];
            const Box box = placed[i];
            if (folded)
                draw_chip(canvas, words, world, drawn_fate(record, world, moment), box,
                          half(words, record.as_at(moment, world), 0),
                          half(words, record.as_at(moment, world), 1));
            else
                draw_world(canvas, record, world, moment, box);
        }
    }

    static constexpr void explain(Key& key, const Script& script) {
        for (Index agent = 0; agent < script.agents.size(); ++agent) {
            const Box at = key.symbol();
            key.canvas.path(pen_of(agent).view(), {at.x, at.centre().y}, "h36");
            key.entry(String::of(fitted(script.name(agent), 240), " cannot tell these apart"));
        }
    }

private:
    struct Rows {
        List<Index> order;  // places in the table, as they were reached
        Index row_of[most_worlds]{};
        Index sizes[most_worlds]{};
        Index count = 0;
        Index longest = 0;

        constexpr void add(Index place, Index row) {
            if (order.contains(place)) return;
            order.push(place);
            row_of[place] = row;
            raise_to(count, row + 1);
            ++sizes[row];
            raise_to(longest, sizes[row]);
        }
    };

    /// The start, and each moment at which a name may grow.
    static constexpr List<Index> renamings(const Record& record) {
        List<Index> moments;
        moments.push(0);
        if (record.script.variables.empty()) return moments;
        for (Index moment = 1; moment <= record.last_moment(); ++moment)
            if (record.may_differ(absent, moment - 1, moment)) moments.push(moment);
        return moments;
    }

    /// Breadth first, from each world that has not been reached.
    static constexpr Rows in_rows(const List<Likeness>& lines, Index size) {
        Rows rows;
        Index next = 0;  // in `rows.order`: the first whose lines have not been followed
        for (Index root = 0; root < size; ++root) {
            rows.add(root, 0);
            for (; next < rows.order.size(); ++next) {
                const Index place = rows.order[next];
                for (const Likeness& line : lines)
                    if (line.one == place || line.other == place)
                        rows.add(line.one == place ? line.other : line.one, rows.row_of[place] + 1);
            }
        }
        return rows;
    }

    constexpr void place(const Rows& rows, Index chip) {
        const Index pitch = larger(chip + spacing, 72);
        const Index tall = folded ? chip_height + 16 : chip_height;
        const Index between = rows.longest > 4 ? 56 : 36;
        Index filled[most_rows]{};
        for (const Index place : rows.order) {
            const Index row = rows.row_of[place];
            const Index indent = (rows.longest - rows.sizes[row]) * pitch / 2;
            boxes[place] = {indent + filled[row] * pitch, headroom + row * (tall + between), chip,
                            tall};
            ++filled[row];
        }
        width = rows.longest * pitch - spacing / 2;
    }

    static constexpr String pen_of(Index agent) { return String::of("line a", agent); }

    /// Each further line between the same two takes another lane.
    /// Within a row, which is never the first, a line arches over what is between its ends.
    static constexpr void draw_line(Canvas& canvas, Index agent, Box one, Box other, Index lane) {
        const Box upper = one.y < other.y ? one : other;
        const Box lower = one.y < other.y ? other : one;
        const Index from = upper.centre().x + lane_width * lane;
        const Index to = lower.centre().x + lane_width * lane;
        if (upper.y != lower.y)
            return canvas.segment(pen_of(agent).view(), {from, upper.y + upper.height},
                                  {to, lower.y});
        const Index crest = upper.y - 28 - 6 * lane;
        canvas.path(pen_of(agent).view(), {from, upper.y},
                    String::of('Q', (from + to) / 2, ' ', crest, ' ', to, ' ', lower.y).view());
    }

    /// Part 0 of a tuple is "(muddy, clean,", and part 1 is "clean, clean)".
    static constexpr String half(const Words& words, WorldAt world, Index part) {
        const Index count = words.field_count();
        const Index bounds[] = {0, (count + 1) / 2, count};
        String text;
        for (Index i = bounds[part]; i < bounds[part + 1]; ++i) {
            if (i == 0) text << '(';
            if (i > bounds[part]) text << ' ';
            text << field_and_change(words, i, world) << (i + 1 == count ? ')' : ',');
        }
        return text;
    }

    static constexpr Index folded_width(const Record& record, const List<Index>& moments) {
        Index widest = 0;
        for (const Index moment : moments)
            for (const Index world : record.shown(0))
                for (Index part = 0; part < 2; ++part)
                    raise_to(
                        widest,
                        pixels_of(half(record.words, record.as_at(moment, world), part).view()));
        return widest + chip_padding;
    }
};

}  // namespace cheryl::detail::render
