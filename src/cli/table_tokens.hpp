// Cuts a bare table into months, numbers and other words, and drops the decoration around them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "console.hpp"

namespace cheryl::cli {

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
    Range source;
    int value = 0;
    int second = 0;
    int in_year = -1;
    bool month_first = false;  // as in 2015-05-15

    [[nodiscard]] bool is_punctuation() const { return kind >= comma; }
};

using Pieces = std::vector<Piece>;

/// One entry for each line that holds more than punctuation.
std::vector<Pieces> cut_into_pieces(std::string_view text);

/// Without the punctuation.
Pieces content_of(std::span<const Piece> pieces);

std::ptrdiff_t count(const Pieces& pieces, Piece::Kind kind);

std::size_t count_months(std::string_view text);

/// "; did you mean 'August'?", in English or Russian, or nothing.
std::string hint_at_month(std::string_view word);

/// Whether a word, in any letter case, is in a list that has a space on each side of every word.
bool is_among(std::string_view word, std::string_view list);

}  // namespace cheryl::cli
