// Lying, secrets, change and belief in the C++ notation. The puzzles say why these are the results.
#include <array>
#include <cstddef>

#include "reference/worked_events.hpp"

namespace worked_events {

using cheryl::answer, cheryl::checks_hold, cheryl::counts, cheryl::rounds, cheryl::survivors;

template <std::size_t... Each>
inline constexpr std::array<std::size_t, sizeof...(Each)> so_many{Each...};

static_assert(survivors<lie> == std::array{Bits{0, 1}, Bits{1, 0}});
static_assert(counts<blind_lie> == so_many<4, 0>);
static_assert(survivors<licence> == std::array{Bits{0, 1}, Bits{1, 0}, Bits{1, 1}});
static_assert(counts<yes_or_no> == so_many<4, 4>);
static_assert(counts<turncoat> == so_many<4, 4, 2> && answer<turncoat> == Bits{0, 1});
static_assert(counts<cleared> == so_many<4, 2, 2>);

static_assert(counts<whisper> == so_many<4, 4>);
static_assert(survivors<shrug> == std::array{Bits{1, 0}, Bits{1, 1}});
static_assert(survivors<lost_letter> == std::array{Bits{0, 1}, Bits{1, 1}});
static_assert(counts<gossip> == so_many<4, 4, 4>);
static_assert(survivors<in_tuples> == std::array{Bits{1, 0}, Bits{5, 1}});

static_assert(answer<swap> == Bits{0, 1} && cheryl::expect<swap, Bits{0, 1}>);
static_assert(survivors<swap, 1> == std::array{Bits{1, 0}});
static_assert(survivors<later_wins> ==
              std::array{Bits{7, 0}, Bits{-7, 1}, Bits{7, 0}, Bits{-7, 1}});
static_assert(!cheryl::proven<later_wins>);
static_assert(counts<wiped> == so_many<4, 4> && cheryl::prove<wiped> &&
              answer<wiped> == Bits{2, 3});
static_assert(checks_hold<stale>);
static_assert(survivors<tally> == std::array{Bits{0, 10}, Bits{1, 20}, Bits{1, 20}});
static_assert(answer<supposed_change> == Bits{1, 0});
static_assert(rounds<count_up> == 8 && answer<count_up, &Bits::x> == 9);
static_assert(!checks_hold<stuck>);
static_assert(survivors<wide> == std::array{Account{lowest, highest - 1, Suit::clubs, true},
                                            Account{large, 1, Suit::clubs, true}});
static_assert(survivors<wide, 1>[0].balance == -large);
static_assert(answer<wide, &Account::suit> == Suit::clubs);
static_assert(checks_hold<awkward_clues>);

static_assert(survivors<trust> == std::array{Bits{0, 0}, Bits{0, 1}});
static_assert(checks_hold<outdated>);
static_assert(rounds<slow_to_reform> == 2 && answer<slow_to_reform> == Bits{0, 1});

}  // namespace worked_events
