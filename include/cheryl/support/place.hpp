// From an offset in a text to a line and a column.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::inline support {

/// Both count from 1, and columns count letters.
struct Place {
    Index line = 1;
    Index column = 1;
};

/// Whether a byte is the last of its line: a "\n", or a "\r" that no "\n" follows.
constexpr bool is_line_end(std::string_view text, std::size_t at) {
    const char byte = text.data()[at];
    return byte == '\n' || (byte == '\r' && !text.substr(at).starts_with("\r\n"));
}

constexpr Place place_of(std::string_view text, Index offset) {
    Place place;
    const char* const bytes = text.data();
    // A byte-order mark takes no column.
    std::size_t begin = offset >= 3 && text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (Index at = 0; at < offset; ++at)
        // The first test spares the compiler a call for each letter.
        if (static_cast<unsigned char>(bytes[at]) <= '\r' && is_line_end(text, at)) {
            ++place.line;
            begin = at + 1;
        }
    for (; begin < offset; begin += decode(text, begin).bytes) ++place.column;
    return place;
}

}  // namespace cheryl::detail::inline support
