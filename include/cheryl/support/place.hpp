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

constexpr Place place_of(std::string_view text, Index offset) {
    Place place;
    const char* const bytes = text.data();
    std::size_t begin = offset >= 3 && text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (Index at = 0; at < offset; ++at)
        if (bytes[at] == '\n' || (bytes[at] == '\r' && !text.substr(at).starts_with("\r\n")))
            ++place.line, begin = at + 1;
    for (; begin < offset; begin += decode(text, begin).bytes) ++place.column;
    return place;
}

}  // namespace cheryl::detail::inline support
