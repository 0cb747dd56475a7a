// How a map tells the step at which a world falls: by its number, or by one of a few shapes.
#pragma once

#include <cheryl/render/captions.hpp>
#include <cheryl/render/picture/key.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

/// An outline that begins `left` of a centre and `up` from it.
struct Shape {
    String style;
    Index left = 0;
    Index up = 0;
    String moves;
};

/// For a cell of this size. The higher the weight, from 0 to 5, the more it stands out: a dot, a
/// flat bar, an upright bar, a triangle, a diamond and a square.
constexpr Shape shape_of(Index weight, Index cell) {
    const Index half = larger(smaller(cell * 2 / 5, 7), 1);
    const Index full = 2 * half;
    const Index thin = (half + 1) / 2;
    const Index dot = cell < 10 ? thin : thin + 1;
    const String style = String::of('b', weight);
    const auto block = [&](Index width, Index height) {
        return Shape{style, width / 2, height / 2,
                     String::of('h', width, 'v', height, "h-", width, 'z')};
    };
    switch (weight) {
        case 0: return block(dot, dot);
        case 1: return block(full, thin);
        case 2: return block(thin, full);
        case 3: return {style, 0, half, String::of('l', half, ' ', full, "h-", full, 'z')};
        case 4:
            return {style, 0, half + 1,
                    String::of('l', half + 1, ' ', half + 1, '-', half + 1, ' ', half + 1, '-',
                               half + 1, '-', half + 1, 'z')};
        default: return block(full + 1, full + 1);
    }
}

/// A disc for what remains, or a ring for what is set aside.
constexpr Shape round_shape(Fate fate, Index cell) {
    const Index radius = larger(smaller(cell * 2 / 5, 5), 1);
    return {String::of(style_of(fate)), 0, radius,
            String::of('a', radius, ' ', radius, " 0 1 0 1 0z")};
}

struct Bands {
    static constexpr Index most_shapes = 6;
    static constexpr Index most_numbers = 20;
    static constexpr Index most_numbered_worlds = 450;

    /// The steps from `first` to `last` share a mark.
    struct Band {
        Index first = 0;
        Index last = 0;
        Index weight = 0;   // of its shape
        bool pale = false;  // its number is so common that it would drown the rest
    };

    Band bands[most_numbers]{};
    Index size = 0;
    Index cell = 0;
    bool numbered = false;

    constexpr Bands() = default;
    constexpr Bands(const Record& record, Index cell_size) : cell{cell_size} {
        List<Index> steps;
        for (Index moment = 1; moment <= record.last_moment(); ++moment)
            if (record.open(moment).size() < record.open(moment - 1).size()) steps.push(moment);
        if (steps.empty()) return;
        const Index number_width = larger(pixels_of(String::of(steps.back()).view()) + 4, 16);
        numbered = steps.size() <= most_numbers && record.shown(0).size() <= most_numbered_worlds &&
                   number_width <= cell;
        size = numbered ? steps.size() : smaller(steps.size(), most_shapes);
        // The first and the last step are seldom like the rest, so each has a band to itself.
        const auto start = [&](Index band) {
            if (band == 0 || size == steps.size()) return band;
            if (band == size) return steps.size();
            return 1 + (band - 1) * (steps.size() - 2) / (size - 2);
        };
        for (Index i = 0; i < size; ++i) bands[i] = {steps[start(i)], steps[start(i + 1) - 1]};
        weigh(record);
    }

    /// The worlds of a band that have fallen by a moment.
    [[nodiscard]] static constexpr List<Index> fallen(const Record& record, Band band,
                                                      Index moment) {
        return record.open(band.first - 1).without(record.open(smaller(band.last, moment)));
    }

    static constexpr void draw_number(Canvas& canvas, Band band, Point at) {
        canvas.text(band.pale ? "middle step pale" : "middle step", at, String::of(band.first));
    }

    constexpr void explain(Key& key, const Record& record, Index moment) const {
        for (Index i = 0; i < size && bands[i].first <= moment; ++i) {
            const Index first = bands[i].first;
            const Index last = smaller(bands[i].last, moment);
            const Point at = key.symbol().centre();
            if (numbered) {
                draw_number(key.canvas, bands[i], at);
            } else {
                const Shape shape = shape_of(bands[i].weight, larger(cell, 12));
                key.canvas.path(shape.style.view(), {at.x - shape.left, at.y - shape.up},
                                shape.moves.view());
            }
            if (first == last)
                key.entry(String::of("falls at step ", headline(record, first)));
            else
                key.entry(String::of("falls at one of steps ", first, " to ", last));
        }
    }

private:
    /// The fewer worlds a band has, the heavier its shape, so that it is not lost among the rest.
    constexpr void weigh(const Record& record) {
        const auto count = [&](Index i) {
            return record.open(bands[i].first - 1).size() - record.open(bands[i].last).size();
        };
        for (Index i = 0; i < size; ++i) {
            Index rank = 0;
            for (Index j = 0; j < size; ++j)
                if (count(j) > count(i) || (count(j) == count(i) && j < i)) ++rank;
            // Four bands or fewer do without the upright bar.
            bands[i].weight = size > 4 || rank < 2 ? rank : rank + 1;
            bands[i].pale = size > 2 && 3 * count(i) > record.open(0).size();
        }
    }
};

}  // namespace cheryl::detail::render
