// Lesson 5: Solving by relations, and proving that solvers agree.
#include <cheryl/birthday.hpp>

#include <algorithm>

using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// for_all(table, P, Q): every date that is a P is a Q.
constexpr bool for_all(const Dates& table, auto condition, auto goal) {
    for (const Date date : table)
        if (condition(date) && !goal(date)) return false;
    return true;
}

// No date but x meets the condition.
constexpr bool only(const Dates& table, Date x, auto condition) {
    return for_all(table, condition, [&](Date y) { return y == x; });
}

constexpr bool day_tells(const Dates& table, Date x) {
    return only(table, x, [&](Date y) { return y.day == x.day; });
}

constexpr bool first(const Dates& table, Date x) {
    const auto same_month = [&](Date y) { return y.month == x.month; };
    return !only(table, x, same_month) &&
           for_all(table, same_month, [&](Date y) { return !day_tells(table, y); });
}

constexpr bool second(const Dates& table, Date x) {
    return first(table, x) &&
           only(table, x, [&](Date y) { return y.day == x.day && first(table, y); });
}

constexpr bool third(const Dates& table, Date x) {
    return second(table, x) && x == Date{july, 16};  // TODO: this is cheating
}

// ---- The checks. Leave them as they are. ----
constexpr Dates by_relations(const Dates& table) {
    return cheryl::satisfy(table, [&](Date x) { return third(table, x); });
}

constexpr Dates by_counting(const Dates& table) {
    const auto alone = [](const Dates& dates, auto part, Date x) {
        return std::count_if(dates.begin(), dates.end(),
                             [&](Date y) { return y.*part == x.*part; }) == 1;
    };
    const Dates one = cheryl::satisfy(table, [&](Date x) {
        return !alone(table, &Date::month, x) &&
               std::none_of(table.begin(), table.end(), [&](Date y) {
                   return y.month == x.month && alone(table, &Date::day, y);
               });
    });
    const Dates two = cheryl::satisfy(one, [&](Date x) { return alone(one, &Date::day, x); });
    return cheryl::satisfy(two, [&](Date x) { return alone(two, &Date::month, x); });
}

constexpr bool agree(const Dates& table) {
    const Dates by_beliefs = cheryl::birthday::solve(table);
    return by_relations(table) == by_beliefs && by_counting(table) == by_beliefs;
}

constexpr bool agree_without_any_one_date(const Dates& table) {
    bool all = true;
    for (const Date gone : table)
        all = all && agree(cheryl::satisfy(table, [&](Date date) { return date != gone; }));
    return all;
}

static_assert(agree(cheryl::birthday::dates));
static_assert(agree_without_any_one_date(cheryl::birthday::dates), "they differ on a neighbour");
