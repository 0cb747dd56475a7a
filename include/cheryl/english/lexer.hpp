// From a line to tokens: words, numbers and signs.
#pragma once

#include <cheryl/english/phrase.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::english {

struct Token {
    enum Kind { end, word, number, symbol, invalid };

    Kind kind = end;
    Range source{};
    Key key = 0;
    std::uint64_t bits = ~0ULL;  // of its key
    std::int64_t value = -1;     // of the digits that it starts with, if they fit
    Index digits = 0;            // "15th" is a word with two
    Index apostrophe = absent;   // the place of its last
    Index article = absent;      // where a "the" before it begins
    Index name = absent;         // its entry in the glossary, if the file has declared it

    [[nodiscard]] constexpr bool is(Kind wanted) const { return kind == wanted; }

    /// Where it begins, with any "the" before it.
    [[nodiscard]] constexpr Index start() const {
        return article != absent ? article : source.begin;
    }

    /// For a phrase that is a choice of single words.
    [[nodiscard]] constexpr bool is(const Phrase& words) const {
        return (bits & ~words.firsts) == 0 && (key == words.first || words.has(key));
    }

    /// The same, for words that the file may take as names instead.
    [[nodiscard]] constexpr bool is_free(const Phrase& words) const {
        return name == absent && is(words);
    }

    // Every word is in a table, so none can be spelled in place.
    bool is(const Phrase&&) const = delete;
    bool is_free(const Phrase&&) const = delete;
};

/// How many tokens a phrase matches, or 0. The tokens finish with an `end`. This runs for most
/// tokens of a file, so it is one loop, with a turn for each word of the pattern.
constexpr Index length_of(const Phrase& phrase, const Token* tokens) {
    Index length = 0;
    bool found = false;  // among the choices for this token
    for (const char* rest = phrase.pattern;; ++rest) {
        found = take_key(rest) == tokens[length].key || found;
        if (*rest == '/') continue;
        if (!found && *rest != '?') return 0;
        if (found) ++length;
        if (*rest == '?') ++rest;
        if (*rest == '\0') return length;
        found = false;
    }
}

/// A compiler counts every step, so ASCII has short loops of its own.
class Lexer {
public:
    constexpr Lexer(std::string_view whole, Range line)
        : bytes_{whole.data()}, at_{line.begin}, end_{line.end} {}
    constexpr explicit Lexer(std::string_view whole)
        : bytes_{whole.data()}, at_{0}, end_{static_cast<Index>(whole.size())} {}

    constexpr Token next() {
        while (at_ < end_ && bytes_[at_] == ' ') ++at_;
        Token token{Token::word, {at_, at_}};
        if (at_ == end_) return {Token::end, token.source};
        if (bytes_[at_] >= '0' && bytes_[at_] <= '9') read_digits(token);
        read_letters(token);
        if (at_ == token.source.begin + token.digits) {  // there were no letters
            if (token.digits > 0)
                token.kind = Token::number;
            else if (skip_spaces())
                return next();
            else
                read_symbol(token);
        }
        token.source.end = at_;
        token.bits = bits_of(token.key);
        return token;
    }

private:
    static constexpr int small_bit = 0x20;  // the bit that makes an ASCII letter a small one

    [[nodiscard]] constexpr Letter letter_at(Index place) const {
        if (place == end_) return {0, 0};
        const Letter letter = decode({bytes_, end_}, place);
        return {fold(letter.code), letter.bytes};
    }

    /// Skips tabs, and Unicode's other spaces. False if there are none.
    constexpr bool skip_spaces() {
        if (bytes_[at_] > ' ' && bytes_[at_] <= '~') return false;
        const Index start = at_;
        while (is_space(letter_at(at_).code)) at_ += static_cast<Index>(letter_at(at_).bytes);
        return at_ > start;
    }

    /// The value is -1 from the digit on at which it would overflow.
    constexpr void read_digits(Token& token) {
        std::int64_t value = 0;
        for (; at_ < end_ && bytes_[at_] >= '0' && bytes_[at_] <= '9'; ++at_, ++token.digits) {
            const int digit = bytes_[at_] - '0';
            value = value < 0 || value > (INT64_MAX - digit) / 10 ? -1 : value * 10 + digit;
            token.key = (token.key + static_cast<Key>(bytes_[at_])) * key_factor;
        }
        token.value = value;
    }

    constexpr void read_letters(Token& token) {
        for (;;) {
            while (at_ < end_ && (bytes_[at_] | small_bit) >= 'a' &&
                   (bytes_[at_] | small_bit) <= 'z')
                token.key = (token.key + static_cast<Key>(bytes_[at_++] | small_bit)) * key_factor;
            if (at_ == end_ || bytes_[at_] == ' ' || bytes_[at_] == ',' || bytes_[at_] == '.')
                return;
            const auto [code, width] = letter_at(at_);
            const bool is_inner_apostrophe = code == '\'' && at_ > token.source.begin &&
                                             token.digits == 0 && at_ + width < end_ &&
                                             is_letter(decode({bytes_, end_}, at_ + width).code);
            if (!is_inner_apostrophe && !is_letter(code) && !is_digit(code) && code != '_') return;
            if (is_inner_apostrophe) token.apostrophe = at_;
            token.key = with_letter(token.key, code);
            at_ += static_cast<Index>(width);
        }
    }

    constexpr void read_symbol(Token& token) {
        const auto [first, width] = bytes_[at_] == ',' ? Letter{',', 1} : letter_at(at_);
        at_ += static_cast<Index>(width);
        token.kind = Token::symbol;
        token.key = with_letter(0, first);
        const bool before_equals = at_ < end_ && bytes_[at_] == '=';
        // clang-format off
        switch (first) {
            case ',': case '.': case ':': case '(': case ')': case '+': case '-': case '*': case '/':
            case '%': case '"': case '\'': case '^': break;
            case '=': at_ += before_equals ? 1 : 0; break;
            case '!': case '<': case '>':
                if (before_equals) {
                    token.key = with_letter(token.key, '=');
                    ++at_;
                }
                break;
            case U'≤': token.key = key_of("<="); break;
            case U'≥': token.key = key_of(">="); break;
            case U'≠': token.key = key_of("!="); break;
            case U'×': case U'·': token.key = key_of("*"); break;
            case U'÷': token.key = key_of("/"); break;
            case U'²': token.key = key_of("^2"); break;
            case U'³': token.key = key_of("^3"); break;
            case ';': case U'—': case U'…': token.key = key_of(";"); break;
            default: token.kind = Token::invalid;
        }
        // clang-format on
    }

    const char* bytes_;
    Index at_;
    Index end_;
};

/// Whether what is left to a lexer has one of some single words.
constexpr bool has_word(Lexer rest, const Phrase& words) {
    for (Token token = rest.next(); !token.is(Token::end); token = rest.next())
        if (token.is(words)) return true;
    return false;
}

}  // namespace cheryl::detail::english
