// The stages of reading a bare table: its columns, then its pieces, then its heading.
#pragma once

#include <cheryl/spelling.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import.hpp"

namespace cheryl::pasted {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
    [[nodiscard]] std::string_view in(std::string_view text) const {
        return text.substr(begin, size());
    }
};

/// Thrown for bad input.
struct Refusal {
    std::string message;
    Span source;
};

inline bool between(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}
inline bool is_digit(char32_t code) { return between(code, '0', '9'); }

struct Piece {
    enum Kind {
        month,    // `value` is 1 to 12
        number,   // `value`
        year,     // a number of four digits
        numeric,  // 5/15 or 15.05.2015: `value`, `second` and perhaps `in_year`
        word,     // anything else that may mean something
        comma,    // or a semicolon, a tab or a bar
        dash,
        closer,  // a closing bracket or a full stop
        opener   // a colon or an equals sign
    };

    Kind kind;
    Span source;
    int value = 0;
    int second = 0;
    int in_year = no_year;
    bool month_first = false;  // as in 2015-05-15

    [[nodiscard]] bool is_punctuation() const { return kind >= comma; }
};

using Pieces = std::vector<Piece>;

/// One entry for each line that holds more than punctuation.
std::vector<Pieces> cut_into_pieces(std::string_view text);

/// Without the punctuation.
Pieces content_of(std::span<const Piece> pieces);

std::ptrdiff_t count(const Pieces& pieces, Piece::Kind kind);

/// "; did you mean 'August'?", in English or Russian, or nothing.
std::string hint_at_month(std::string_view word);

/// Whether a word, in any letter case, is in a list that has a space on each side of every word.
bool is_among(std::string_view word, std::string_view list);

/// If a header names the date's columns among others, puts spaces in place of the others, so that
/// places still hold, and returns their headers. It refuses to drop what might be a date.
std::vector<Span> blank_other_columns(std::string& text);

/// Takes a title and a header off the top of `lines`, and returns where they were. It refuses one
/// that could be a mistyped date, and a word that is left among the dates.
std::vector<Span> remove_heading(std::string_view text, std::vector<Pieces>& lines);

}  // namespace cheryl::pasted
