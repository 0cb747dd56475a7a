#include "../marker.hpp"

#include <algorithm>
#include <array>

namespace marker {

#if STEPS >= 1  // solve
// Needed: it must be constexpr, and so must all that it calls
constexpr Report solves(const Table& table) {
    return compare("solve leaves the wrong dates", as<mine::Date>(after(3, table)),
                   mine::solve(as<mine::Date>(table)), as<mine::Date>(table));
}
const Check solve{1, in_both<mine::Date, solves>};
#endif

#if STEPS >= 2  // dates
// Needed: it must be a constexpr std::array; const is not enough
constexpr Report has_her_dates() {
    constexpr std::array<mine::Date, 10> hers{
        {{5, 15}, {5, 16}, {5, 19}, {6, 17}, {6, 18}, {7, 14}, {7, 16}, {8, 14}, {8, 15}, {8, 17}}};
    constexpr auto theirs = mine::dates;
    if (std::is_permutation(hers.begin(), hers.end(), theirs.begin(), theirs.end())) return {};
    return compare("dates must be Cheryl's ten", hers, theirs, "her table");
}
const Check dates{2, as_a_constant<has_her_dates>};
#endif

// clang-format off
// refuse /\bconst\w* .*\banswer *(= *(\w|:)* *)?[{(][ .a-z=]*7 *,[ .a-z=]*16 *[})] *;/ answer is typed in: have solve work it out
// require /static_assert/ prove July 16 with a static_assert
// clang-format on
#if STEPS >= 3  // answer
// Needed: it must be a constexpr Date; const is not enough
constexpr Report has_the_answer() {
    constexpr mine::Date theirs = mine::answer;
    return compare("answer must be the one date that solve leaves", mine::Date{7, 16}, theirs,
                   mine::dates);
}
const Check answer{3, as_a_constant<has_the_answer>};
#endif

}  // namespace marker
