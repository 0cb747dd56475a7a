// Small puzzles with lying, secrets, change and belief, whose results are worked out in comments.
// proofs/events.cpp asks the compiler for them, and unit/worked_events_test.cpp asks at run time.
#pragma once

#include <cheryl/puzzle.hpp>

#include <boost/hana/tuple.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>
#include <utility>

namespace worked_events {

using cheryl::after, cheryl::agent, cheryl::announce, cheryl::aside, cheryl::at_first;
using cheryl::becomes, cheryl::check, cheryl::fact, cheryl::just_before, cheryl::puzzle;
using cheryl::repeat_until, cheryl::together, cheryl::when;

struct Bits {
    int x;
    int y;
    constexpr bool operator==(const Bits&) const = default;
};

inline constexpr std::array bits{Bits{0, 0}, Bits{0, 1}, Bits{1, 0}, Bits{1, 1}};
inline constexpr auto x_is_set = fact(&Bits::x);
inline constexpr auto y_is_set = fact(&Bits::y);
inline constexpr auto same = fact([](Bits it) { return it.x == it.y; });

inline constexpr auto ann = agent("Ann", &Bits::x);
inline constexpr auto ben = agent("Ben", &Bits::y);
inline constexpr auto cid = agent("Cid");
inline constexpr auto dee = agent("Dee");

// Lying.

/// It is true at 10, and at 01 she lies and knows it to be false.
inline constexpr auto lie = puzzle(bits, ann.lies_if(y_is_set), ann.says(x_is_set));

/// She never knows y, so she can no more lie about it than tell the truth.
inline constexpr auto blind_lie = puzzle(bits, ann.lies_if(x_is_set), ann.says(y_is_set));

/// Only at 00 is she bound to the truth, with x not set.
inline constexpr auto licence = puzzle(bits, ann.may_lie_if(y_is_set), ann.says(x_is_set));

/// She says yes just where x and y differ. That gives x to Ben, and y to Ann herself.
inline constexpr auto yes_or_no =
    puzzle(bits, ann.lies_if(y_is_set), ann.says_whether(x_is_set),
           check(cid.knows_whether(same) && !cid.knows(&Bits::x) && ann.knows() && ben.knows()));

/// The habit is judged at the speech, when she lies everywhere.
inline constexpr auto turncoat =
    puzzle(bits, ann.lies_if(y_is_set), becomes(&Bits::y, 1), ann.says(x_is_set));

/// She may tell, once the worlds in which she lies are gone.
inline constexpr auto cleared = puzzle(bits, ann.lies_if(y_is_set), announce(!y_is_set),
                                       ann.tells(cid, &Bits::x), check(cid.knows()));

// Secrets.

inline constexpr auto whisper = puzzle(
    bits, ann.tells(cid, &Bits::x),
    check(cid.knows(&Bits::x) && !dee.knows(&Bits::x) && dee.knows_that(cid.knows(&Bits::x))));

/// Without 01, Ann knows y only at 00. Her "I don't know" shows Cid that x is set, and no more.
inline constexpr auto shrug =
    puzzle(bits, announce(x_is_set || !y_is_set), ann.tells(cid, y_is_set),
           check(cid.knows(&Bits::x)), announce(!cid.knows()));

/// Where y is set, Cid gains x. He notices either way, so he has y everywhere. Ann does not.
inline constexpr auto lost_letter =
    puzzle(bits, when(y_is_set, ann.tells(cid, &Bits::x)),
           check(cid.knows(&Bits::y) && !ann.knows(&Bits::y)), announce(cid.knows()));

/// At once, Ann passes on only what she knew before. In turn, she passes on Ben's bit too.
inline constexpr auto gossip =
    puzzle(bits, together(ben.shares_with(ann), ann.shares_with(cid)),
           check(ann.knows() && !cid.knows()), ann.shares_with(cid), check(cid.knows()));

inline constexpr auto in_tuples = puzzle(
    bits, boost::hana::make_tuple(cid.assumes(x_is_set), cid.assumes(y_is_set)),
    check(cid.believes(x_is_set&& y_is_set)),
    when(x_is_set, boost::hana::make_tuple(ben.tells(boost::hana::make_tuple(cid, dee), &Bits::y),
                                           when(y_is_set, becomes(&Bits::x, 5)))),
    announce(cid.knows() && dee.knows()));

// Change.

/// Both are read before either is assigned.
inline constexpr auto swap =
    puzzle(bits, aside(x_is_set && !y_is_set),
           together(becomes(&Bits::x, &Bits::y), becomes(&Bits::y, &Bits::x)),
           check(ann.knows() && at_first(x_is_set) && just_before(x_is_set) && !x_is_set));

inline constexpr auto later_wins =
    puzzle(bits, together(becomes(&Bits::x, 7), when(y_is_set, becomes(&Bits::x, -7))));

/// Four histories, and one answer, which even Cid knows.
inline constexpr auto wiped = puzzle(bits, together(becomes(&Bits::x, 2), becomes(&Bits::y, 3)),
                                     check(cid.knows() && cid.possibilities() == 1));

/// Ann goes on seeing x, but Cid has only the value that he was told.
inline constexpr auto stale =
    puzzle(bits, cid.learns(&Bits::x), becomes(&Bits::x, &Bits::y),
           check(ann.knows() && !cid.knows(&Bits::x) && cid.knows_whether(at_first(x_is_set))));

/// Without 01, Ann has one possibility at 00, and two elsewhere.
inline constexpr auto tally =
    puzzle(bits, announce(x_is_set || !y_is_set), becomes(&Bits::y, 10 * ann.possibilities()));

inline constexpr auto supposed_change =
    puzzle(bits, check(after(becomes(&Bits::x, &Bits::y), ann.knows() && same) && !ann.knows()),
           announce(after(when(y_is_set, becomes(&Bits::x, 0)), x_is_set)));

/// A round that changes only a value is not quiet.
inline constexpr auto count_up =
    puzzle(bits, aside(same&& x_is_set),
           repeat_until(fact([](Bits it) { return it.x == 9; }),
                        becomes(&Bits::x, [](Bits it) { return it.x + 1; })));

/// The first round sets x, and the second changes nothing.
inline constexpr auto stuck = puzzle(bits, repeat_until(cid.knows(), becomes(&Bits::x, 1)));

enum class Suit : signed char { clubs = -1, hearts = 1 };

struct Account {
    std::int64_t balance;
    std::uint64_t serial;
    Suit suit;
    bool open;
    constexpr bool operator==(const Account&) const = default;
};

inline constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
inline constexpr std::uint64_t highest = std::numeric_limits<std::uint64_t>::max();
inline constexpr std::int64_t large = std::int64_t{1} << 40;
inline constexpr std::array accounts{Account{-1, highest, Suit::hearts, false},
                                     Account{1, 1, Suit::clubs, true}};

/// The new balances differ only in their high halves. The second world's serial never changes.
inline constexpr auto wide = puzzle(
    accounts, becomes(&Account::balance, [](Account it) { return it.balance * large; }),
    cid.learns(&Account::balance), check(cid.knows()),
    when(!fact(&Account::open), becomes(&Account::serial, [](Account it) { return it.serial - 1; }),
         becomes(&Account::balance, lowest), becomes(&Account::suit, Suit::clubs),
         becomes(&Account::open, true)));

/// At first each clue is the same in every world. Once x is 2 + y, each shows y.
inline constexpr auto awkward_clues = [] {
    const auto eve = agent("Eve", [](Bits it) { return std::pair{it.x / 2, it.x / 3}; });
    const auto fay =
        agent("Fay", [](Bits it) { return std::string_view{it.x == 3 ? "three" : "other"}; });
    return puzzle(bits, check(!eve.knows(&Bits::y) && !fay.knows(&Bits::y)),
                  becomes(&Bits::x, [](Bits it) { return 2 + it.y; }),
                  check(eve.knows() && fay.knows()));
}();

// Belief.

/// Cid believes it even where it is false. Ann, who sees x, gives it up there.
inline constexpr auto trust =
    puzzle(bits, cid.assumes(x_is_set), ann.assumes(x_is_set&& y_is_set),
           check(cid.believes(x_is_set) && !cid.knows_that(x_is_set) && !dee.believes(x_is_set)),
           announce(!ann.believes(y_is_set)), check(cid.believes(!x_is_set)));

/// An assumption is about the start, however it is worded.
inline constexpr auto outdated =
    puzzle(bits, cid.assumes(x_is_set), dee.assumes(just_before(x_is_set)),
           becomes(&Bits::x, [](Bits it) { return 1 - it.x; }), ann.learns(&Bits::y),
           check(cid.believes(!x_is_set) && dee.believes(!x_is_set)));

/// Gus sees all, and x has just been cleared. In the first round he still lies where it was set,
/// which is where y is not, so he can say it everywhere. In the second he cannot, and 00 goes.
inline constexpr auto slow_to_reform = [] {
    const auto gus = agent("Gus", &Bits::x, &Bits::y);
    return puzzle(bits, gus.lies_if(just_before(x_is_set)), announce(!same), becomes(&Bits::x, 0),
                  repeat_until(cid.knows(), gus.says(y_is_set)));
}();

}  // namespace worked_events
