// The puzzle as Prolog would state it: each statement is a relation that a date has or lacks.
#pragma once

#include <cheryl/dates.hpp>

#include <span>

namespace by_relations {

using cheryl::Date;
using cheryl::Dates;

struct Facts {
    Dates dates;

    [[nodiscard]] constexpr bool for_all(auto condition, auto goal) const {
        for (const Date date : dates)
            if (condition(date) && !goal(date)) return false;
        return true;
    }

    [[nodiscard]] constexpr Dates find_all(bool (Facts::*goal)(Date) const) const {
        Date found[366]{};
        Date* next = found;
        for (const Date date : dates)
            if ((this->*goal)(date)) *next++ = date;
        return std::span<Date>{found, next};
    }

    /// No date but `x` meets the condition.
    [[nodiscard]] constexpr bool only(Date x, auto condition) const {
        return for_all(condition, [&](Date y) { return y == x; });
    }

    [[nodiscard]] constexpr bool day_tells(Date x) const {
        return only(x, [&](Date y) { return y.day == x.day; });
    }

    [[nodiscard]] constexpr bool first(Date x) const {
        const auto same_month = [&](Date y) { return y.month == x.month; };
        return !only(x, same_month) && for_all(same_month, [&](Date y) { return !day_tells(y); });
    }

    [[nodiscard]] constexpr bool second(Date x) const {
        return first(x) && !day_tells(x) &&
               only(x, [&](Date y) { return y.day == x.day && first(y); });
    }

    [[nodiscard]] constexpr bool third(Date x) const {
        return second(x) && only(x, [&](Date y) { return y.month == x.month && second(y); });
    }
};

}  // namespace by_relations
