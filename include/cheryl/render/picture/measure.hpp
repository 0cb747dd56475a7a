// How many pixels text takes. An SVG cannot ask its reader's font, so this goes by DejaVu Sans,
// which is the widest in common use, and errs on the wide side.
#pragma once

#include <cheryl/render/sizes.hpp>
#include <cheryl/render/wrap.hpp>
#include <cheryl/support/string.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::render {

inline constexpr Index font_size = 13;

/// The width of each ASCII letter, in tenths of a pixel.
struct AsciiWidths {
    Index tenths[128]{};

    constexpr AsciiWidths() {
        for (Index code = 0; code < 128; ++code) tenths[code] = code <= ' ' ? 44 : 84;
        set("',./:;IJijl\\|", 44);
        set("!\"()-[]frt", 60);
        set("&ABCDGHKNOQRUVXZ", 103);
        set("#+<=>^w~", 110);
        set("%@MWm", 130);
    }

    constexpr void set(std::string_view letters, Index width) {
        for (const char letter : letters) tenths[static_cast<unsigned char>(letter)] = width;
    }
};

inline constexpr AsciiWidths ascii_widths;

/// The start of a text.
struct Extent {
    std::size_t bytes = 0;
    Index pixels = 0;
};

/// As much of a text as fits in `room` pixels. Past ASCII, a letter takes 14, or 16 if it is wide.
constexpr Extent extent_of(std::string_view text, Index room) {
    const char* const bytes = text.data();
    const std::size_t size = text.size();
    std::size_t at = 0;
    Index tenths = 0;
    while (at < size) {
        Index width = ascii_widths.tenths[bytes[at] & 0x7F];
        std::size_t length = 1;
        if ((bytes[at] & 0x80) != 0) {
            const Letter letter = decode(text, at);
            width = width_of(letter.code) == 0 ? 0 : 120 + 20 * width_of(letter.code);
            length = letter.bytes;
        }
        if (tenths + width > 10 * room) break;
        tenths += width;
        at += length;
    }
    return {at, (tenths + 9) / 10};
}

/// It stops counting far beyond the width of any picture.
constexpr Index pixels_of(std::string_view text) { return extent_of(text, 10'000).pixels; }

/// Cut short with "..." if it takes more than `room` pixels.
constexpr String fitted(std::string_view text, Index room) {
    constexpr Index dots = 14;
    if (extent_of(text, room).bytes == text.size()) return String::of(text);
    return String::of(text.substr(0, extent_of(text, larger(room, dots) - dots).bytes), "...");
}

/// Bold text is wider: it fits in `room` if plain text fits in this.
constexpr Index room_for_bold(Index room) { return room * 5 / 6; }

/// The lines of a paragraph. `wrap` counts columns, so it is given fewer until every line fits.
constexpr List<std::string_view> lines_of(std::string_view text, Index room) {
    const Index fewest = room / 16;  // so many fit, even of the widest letter
    Index columns = room * 2 / 15;   // a first guess, at 7.5 pixels a letter
    while (true) {
        List<std::string_view> lines;
        Index widest = 0;
        wrap(text, columns, [&](std::string_view line) {
            lines.push(line);
            raise_to(widest, pixels_of(line));
        });
        if (widest <= room || columns <= fewest) return lines;
        columns -= 1 + columns / 12;
    }
}

}  // namespace cheryl::detail::render
