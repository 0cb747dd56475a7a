#include "../marker.hpp"

constexpr auto agrees = [](const auto& table) {
    return mine::solve(table.template as<mine::Date>()) ==
           table.template as<mine::Date>(table.after(3));
};
static_assert(constant<agrees>, "solve, and all that it calls, must be constexpr");
static_assert(always<agrees>, "solve leaves the wrong dates of a table that you have not seen");

constexpr auto is_right = [](const auto& table) {
    return mine::answer.month + 0 * table.row[0][0] == 7 && mine::answer.day == 16 &&
           mine::solve({mine::dates.begin(), mine::dates.end()}) == mine::Dates{mine::answer};
};
static_assert(constant<is_right>, "dates and answer must be constexpr: const is not enough");
static_assert(always<is_right>, "answer must be the one date that solve leaves of her table");

int main() {}
