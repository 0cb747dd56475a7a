// Three words for reasoning about who knows what. The idea is from Peter Norvig's notebook
// "When is Cheryl's Birthday?".
//
// What someone believes is the dates that they hold possible. So `know(tell(dates, 19))` asks
// whether someone who was told "the 19th" would know the birthday.
#pragma once

#include <cheryl/dates.hpp>

namespace cheryl {

/// The dates that someone who was told this month would hold possible.
constexpr Dates tell(const Dates& dates, Month month) { return dates.with(&Date::month, month); }

/// The dates that someone who was told this day would hold possible.
constexpr Dates tell(const Dates& dates, int day) { return dates.with(&Date::day, day); }

/// To know is to hold exactly one date possible.
constexpr bool know(const Dates& beliefs) { return beliefs.size() == 1; }

/// The dates for which every predicate holds.
template <class... Predicates>
constexpr Dates satisfy(const Dates& dates, Predicates... holds) {
    return dates.where(holds...);
}

}  // namespace cheryl
