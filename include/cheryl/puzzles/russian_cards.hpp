// Russian cards, as in SMCDEL's examples. Of the cards 0 to 6, Alice and Bob hold three each and
// Carol holds one. The two tell each other their hands, aloud, and Carol can place no card.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <utility>

namespace cheryl::puzzles {

/// Bit `i` of a hand is card `i`.
enum class Hand : unsigned {};

constexpr Text<8> to_text(Hand hand) {
    Text<8> text;
    for (int card = 0; card < 7; ++card)
        if ((static_cast<unsigned>(hand) >> card & 1U) != 0) text << card;
    return text;
}

struct Deal {
    Hand alice;
    Hand bob;
    Hand carol;
    constexpr bool operator==(const Deal&) const = default;
};

constexpr Text<32> to_text(Deal deal) {
    return Text<32>{} << to_text(deal.alice) << '/' << to_text(deal.bob) << '/'
                      << to_text(deal.carol);
}

namespace detail {

constexpr Hand hand(auto... cards) { return Hand{((1U << cards) | ...)}; }

struct Holds {
    Hand Deal::* player;
    int card;
    constexpr bool operator()(Deal deal) const {
        return (static_cast<unsigned>(deal.*player) >> card & 1U) != 0;
    }
    constexpr bool operator==(const Holds&) const = default;
};

}  // namespace detail

inline constexpr auto russian_cards = []<int... Card>(std::integer_sequence<int, Card...>) {
    using detail::hand;
    using detail::Holds;
    const auto deals = worlds<Deal>([](auto add) {
        for (unsigned a = 0; a < 128; ++a)
            for (unsigned c = 1; c < 128 && std::popcount(a) == 3; c *= 2)
                if ((a & c) == 0) add(Deal{Hand{a}, Hand{127 - a - c}, Hand{c}});
    });
    const auto alice = agent("Alice", label("her hand", &Deal::alice));
    const auto bob = agent("Bob", label("his hand", &Deal::bob));
    const auto carol = agent("Carol", label("her card", &Deal::carol));

    const auto one_of_five = [](Deal d) {
        return d.alice == hand(0, 1, 2) || d.alice == hand(0, 3, 4) || d.alice == hand(0, 5, 6) ||
               d.alice == hand(1, 3, 5) || d.alice == hand(2, 4, 6);
    };
    const auto safe = [&](int card) {
        return fact(Holds{&Deal::carol, card}) ||
               !carol.knows_whether(fact(Holds{&Deal::alice, card}));
    };

    return puzzle(
        deals, alice.says(fact(label("Alice holds 012, 034, 056, 135 or 246", one_of_five))),
        bob.says(fact(label("Carol holds 6", Holds{&Deal::carol, 6}))),
        check(alice.knows() && bob.knows()),
        check(common_knowledge(label("Carol can place no card but her own", (safe(Card) && ...)),
                               alice, bob, carol)));
}(std::make_integer_sequence<int, 7>{});

static_assert(prove_checks<russian_cards>);
static_assert(counts<russian_cards> == std::array<std::size_t, 3>{140, 20, 3});
static_assert(answer<russian_cards, &Deal::carol> == detail::hand(6));

}  // namespace cheryl::puzzles
