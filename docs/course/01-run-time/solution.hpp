// My solver.
#pragma once

#include <vector>

namespace mine {

struct Date {
    int month;
    int day;
    bool operator==(const Date&) const = default;
};
using Dates = std::vector<Date>;

inline Dates keep(const Dates& table, auto test) {
    Dates kept;
    for (const Date date : table)
        if (test(date)) kept.push_back(date);
    return kept;
}

/// What someone holds possible, who is told one part of the date.
inline Dates told(const Dates& table, int Date::* part, Date date) {
    return keep(table, [&](Date other) { return other.*part == date.*part; });
}

inline Dates solve(const Dates& table) {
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

}  // namespace mine
