// The whole numbers along one side of a map, or along a line.
#pragma once

#include <cheryl/argument/patterns.hpp>
#include <cheryl/render/picture/marks.hpp>

#include <cstdint>

namespace cheryl::detail::render {

struct Scale {
    Index field = 0;
    std::int64_t low = 0;
    Index span = 0;  // how many numbers it has, or 0 if they are too many

    constexpr Scale() = default;
    constexpr Scale(const Record& record, Index of_field, Index longest) : field{of_field} {
        const argument::Shift range = argument::range_of(record.words, field, record.shown(0));
        const std::uint64_t distance = argument::distance(range.low, range.high);
        low = range.low;
        if (distance < longest) span = static_cast<Index>(distance) + 1;
    }

    [[nodiscard]] constexpr Index place_of(const Words& words, Index world) const {
        return static_cast<Index>(words.number(field, world) - low);
    }
    [[nodiscard]] constexpr String label(Index place) const { return String::of(low + place); }
    [[nodiscard]] constexpr Index label_width() const {
        return larger(pixels_of(label(0).view()), pixels_of(label(span - 1).view()));
    }

    /// The places of round numbers that are at least `apart` pixels apart, on a scale this long.
    [[nodiscard]] constexpr List<Index> ticks(Index length, Index apart) const {
        Index every = 1;
        for (Index turn = 0; every * length < apart * span; ++turn)
            every = turn % 3 == 1 ? every * 5 / 2 : every * 2;  // 1, 2, 5, 10, 20
        List<Index> places;
        // The place of the first multiple of `every`. The numbers may begin below 0.
        const auto first = static_cast<Index>((every - low % every) % every);
        for (Index place = first; place < span; place += every) places.push(place);
        if (places.empty()) places.push(0);
        return places;
    }

    /// Where a place begins, from the start of a scale this long.
    [[nodiscard]] constexpr Index offset_of(Index place, Index length) const {
        return place * length / span;
    }

    [[nodiscard]] constexpr List<Index> ticks_under(Box box) const {
        return ticks(box.width, label_width() + 12);
    }

    /// Writes its numbers under a box that it spans.
    constexpr void draw_under(Canvas& canvas, Box box) const {
        for (const List<Index> places = ticks_under(box); const Index place : places)
            canvas.text("middle",
                        {box.x + (2 * place + 1) * box.width / (2 * span), box.y + box.height + 11},
                        label(place));
    }
};

/// What lets a page turn a click into numbers. A line has nothing `up`.
constexpr String click_data(const Words& words, const Scale& across, const Scale& up) {
    String text = Canvas::data("across", words.field_name(across.field));
    if (up.span > 0) text << Canvas::data("up", words.field_name(up.field));
    text << Canvas::data("corner",
                         String::of(across.low, ' ', up.low, ' ', across.span, ' ', up.span));
    return text;
}

}  // namespace cheryl::detail::render
