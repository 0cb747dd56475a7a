// From bytes to lines, and from a line to tokens.
#pragma once

#include <cheryl/file/keys.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/case_folding.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::file {

/// Fillers that stood just before a token, and may matter to it. Each is a bit.
namespace mood {
inline constexpr unsigned at_first = 1;
inline constexpr unsigned just_before = 2;  // "before you said that"
inline constexpr unsigned originally = 4;
inline constexpr unsigned now = 8;
inline constexpr unsigned either = 16;
inline constexpr unsigned earlier = 32;  // "before", which does not say how long
}  // namespace mood

struct Token {
    enum Kind { end, word, number, symbol, invalid };

    Kind kind = end;
    Range source{};
    Key key{};
    std::int64_t value = -1;    // of the digits that it starts with, if they fit
    Index digits = 0;           // "15th" is a word with two
    Index apostrophe = absent;  // the place of its last
    Index article = absent;     // where a "the" before it begins
    Index name = absent;        // its place in the lexicon, if the file has declared it
    unsigned moods = 0;

    [[nodiscard]] constexpr bool is(Key keyword) const { return key.hash == keyword.hash; }

    template <std::size_t N>
    [[nodiscard]] constexpr bool is_any(const Key (&keywords)[N]) const {
        std::size_t i = 0;
        while (i < N && key.hash != keywords[i].hash) ++i;
        return i < N;
    }

    /// Format 1 reserves no new word: a name that the file declares wins.
    template <std::size_t N>
    [[nodiscard]] constexpr bool is_free(const Key (&keywords)[N]) const {
        return name == absent && is_any(keywords);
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
        : text_{text.substr(0, line.end)}, letters_{text.data()}, at_{line.begin}, end_{line.end} {
        skip();
    }

    constexpr Token next() {
        while (at_ < end_ && (code_ == ' ' || is_space(code_))) skip();
        Token token{Token::end, {at_, at_}};
        if (at_ == end_) return token;
        if (in_word()) {
            read_word(token);
        } else {
            read_symbol(token);
        }
        token.source.end = at_;
        return token;
    }

private:
    [[nodiscard]] constexpr bool in_word() const {
        return (code_ >= 'a' && code_ <= 'z') || (code_ >= '0' && code_ <= '9') || code_ == '_' ||
               (code_ >= 0x80 && is_letter(code_));
    }

    constexpr void read_word(Token& token) {
        std::int64_t value = 0;
        bool fits = true;
        for (; is_digit(code_); take(token), ++token.digits)
            fits = fits && !multiply_overflows(value, 10, value) &&
                   !add_overflows(value, code_ - '0', value);
        if (token.digits > 0 && fits) token.value = value;
        token.kind = in_word() ? Token::word : Token::number;
        for (; in_word() || (code_ == '\'' && token.digits == 0 && letter_follows()); take(token))
            if (code_ == '\'') token.apostrophe = at_;
    }

    constexpr void read_symbol(Token& token) {
        const char32_t first = code_;
        take(token);
        if ((first == '!' || first == '<' || first == '>') && code_ == '=') take(token);
        if (first == '=' && code_ == '=') skip();
        token.kind = Token::symbol;
        // clang-format off
        switch (first) {
            case ',': case '.': case ':': case '!': case '(': case ')': case '+': case '-': case '*':
            case '/': case '%': case '=': case '<': case '>': case '"': case '\'': case '^': break;
            case U'≤': token.key = "<="; break;
            case U'≥': token.key = ">="; break;
            case U'≠': token.key = "!="; break;
            case U'×': case U'·': token.key = "*"; break;
            case U'÷': token.key = "/"; break;
            case U'²': case U'³': token.key = "^n", token.value = first == U'²' ? 2 : 3; break;
            case ';': case U'—': case U'…': token.key = ";"; break;
            default: token.kind = Token::invalid;
        }
        // clang-format on
    }

    [[nodiscard]] constexpr bool letter_follows() const {
        return at_ + bytes_ < end_ && is_letter(decode(text_, at_ + bytes_).code);
    }

    constexpr void take(Token& token) { token.key.hash = Key::step(token.key.hash, code_), skip(); }

    constexpr void skip() {
        if (at_ += bytes_, at_ < end_ && (letters_[at_] & 0x80) == 0)
            return code_ = fold(static_cast<char32_t>(letters_[at_])), bytes_ = 1, void();
        const Letter letter = at_ < end_ ? decode(text_, at_) : Letter{0, 0};
        code_ = fold(letter.code);
        bytes_ = static_cast<Index>(letter.bytes);
    }

    std::string_view text_;
    const char* letters_;
    Index at_;
    Index end_;
    char32_t code_ = 0;  // the letter at `at_`, folded
    Index bytes_ = 0;
};

}  // namespace cheryl::detail::file
