// Two numbers as one map, with each world marked by the step at which it falls.
#pragma once

#include <cheryl/render/picture/bands.hpp>
#include <cheryl/render/picture/scale.hpp>

namespace cheryl::detail::render {

struct Map {
    static constexpr Index longest = 256;   // of a side, in numbers
    static constexpr Index most_named = 4;  // of the survivors
    static constexpr Index fewest_worlds = 17;
    static constexpr Index tallest_plot = 1000;
    static constexpr Index largest_cell = 34;

    Scale across{};
    Scale up{};
    Bands bands{};
    Index cell = 0;  // or 0, if the worlds make no map
    Box plot{};
    Index width = 0;
    Index height = 0;

    constexpr Map() = default;
    constexpr Map(const Record& record, Index most_worlds) {
        const Words& words = record.words;
        const Index size = record.shown(0).size();
        // In a crowd, the last count follows from the others.
        const Index fields = record.script.is_crowd() ? 3 : 2;
        if (words.field_count() != fields || !words.is_number(0) || !words.is_number(1) ||
            size < fewest_worlds || size > most_worlds)
            return;
        across = {record, 0, longest};
        up = {record, 1, longest};
        if (across.span == 0 || up.span == 0) return;
        const Index right = across.label_width() / 2 + 8;
        const Index left = larger(up.label_width() + 10, larger(right, 36));
        const Index widest_plot = Canvas::widest - left - right;
        cell = smaller(smaller(widest_plot / across.span, tallest_plot / up.span), largest_cell);
        bands = {record, cell};
        plot = {left, 72, across.span * cell, up.span * cell};
        width = larger(left + plot.width + right, 640);
        height = plot.y + plot.height + 44;
    }

    [[nodiscard]] constexpr bool exists() const { return cell > 0; }

    /// What has fallen by `moment` has its step's mark, and what has not has its fate's.
    constexpr void draw(Canvas& canvas, const Record& record, Index moment, Point at) const {
        const Words& words = record.words;
        const Box box = plot.moved(at);
        canvas.box("square", box, click_data(words, across, up));
        draw_axes(canvas, words, box, at.x);
        const Worlds left = record.shown(moment);
        const bool has_stars = fate_of_the_rest(record, moment) == Fate::survivor;
        if (has_stars && left.size() <= most_named) name_survivors(canvas, record, moment, at);
        for (Index i = 0; i < bands.size && bands.bands[i].first <= moment; ++i) {
            const Bands::Band band = bands.bands[i];
            const List<Index> fallen = Bands::fallen(record, band, moment);
            if (bands.numbered) {
                for (const Index world : fallen)
                    Bands::draw_number(canvas, band, centre_of(words, world, box));
            } else {
                stamp(canvas, words, Worlds{fallen}, shape_of(band.weight, cell), box);
            }
        }
        const List<Index> set_aside = record.open(moment).without(left);
        stamp(canvas, words, Worlds{set_aside}, round_shape(Fate::set_aside, cell), box);
        if (!has_stars) return stamp(canvas, words, left, round_shape(Fate::remaining, cell), box);
        for (const Index world : left)
            draw_mark(canvas, Fate::survivor, centre_of(words, world, box));
    }

private:
    [[nodiscard]] constexpr Point centre_of(const Words& words, Index world, Box box) const {
        return {box.x + across.place_of(words, world) * cell + cell / 2,
                level_of(up.place_of(words, world), box)};
    }
    [[nodiscard]] constexpr Index level_of(Index place, Box box) const {
        return box.y + (up.span - 1 - place) * cell + cell / 2;
    }

    /// One shape at each world. Numbers are slow to write in the compiler, so each is written once.
    constexpr void stamp(Canvas& canvas, const Words& words, Worlds worlds, const Shape& shape,
                         Box box) const {
        if (worlds.empty()) return;
        List<String> columns(across.span);
        List<String> rows(up.span);
        canvas.long_path(shape.style.view(), [&](String& out) {
            for (const Index world : worlds) {
                const Index x = across.place_of(words, world);
                const Index y = up.place_of(words, world);
                String& column = columns[x];
                String& row = rows[y];
                if (column.empty())
                    column << 'M' << box.x + x * cell + cell / 2 - shape.left << ' ';
                if (row.empty()) row << level_of(y, box) - shape.up << shape.moves;
                out << column << row;
            }
        });
    }

    /// Their names stand above the map, where they hide no mark, each with a line to its star.
    /// The line passes under shapes. It would strike a number through, so it passes between those.
    constexpr void name_survivors(Canvas& canvas, const Record& record, Index moment,
                                  Point at) const {
        const Worlds left = record.shown(moment);
        const Index pitch =
            smaller(chip_width(record, left, moment) + 16, width / larger(left.size(), 1));
        Index taken = at.x;
        for (Index i = 0; i < left.size(); ++i) {
            const Point star = centre_of(record.words, left[i], plot.moved(at));
            const Point corner{star.x + (bands.numbered ? cell / 2 : 0),
                               larger(star.y - 24, at.y + plot.y)};
            const Index wanted = larger(corner.x + 8, taken + pitch / 2) - pitch / 2;
            const Index furthest = at.x + width - (left.size() - i) * pitch;  // to leave room
            const Index x = smaller(wanted, furthest);
            const Box chip{x, at.y + 28, pitch - 16, chip_height};
            canvas.path("pointer", {chip.centre().x, chip.y + chip.height},
                        String::of('L', corner.x, ' ', at.y + plot.y, 'V', corner.y, 'L', star.x,
                                   ' ', star.y)
                            .view());
            draw_world(canvas, record, left[i], moment, chip);
            taken = x + pitch;
        }
    }

    constexpr void draw_axes(Canvas& canvas, const Words& words, Box box, Index left) const {
        across.draw_under(canvas, box);
        for (const List<Index> places = up.ticks(box.height, 22); const Index place : places)
            canvas.text("end", {box.x - 6, level_of(place, box)}, up.label(place));
        const Index room = room_for_bold(width - plot.x) - 24;
        canvas.text("bold", {left, box.y - plot.y + 10},
                    String::of("↑ ", fitted(words.field_name(1).view(), room)));
        canvas.text("bold", {box.x, box.y + box.height + 31},
                    String::of(fitted(words.field_name(0).view(), room), " →"));
    }
};

}  // namespace cheryl::detail::render
