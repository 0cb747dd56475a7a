#pragma once

#include "../10-readable-errors/solution.hpp"

namespace mine {

inline void expected_a_date() { throw std::invalid_argument{"expected a date"}; }

constexpr Dates parse(std::string_view text) {
    std::size_t next = 0;
    const auto peek = [&] { return next < text.size() ? text[next] : '\0'; };
    const auto at_digit = [&] { return peek() >= '0' && peek() <= '9'; };
    const auto number = [&] {
        if (!at_digit()) expected_a_date();
        int value = 0;
        while (at_digit() && value < 100) value = value * 10 + (text[next++] - '0');
        return value;
    };
    Dates table;
    while (true) {
        while (peek() == ' ') ++next;
        if (next == text.size()) return table;
        const int month = number();
        if (peek() != '/') expected_a_date();
        ++next;
        const int day = number();
        if (!exists({month, day})) no_such_date();
        table.push_back({month, day});
    }
}

static_assert(solve(parse("5/15 5/16 5/19 6/17 6/18 7/14 7/16 8/14 8/15 8/17")) == Dates{answer});

}  // namespace mine
