// How each fate is drawn: as a mark at a point, or as a box that can hold a name.
#pragma once

#include <cheryl/render/picture/canvas.hpp>
#include <cheryl/render/picture/fate.hpp>

#include <string_view>

namespace cheryl::detail::render {

inline constexpr Index chip_height = 22;
inline constexpr Index chip_padding = 12;  // both sides together

constexpr std::string_view style_of(Fate fate) {
    constexpr std::string_view styles[] = {"remaining", "falling", "aside", "gone", "survivor"};
    return styles[static_cast<Index>(fate)];
}

constexpr void draw_mark(Canvas& canvas, Fate fate, Point at) {
    constexpr std::string_view cross = "m-4 -4l8 8m0 -8l-8 8";
    constexpr std::string_view star = "m0 -12l3 8 9 1-7 5 2 8-7-4-7 4 2-8-7-5 9-1z";
    switch (fate) {
        case Fate::remaining:
        case Fate::set_aside: return canvas.circle(style_of(fate), at, 5);
        case Fate::gone: return canvas.circle(style_of(fate), at, 2);
        case Fate::falling: return canvas.path(style_of(fate), at, cross);
        case Fate::survivor: return canvas.path(style_of(fate), at, star);
    }
}

/// Whether a box of this fate also wears its mark.
constexpr bool has_badge(Fate fate) { return fate == Fate::falling || fate == Fate::survivor; }

/// Of a box that is gone, a low block is left, too thick to be taken for a line.
constexpr void draw_box(Canvas& canvas, Fate fate, Box box, Point badge) {
    if (fate == Fate::gone) box = {box.x, box.centre().y - 5, box.width, 10};
    canvas.box(String::of(style_of(fate), "-box").view(), box);
    if (has_badge(fate)) draw_mark(canvas, fate, badge);
}

/// "basket", or "basket→box" if a field is not as it began.
constexpr String field_and_change(const Words& words, Index field, WorldAt world) {
    String text = words.field(field, world.place);
    if (world.present.count > 0 && !words.same_field(field, world.place, world))
        text << "→" << words.field(field, world);
    return text;
}

/// A world's name, with what has changed in it by a moment: "(basket→box, played)".
constexpr String chip_name(const Record& record, Index world, Index moment) {
    const Words& words = record.words;
    const WorldAt now = record.as_at(moment, world);
    if (now.present.count == 0 || words.same(world, now)) return named(words, world);
    if (words.is_spelled()) return unbroken(String::of(words.world(world), "→", words.world(now)));
    return unbroken(String::of(lone_field(words), tuple_of(words, [&](Index field) {
                                   return field_and_change(words, field, now);
                               })));
}

/// The width of a chip that can hold the name of any of these at a moment.
constexpr Index chip_width(const Record& record, Worlds worlds, Index moment = 0) {
    Index widest = 0;
    for (const Index world : worlds)
        raise_to(widest, pixels_of(chip_name(record, world, moment).view()));
    return widest + chip_padding;
}

/// A world as a box with words in it, which a page can make a button.
constexpr void draw_chip(Canvas& canvas, const Words& words, Index world, Fate fate, Box box,
                         const String& first_line, const String& second_line = {}) {
    const Index room = box.width - chip_padding;
    const Index middle = box.centre().x;
    canvas.begin_group("world", in_full(words, world));
    const Index overhang = fate == Fate::survivor ? 3 : 0;  // to keep a star off the words
    draw_box(canvas, fate, box, {box.x + box.width + overhang, box.y - overhang});
    canvas.text("middle", {middle, box.y + chip_height / 2}, fitted(first_line.view(), room));
    if (!second_line.empty())
        canvas.text("middle", {middle, box.y + box.height - chip_height / 2},
                    fitted(second_line.view(), room));
    canvas.end_group();
}

/// The same with its name, as it stands at a moment.
constexpr void draw_world(Canvas& canvas, const Record& record, Index world, Index moment,
                          Box box) {
    draw_chip(canvas, record.words, world, drawn_fate(record, world, moment), box,
              chip_name(record, world, moment));
}

}  // namespace cheryl::detail::render
