// Fits words to their place: gives them a capital, cuts them short, or breaks them into lines.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::render {

/// Our own words, to begin a sentence.
constexpr String capitalised(const String& words) {
    const std::string_view text = words.view();
    if (text.empty() || text[0] < 'a' || text[0] > 'z') return words;
    return String::of(static_cast<char>(text[0] - 'a' + 'A'), text.substr(1));
}

/// Cut short with "..." if it has more than so many letters.
constexpr String clipped(const String& whole, Index most) {
    constexpr Index dots = 3;
    if (whole.size() <= most) return whole;
    std::size_t end = 0;
    for (Index i = 0; i + dots < most && end < whole.size(); ++i)
        end += decode(whole.view(), end).bytes;
    if (width_of(whole.view().substr(end)) <= dots) return whole;
    return String::of(whole.view().substr(0, end), "...");
}

/// A space at which no line breaks. Like any control character, it is printed as a plain one.
inline constexpr char glue = '\x1f';

/// The words, kept on one line.
constexpr String unbroken(const String& words) {
    String out;
    for (const char byte : words.view()) out << (byte == ' ' ? glue : byte);
    return out;
}

/// A user's line, with each list in brackets kept on one line.
constexpr String with_lists_unbroken(std::string_view line) {
    String out;
    Index depth = 0;
    char last = ' ';
    for (const char byte : line) {
        if (byte == '(') ++depth;
        if (byte == ')' && depth > 0) --depth;
        out << (byte == ' ' && last == ',' && depth > 0 ? glue : byte);
        last = byte;
    }
    return out;
}

/// A user's formula or clause. A short one is kept on one line.
constexpr String kept_together(std::string_view words) {
    constexpr std::size_t longest_unbroken = 16;
    if (words.size() <= longest_unbroken) return unbroken(String::of(words));
    return with_lists_unbroken(words);
}

/// Calls `use(line)` for each line of `text`, broken at spaces to fit `width` columns. What is too
/// long for a line of its own is broken at glue or, failing that, anywhere.
constexpr void wrap(std::string_view text, Index width, const auto& use) {
    const char* const bytes = text.data();
    const std::size_t size = text.size();
    std::size_t begin = 0;
    while (true) {
        std::size_t end = begin;
        std::size_t last_space = begin;
        std::size_t last_glue = begin;
        // This runs for each byte, so it is terse, and decodes only what is not ASCII.
        for (Index used = 0; end < size;) {
            if (bytes[end] == ' ') last_space = end;
            if (bytes[end] == glue) last_glue = end;
            if ((bytes[end] & 0x80) == 0) {
                if (++used > width && end > begin) break;
                ++end;
                continue;
            }
            const Letter letter = decode(text, end);
            used += width_of(letter.code);
            if (used > width && end > begin) break;
            end += letter.bytes;
        }
        if (end == size) return use(std::string_view{bytes + begin, size - begin});
        const std::size_t gap = last_space > begin ? last_space : last_glue;
        if (gap > begin) end = gap;
        use(std::string_view{bytes + begin, end - begin});
        begin = gap > begin ? gap + 1 : end;
    }
}

}  // namespace cheryl::detail::render
