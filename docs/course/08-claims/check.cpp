#include "../marker.hpp"

namespace marker {

struct Seat {
    int row;
    int number;
    constexpr bool operator==(const Seat&) const = default;
};
using Seats = std::vector<Seat>;
constexpr auto ann = mine::agent(&Seat::row);
constexpr auto ben = mine::agent(&Seat::number);

// Claims that need nothing of the learner's. The second depends on all the worlds that remain.
constexpr auto odd_row = [](const auto& /*all*/, const auto& seat) { return seat.row % 2 == 1; };
constexpr auto shared_number = [](const auto& all, const auto& seat) {
    for (const Seat& other : all)
        if (other.number == seat.number && other.row != seat.row) return true;
    return false;
};

/// A word that refers to its parts, and does not copy them, cannot make a constant of this.
constexpr auto temporary(auto value) { return value; }

constexpr Table odd_rows(const Table& table) {
    return where(table, [](const Row& row) { return row.column[0] % 2 == 1; });
}
constexpr Table shared_numbers(const Table& table) {
    return ruling_out(table, 1, knowing(table, 1));
}

constexpr Report leaves(const char* advice, const char* words, const Table& table,
                        const Table& expected, const Seats& actual) {
    return compare(advice, as<Seat>(expected), actual, words, "\n  among     ", as<Seat>(table),
                   "\n            (these are seats: ann is told the row, and ben the number)");
}

constexpr Report holds(const char* advice, const char* words, const auto& claim, const Table& table,
                       const Table& expected) {
    const Seats all = as<Seat>(table);
    Seats found;
    for (const Seat& seat : all)
        if (claim(all, seat)) found.push_back(seat);
    return leaves(advice, words, table, expected, found);
}

#if STEPS >= 1  // no
// Needed: no(claim) must return a claim, which holds a copy of its part
constexpr auto even_row = mine::no(temporary(odd_row));
constexpr Report negates(const Table& table) {
    const char* const advice = "no(claim) is true in the wrong worlds";
    return first_fault(
        holds(advice, "no(the row is odd)", even_row, table, ruling_out(table, 0, odd_rows(table))),
        holds(advice, "no(another seat has this number)", mine::no(shared_number), table,
              knowing(table, 1)));
}
const Check no{1, in_both<Seat, negates>};
#endif

#if STEPS >= 2  // both
// Needed: both(first, second) must return a claim, which holds copies of its parts
constexpr auto odd_and_shared = mine::both(temporary(odd_row), temporary(shared_number));
constexpr Report joins(const Table& table) {
    return holds("both(first, second) is true in the wrong worlds",
                 "both(the row is odd, another seat has this number)", odd_and_shared, table,
                 odd_rows(shared_numbers(table)));
}
const Check both{2, in_both<Seat, joins>};
#endif

#if STEPS >= 3  // knows_that
// Needed: it must return a claim, which holds copies of the agent and its part
constexpr auto ann_knows_shared = mine::knows_that(temporary(ann), temporary(shared_number));
constexpr Report is_sure(const Table& table) {
    const Table even = ruling_out(table, 0, odd_rows(table));
    const Table ben_is_sure = ruling_out(table, 1, even);
    const Table ben_is_not = ruling_out(table, 1, ben_is_sure);
    return first_fault(holds("knows_that must ask the claim in each world that looks the same",
                             "knows_that(ben, the row is odd)", mine::knows_that(ben, odd_row),
                             table, ben_is_sure),
                       holds("knows_that must give the claim all the worlds that remain",
                             "knows_that(ann, another seat has this number)", ann_knows_shared,
                             table, ruling_out(table, 0, knowing(table, 1))),
                       holds("knows_that must work inside another",
                             "knows_that(ann, knows_that(ben, the row is odd))",
                             mine::knows_that(ann, mine::knows_that(ben, odd_row)), table,
                             ruling_out(table, 0, ben_is_not)));
}
const Check knows_that{3, in_both<Seat, is_sure>};
#endif

#if STEPS >= 4  // knows
// Needed: knows(who) must return a claim, which holds a copy of the agent
constexpr auto ben_knows = mine::knows(temporary(ben));
constexpr Report knows_the_world(const Table& table) {
    return holds("someone knows if no other world looks the same to them", "knows(ben)", ben_knows,
                 table, knowing(table, 1));
}
const Check knows{4, in_both<Seat, knows_the_world>};
#endif

#if STEPS >= 5  // says
// Needed: it must return a callable from a vector of any worlds to a vector of them
constexpr auto ann_speaks =
    mine::says(ann, mine::both(mine::no(mine::knows(ann)), mine::no(mine::knows(ben))));
constexpr auto albert = mine::agent(&mine::Date::month);
constexpr Report speaks(const Table& table) {
    return first_fault(
        leaves("says must keep the worlds in which the claim is known", "says(ben, knows(ben))",
               table, knowing(table, 1), mine::says(ben, ben_knows)(as<Seat>(table))),
        leaves("a speaker must know the claim: it is not enough that it is true",
               "says(ann, both(no(knows(ann)), no(knows(ben))))", table, after(1, table),
               ann_speaks(as<Seat>(table))),
        compare("says must work on worlds of any type", as<mine::Date>(knowing(table, month)),
                mine::says(albert, mine::knows(albert))(as<mine::Date>(table)),
                "says(albert, knows(albert)) among ", as<mine::Date>(table)));
}
const Check says{5, in_both<Seat, speaks>};
#endif

}  // namespace marker
