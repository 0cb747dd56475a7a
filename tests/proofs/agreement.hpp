#pragma once

#include <cheryl/birthday.hpp>

#include "by_relations.hpp"
#include "by_uniqueness.hpp"

/// Whether the three solvers leave the same dates after each of the three statements.
constexpr bool three_solvers_agree(const cheryl::Dates& table) {
    namespace birthday = cheryl::birthday;
    using by_relations::Facts;
    const Facts facts{table};
    const auto one = birthday::neither_knows(table);
    const auto two = birthday::bernard_now_knows(one);
    const auto three = birthday::albert_now_knows(two);
    return one == by_uniqueness::first(table) && one == facts.find_all(&Facts::first) &&
           two == by_uniqueness::second(one) && two == facts.find_all(&Facts::second) &&
           three == by_uniqueness::third(two) && three == facts.find_all(&Facts::third) &&
           three == birthday::solve(table);
}
