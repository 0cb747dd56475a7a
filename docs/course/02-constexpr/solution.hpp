// My solver.
#pragma once

#include <array>
#include <vector>

namespace mine {

struct Date {
    int month;
    int day;
    constexpr bool operator==(const Date&) const = default;
};
using Dates = std::vector<Date>;

constexpr Dates keep(const Dates& table, auto test) {
    Dates kept;
    for (const Date date : table)
        if (test(date)) kept.push_back(date);
    return kept;
}

/// What someone holds possible, who is told one part of the date.
constexpr Dates told(const Dates& table, int Date::* part, Date date) {
    return keep(table, [&](Date other) { return other.*part == date.*part; });
}

constexpr Dates solve(const Dates& table) {
    const Dates first = keep(table, [&](Date date) {
        const Dates possible = told(table, &Date::month, date);
        for (const Date other : possible)
            if (told(table, &Date::day, other).size() == 1) return false;
        return possible.size() > 1;
    });
    const Dates second =
        keep(first, [&](Date date) { return told(first, &Date::day, date).size() == 1; });
    return keep(second, [&](Date date) { return told(second, &Date::month, date).size() == 1; });
}

inline constexpr std::array<Date, 10> dates{
    {{5, 15}, {5, 16}, {5, 19}, {6, 17}, {6, 18}, {7, 14}, {7, 16}, {8, 14}, {8, 15}, {8, 17}}};

constexpr Date first_survivor() { return solve({dates.begin(), dates.end()})[0]; }

inline constexpr Date answer = first_survivor();
static_assert(answer == Date{7, 16});

}  // namespace mine
