// The puzzle as it is solved on paper: by counting. It uses none of the library's reasoning.
#pragma once

#include <cheryl/dates.hpp>

#include <span>

namespace by_uniqueness {

using cheryl::Date;
using cheryl::Dates;

template <class Part>
constexpr bool is_unique(const Dates& dates, Part Date::* part, Date date) {
    int count = 0;
    for (const Date other : dates) count += other.*part == date.*part ? 1 : 0;
    return count == 1;
}

constexpr Dates keep(const Dates& dates, auto wanted) {
    Date kept[366]{};
    std::size_t size = 0;
    for (const Date date : dates)
        if (wanted(date)) kept[size++] = date;
    return std::span{kept}.first(size);
}

/// Drops the months that have one date, or hold a unique day.
constexpr Dates first(const Dates& dates) {
    bool dropped[13]{};
    for (const Date date : dates)
        if (is_unique(dates, &Date::month, date) || is_unique(dates, &Date::day, date))
            dropped[static_cast<int>(date.month)] = true;
    return keep(dates, [&](Date date) { return !dropped[static_cast<int>(date.month)]; });
}

constexpr Dates second(const Dates& dates) {
    return keep(dates, [&](Date date) { return is_unique(dates, &Date::day, date); });
}

constexpr Dates third(const Dates& dates) {
    return keep(dates, [&](Date date) { return is_unique(dates, &Date::month, date); });
}

}  // namespace by_uniqueness
