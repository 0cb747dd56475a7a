// From a file to its lines.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <string_view>

namespace cheryl::detail::english {

/// A line that holds something, without its indent and its comment.
struct Line {
    Range content{};
    Index tabs = 0;
    Index spaces = 0;
};

/// This runs for each byte of a file, so its loops are terse.
constexpr List<Line> split_lines(std::string_view text) {
    const char* const bytes = text.data();
    const auto size = static_cast<Index>(text.size());
    List<Line> lines;
    for (Index at = 0; at < size; ++at) {
        Line line;
        while (at < size) {
            const Letter letter = decode(text, at);
            if (!is_space(letter.code)) break;
            if (!is_invisible(letter.code)) ++(letter.code == '\t' ? line.tabs : line.spaces);
            at += static_cast<Index>(letter.bytes);
        }
        line.content.begin = at;
        while (at < size && bytes[at] != '\n' && bytes[at] != '\r' && bytes[at] != '#') ++at;
        line.content.end = at;
        while (at < size && bytes[at] != '\n' && bytes[at] != '\r') ++at;
        if (!line.content.empty()) lines.push(line);
    }
    return lines;
}

/// The range without the spaces at its end.
constexpr Range trimmed(std::string_view text, Range range) {
    Index end = range.begin;
    for (Index at = range.begin; at < range.end;) {
        const Letter letter = decode(text, at);
        at += static_cast<Index>(letter.bytes);
        if (!is_space(letter.code)) end = at;
    }
    return {range.begin, end};
}

}  // namespace cheryl::detail::english
