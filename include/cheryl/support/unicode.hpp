// The little of Unicode that reading and aligning text needs. The compiler runs much of this
// for each letter of a file, so it has few statements and few calls.
#pragma once

#include <cheryl/support/string.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::inline support {

inline constexpr char32_t replacement_letter = 0xFFFD;

struct Letter {
    char32_t code;
    std::size_t bytes;

    [[nodiscard]] constexpr bool valid() const { return code != replacement_letter || bytes > 1; }
};

/// The letter that starts at `at`. A byte that is not UTF-8 is one replacement letter.
constexpr Letter decode(std::string_view text, std::size_t at) {
    const auto lead = static_cast<unsigned char>(text.data()[at]);
    if (lead < 0x80) return {lead, 1};
    constexpr Letter invalid{replacement_letter, 1};
    // The lead byte has a high bit set for each byte of the letter. The rest are 10xxxxxx.
    const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || at + bytes > text.size()) return invalid;
    char32_t code = lead & (0xFFU >> (bytes + 1));
    for (std::size_t i = 1; i < bytes; ++i) {
        if ((text[at + i] & 0xC0) != 0x80) return invalid;
        code = code << 6 | static_cast<char32_t>(text[at + i] & 0x3F);
    }
    // No letter has more bytes than it needs, lies past Unicode's end, or is half a UTF-16 pair.
    constexpr char32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (code < lowest[bytes] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return invalid;
    return {code, bytes};
}

/// Adds a letter in UTF-8: a lead byte, and then a `tail` of bytes with six bits each.
constexpr void encode(String& out, char32_t code) {
    if (code < 0x80) {
        out << static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out << static_cast<char>(0xFF80U >> tail | code >> 6 * tail);
    for (int i = tail - 1; i >= 0; --i) out << static_cast<char>(0x80U | (code >> 6 * i & 0x3FU));
}

constexpr bool between(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

constexpr bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && (code <= 0x9F || code == 0xFFFE || code == 0xFFFF));
}

/// Zero-width spaces, marks of direction, and the byte-order mark.
constexpr bool is_invisible(char32_t code) {
    return between(code, 0x200B, 0x200F) || between(code, 0x202A, 0x202E) || code == 0x2060 ||
           code == 0xFEFF;
}

constexpr bool is_space(char32_t code) {
    if (code < 0x80) return code == ' ' || code == '\t' || code == '\f';
    return code == 0xA0 || between(code, 0x2000, 0x200A) || code == 0x202F || code == 0x205F ||
           code == 0x3000 || is_invisible(code);
}

constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

/// Past ASCII, anything outside the blocks of punctuation and symbols counts as a letter.
constexpr bool is_letter(char32_t code) {
    // To set this bit puts an ASCII letter in lower case.
    if (code < 0x80) return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z';
    return code >= 0xC0 && code != 0xD7 && code != 0xF7 && code != 0x2BC &&
           !between(code, 0x2000, 0x2BFF) && !between(code, 0x3000, 0x303F) &&
           !between(code, 0xFE00, 0xFF20) && !between(code, 0xFFF0, 0xFFFF);
}

/// How many columns of a terminal a letter takes: none for an accent, and two for an East Asian
/// letter or an emoji.
constexpr Index width_of(char32_t code) {
    if (between(code, 0x300, 0x36F) || between(code, 0xFE00, 0xFE0F) || is_invisible(code))
        return 0;
    const bool wide = between(code, 0x1100, 0x115F) || between(code, 0x2E80, 0xA4CF) ||
                      between(code, 0xAC00, 0xD7A3) || between(code, 0xF900, 0xFAFF) ||
                      between(code, 0xFF00, 0xFF60) || between(code, 0x1F300, 0x3FFFD);
    return wide ? 2 : 1;
}

constexpr Index width_of(std::string_view text) {
    const char* const bytes = text.data();
    Index width = 0;
    for (std::size_t at = 0, size = text.size(); at < size;) {
        const Letter letter = (bytes[at] & 0x80) == 0 ? Letter{' ', 1} : decode(text, at);
        width += letter.code < 0x300 ? 1 : width_of(letter.code);
        at += letter.bytes;
    }
    return width;
}

/// Adds valid UTF-8 on one line, with nothing that a terminal would act on.
constexpr void add_printable(String& out, std::string_view text) {
    const char* const bytes = text.data();
    const std::size_t size = text.size();
    for (std::size_t at = 0; at < size;) {
        const std::size_t begin = at;
        while (at < size && bytes[at] >= ' ' && bytes[at] <= '~') ++at;
        out << std::string_view{bytes + begin, at - begin};
        if (at == size) return;
        const Letter letter = decode(text, at);
        encode(out, is_control(letter.code) ? U' ' : letter.code);
        at += letter.bytes;
    }
}

constexpr String printable(std::string_view text) {
    String out;
    add_printable(out, text);
    return out;
}

/// The text in quotes, cut short if it is long.
constexpr String quoted(std::string_view text) {
    const auto clipped = Text<60>{} << text.substr(0, 64);
    return String::of('\'', printable(std::string_view{clipped}), '\'');
}

}  // namespace cheryl::detail::inline support
