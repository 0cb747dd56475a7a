#include "../marker.hpp"

#include <cstddef>

namespace marker {

using Numbers = std::vector<int>;

constexpr Numbers below(int limit) {
    Numbers numbers(static_cast<std::size_t>(limit), 0);
    int* const first = numbers.data();  // an iterator would take more of the learner's budget
    for (int n = 0; n < limit; ++n) first[n] = n;
    return numbers;
}

/// Of the numbers below `size`, the first `pairs` share their remainders with the last.
constexpr Report keeps_the_middle(const char* advice, int size, int pairs, const auto& keep) {
    const int limit = size - pairs;
    const Numbers kept = keep(below(size), [=](int n) { return n % limit; }, limit);
    const int expected = size - 2 * pairs;
    const bool has_the_ends = !kept.empty() && kept.front() == pairs && kept.back() == limit - 1;
    if (has_the_ends && static_cast<int>(kept.size()) == expected) return {};
    return Report{} << advice << "\n  for       the numbers below " << size << ", and the clue n % "
                    << limit << "\n  expected  " << pairs << " to " << limit - 1 << "\n  actual    "
                    << kept;
}

/// Reading each clue any fixed number of times is fine.
constexpr Report grows_slowly(const char* advice, const auto& keep) {
    const auto readings_for = [&](int size) {
        int readings = 0;
        const auto counted = [&](int n) {
            ++readings;
            return n;
        };
        static_cast<void>(keep(below(size), counted, size));
        return readings;
    };
    const int few = readings_for(10);
    const int many = readings_for(40);
    if (many <= 10 * few) return {};
    return Report{} << advice << "\n  for       10 worlds, and then 40"
                    << "\n  expected  about four times as many readings of the clue"
                    << "\n  actual    " << few << ", and then " << many;
}

/// A compiler takes long to give up, so it is not asked for what is sure to be too much.
template <const auto& Keep>
Report is_quick(const char* advice) {
    if constexpr (!grows_slowly("slow", Keep).empty()) {
        return grows_slowly(advice, Keep);
    } else {
        static constexpr Report in_the_compiler =
            keeps_the_middle("when the compiler runs it, a large table gives the wrong worlds",
                             2000, 50 + FEW, Keep);
        trying("300,000 worlds");
        return first_fault(in_the_compiler, keeps_the_middle("a large table gives the wrong worlds",
                                                             300'000, MANY, Keep));
    }
}

#if STEPS >= 1  // known_by
// Needed: it must be constexpr, and take a vector of any worlds
constexpr Report knows(const Table& table) {
    const char* const advice = "known_by must keep the worlds whose clue no other world gives";
    const auto dates = as<mine::Date>(table);
    const auto from_zero = [](mine::Date date) { return date.month - 1; };
    return first_fault(
        compare(advice, as<mine::Date>(knowing(table, day)),
                mine::known_by(dates, &mine::Date::day, 32), "the day, among ", dates),
        compare(advice, as<mine::Date>(knowing(table, month)), mine::known_by(dates, from_zero, 12),
                "the month, among ", dates));
}
const Check known_by{1, in_both<mine::Date, knows>};

Report counts_far() {
    return compare(
        "known_by must keep the worlds whose clue no other world gives", Numbers{},
        mine::known_by(below(257), [](int /*n*/) { return 0; }, 1), "257 worlds that all give 0");
}
const Check many_alike{1, counts_far};
#endif

#if STEPS >= 2  // known_by
// Needed: the compiler must be able to run it on 2,000 worlds
constexpr auto by_known_by = [](const Numbers& numbers, const auto& clue, int limit) {
    return mine::known_by(numbers, clue, static_cast<std::size_t>(limit));
};
const Check quick_known_by{
    2, [] { return is_quick<by_known_by>("known_by is quadratic: count first, then look up"); }};
#endif

#if STEPS >= 3  // unlike (optional)
// Needed: it must be constexpr, and take two vectors of any worlds
constexpr Report rules_out(const Table& table) {
    const Table others = knowing(table, day);
    return compare(
        "unlike must keep the worlds whose clue none of the others gives",
        as<mine::Date>(ruling_out(table, month, others)),
        mine::unlike(as<mine::Date>(table), as<mine::Date>(others), &mine::Date::month, 13),
        "the month, among ", as<mine::Date>(table), "\n  others    ", as<mine::Date>(others));
}
const Check unlike{3, in_both<mine::Date, rules_out>};

/// The others are the numbers that share a remainder, which leaves what `known_by` would.
constexpr auto by_unlike = [](const Numbers& numbers, const auto& clue, int limit) {
    const Numbers others(numbers.begin() + limit, numbers.end());
    return mine::unlike(numbers, others, clue, static_cast<std::size_t>(limit));
};

Report unlike_is_quick() {
    const auto by_halves = [](const Numbers& numbers, const auto& clue, int limit) {
        return mine::unlike(numbers, below(limit / 2), clue, static_cast<std::size_t>(limit));
    };
    const Report report = grows_slowly("unlike is quadratic: count first, then look up", by_halves);
    if (!report.empty()) return report;
    trying("300,000 worlds");
    return keeps_the_middle("a large table gives the wrong worlds", 300'000, 100'000, by_unlike);
}
const Check quick_unlike{3, unlike_is_quick};
#endif

#if STEPS >= 4  // sum_and_product (optional)
// Needed: the compiler must be able to run it for 100
using Pairs = std::vector<mine::Pair>;

constexpr Report solves(int most, const Pairs& expected) {
    return compare("sum_and_product leaves the wrong pairs", expected, mine::sum_and_product(most),
                   "sums up to ", most);
}

/// (4, 13) is an answer from 65 on, and (4, 61) from 1,685 on. A lower bound hides them.
Report solves_for_any_bound() {
    for (int most = 5; most <= 100; ++most) {
        trying("sums up to ", most);
        const Report report = solves(most, most < 65 ? Pairs{} : Pairs{{4, 13}});
        if (!report.empty()) return report;
    }
    trying("sums up to 1685");
    return solves(1685, {{4, 13}, {4, 61}});
}
constexpr Report solves_the_classic() { return solves(100, {{4, 13}}); }
const Check any_bound{4, solves_for_any_bound};
const Check classic{4, as_a_constant<solves_the_classic>};
#endif

}  // namespace marker
