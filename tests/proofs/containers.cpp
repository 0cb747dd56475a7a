// A container stands for its elements, wherever several things go.
#include <cheryl/explain.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace containers {

using cheryl::check;
using cheryl::counts;
using cheryl::fact;
using cheryl::puzzle;
using cheryl::together;

struct Coins {
    unsigned heads;
    constexpr bool operator==(const Coins&) const = default;
};

constexpr auto tosses = cheryl::worlds<Coins>([](auto add) {
    for (unsigned heads = 0; heads < 8; ++heads) add(Coins{heads});
});

constexpr std::string_view names[]{"Ann", "Ben", "Cid"};

constexpr auto coin(unsigned i) {
    return [i](Coins coins) { return (coins.heads >> i % 3 & 1U) != 0; };
}
constexpr auto player(unsigned i) {
    return cheryl::agent(names[i], std::array{coin(i), coin(i + 1)});
}
constexpr auto plain_player(unsigned i) { return cheryl::agent(names[i], coin(i), coin(i + 1)); }
constexpr auto shows(unsigned i) { return player(i).reveals(coin(i)); }
constexpr auto knows(unsigned i) { return player(i).knows(); }

// With containers inside containers, the argument is word for word that of plain arguments.
constexpr auto nested = puzzle(tosses, together(std::array{shows(0), shows(1)}),
                               check(cheryl::exactly(2, std::array{knows(0), knows(1), knows(2)})));
constexpr auto plain =
    puzzle(tosses, together(plain_player(0).reveals(coin(0)), plain_player(1).reveals(coin(1))),
           check(cheryl::exactly(2, plain_player(0).knows(), plain_player(1).knows(),
                                 plain_player(2).knows())));
static_assert(cheryl::prove_checks<nested>);
static_assert(cheryl::explain<nested> == cheryl::explain<plain>);

// However often a lambda that captures is mentioned, each of the four is read once.
static_assert([] {
    int reads = 0;
    for (const auto& op : cheryl::detail::trace_of<nested>.program.ops)
        reads += op.kind == cheryl::detail::logic::OpKind::label ? 1 : 0;
    return reads;
}() == 4);

// Given to `puzzle`, steps come one after another. A C array, a span and no elements will all do.
constexpr decltype(shows(0)) all_show[]{shows(0), shows(1), shows(2)};
constexpr auto in_turn = puzzle(tosses, all_show, check(knows(0)));
constexpr auto two_of_them = puzzle(tosses, std::span{all_show}.first(2), check(knows(0)));
constexpr auto silent = puzzle(tosses, together(std::span{all_show}.first(0)),
                               check(cheryl::exactly(0, std::array<decltype(knows(0)), 0>{})));
static_assert(cheryl::prove_checks<in_turn> && counts<in_turn>.size() == 4);
static_assert(!cheryl::checks_hold<two_of_them> && cheryl::survivors<in_turn, 0>[5] == Coins{5});
static_assert(cheryl::prove_checks<silent> && cheryl::explain<silent>.size() > 100);

// Habits, hearers and changes.
constexpr auto lies(unsigned i) { return player(i).lies_if(fact(coin(i))); }
constexpr auto liars = puzzle(tosses, std::array{lies(0), lies(1)}, player(1).says(fact(coin(2))));
static_assert(counts<liars>[1] == 4 && cheryl::survivors<liars>[0] == Coins{2});

constexpr auto flip(unsigned i) {
    return cheryl::becomes(&Coins::heads, [i](Coins coins) { return coins.heads ^ 1U << i; });
}
constexpr auto told =
    puzzle(tosses, player(0).tells(std::array{player(1), player(2)}, coin(0)),
           cheryl::aside(fact([](Coins coins) { return coins.heads == 0; })),
           std::array{flip(0), flip(2)}, check(player(1).knows_whether(fact(coin(0)))));
static_assert(cheryl::answer<told> == Coins{5});

// implies and iff, on all four cases.
constexpr auto with_implies =
    puzzle(tosses, cheryl::announce(cheryl::implies(fact(coin(0)), fact(coin(1)))));
constexpr auto with_iff =
    puzzle(tosses, cheryl::announce(cheryl::iff(cheryl::label("a", fact(coin(0))),
                                                cheryl::label("b", fact(coin(1))))));
static_assert(cheryl::survivors<with_implies> ==
              std::array<Coins, 6>{{{0}, {2}, {3}, {4}, {6}, {7}}});
static_assert(cheryl::survivors<with_iff> == std::array<Coins, 4>{{{0}, {3}, {4}, {7}}});
static_assert(cheryl::explain<with_iff>.find("a if and only if b") != std::string_view::npos);

// A struct is a clue as its members are, however deep, and needs no `==`.
struct Side {
    bool is_heads;
};
struct Glimpse {
    std::pair<Side, int> first;
    Side rest[1];
};
constexpr auto eve = cheryl::agent(
    "Eve", [](Coins coins) { return Glimpse{{{coin(0)(coins)}, 7}, {{coin(2)(coins)}}}; });
constexpr auto glimpsed =
    puzzle(tosses, check(eve.possibilities() == 2 && eve.knows(coin(2)) && !eve.knows(coin(1))));
static_assert(cheryl::prove_checks<glimpsed>);

// The loop in `worlds` may call what is defined only once the class is complete.
struct Game {
    static constexpr bool is_allowed(unsigned heads) { return heads % 2 == 1; }
    static constexpr auto table = cheryl::worlds<Coins>([](auto add) {
        for (unsigned heads = 0; heads < 8; ++heads)
            if (is_allowed(heads)) add({heads});
    });
    static constexpr auto riddle = puzzle(table, shows(1));
};
static_assert(counts<Game::riddle>[0] == 4);

}  // namespace containers
