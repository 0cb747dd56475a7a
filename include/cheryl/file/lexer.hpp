// From bytes to lines, and from a line to tokens.
#pragma once

#include <cheryl/file/sheet.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::file {

/// A short ASCII token in lower case, packed so that to test for a keyword is to compare integers.
struct Key {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    constexpr Key() = default;
    consteval Key(const char* keyword) {
        for (; *keyword != '\0'; ++keyword) add(static_cast<char32_t>(*keyword));
    }

    constexpr void add(char32_t code) {
        high = code >= 0x80 || high >> 48 != 0 ? ~0ULL : high << 8 | low >> 56;
        low = low << 8 | (code & 0x7FU);
    }
};

struct Token {
    enum Kind { end, word, number, symbol, invalid };

    Kind kind = end;
    Range source{};
    Key key{};
    Number value = -1;       // of the digits that it starts with, if they fit
    Index digits = 0;        // "15th" is a word with two
    Index article = absent;  // where a "the" before it begins
    bool at_first = false;   // those words stood before it

    [[nodiscard]] constexpr bool is(Key keyword) const {
        return key.low == keyword.low && key.high == keyword.high;
    }

    template <std::size_t N>
    [[nodiscard]] constexpr bool is_any(const Key (&keywords)[N]) const {
        for (std::size_t i = 0; i < N; ++i)
            if (key.low == keywords[i].low && key.high == keywords[i].high) return true;
        return false;
    }
};

/// A line that holds something, without its indent and its comment.
struct Line {
    Range content{};
    Index tabs = 0;
    Index spaces = 0;
};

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

class Lexer {
public:
    constexpr Lexer(std::string_view text, Range line)
        : text_{text.substr(0, line.end)}, at_{line.begin}, end_{line.end} {
        look();
    }

    constexpr Token next() {
        while (at_ < end_ && is_space(code_)) skip();
        Token token{Token::end, {at_, at_}};
        if (at_ == end_) return token;
        if (is_word_part(code_)) {
            read_word(token);
        } else {
            read_symbol(token);
        }
        token.source.end = at_;
        return token;
    }

private:
    static constexpr bool is_word_part(char32_t code) {
        return is_letter(code) || is_digit(code) || code == '_';
    }

    constexpr void read_word(Token& token) {
        Number value = 0;
        bool fits = true;
        for (; is_digit(code_); take(token), ++token.digits)
            fits = fits && !multiply_overflows(value, 10, value) &&
                   !add_overflows(value, code_ - '0', value);
        if (token.digits > 0 && fits) token.value = value;
        token.kind = is_word_part(code_) ? Token::word : Token::number;
        while (is_word_part(code_) || (code_ == '\'' && token.digits == 0 && letter_follows()))
            take(token);
    }

    constexpr void read_symbol(Token& token) {
        const char32_t first = code_;
        take(token);
        if ((first == '!' || first == '<' || first == '>') && code_ == '=') take(token);
        constexpr std::string_view symbols = ",.:!()+-*/%=<>\"'";
        token.kind = Token::invalid;
        for (const char symbol : symbols)
            if (first == static_cast<char32_t>(symbol)) token.kind = Token::symbol;
    }

    [[nodiscard]] constexpr bool letter_follows() const {
        return at_ + bytes_ < end_ && is_letter(decode(text_, at_ + bytes_).code);
    }

    constexpr void take(Token& token) {
        token.key.add(code_);
        skip();
    }

    constexpr void skip() {
        at_ += bytes_;
        look();
    }

    constexpr void look() {
        const Letter letter = at_ < end_ ? decode(text_, at_) : Letter{0, 0};
        code_ = fold(letter.code);
        bytes_ = static_cast<Index>(letter.bytes);
    }

    std::string_view text_;
    Index at_;
    Index end_;
    char32_t code_ = 0;  // the letter at `at_`, folded
    Index bytes_ = 0;
};

}  // namespace cheryl::detail::file
