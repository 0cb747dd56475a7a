// Russian cards, as in SMCDEL's examples. Of the cards 0 to 6, Alice and Bob hold three each and
// Carol holds one. The two tell each other their hands, aloud, and Carol can place no card.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace cheryl::puzzles {

/// Bit `i` of a hand is card `i`.
enum class Hand : unsigned {};

namespace detail {

inline constexpr unsigned whole_deck = 0b111'1111;

/// `hand(0, 3, 4)` is the hand of those three cards.
constexpr Hand hand(auto... cards) { return Hand{((1U << cards) | ...)}; }

constexpr bool has_card(Hand held, int card) {
    return (static_cast<unsigned>(held) >> card & 1U) != 0;
}

}  // namespace detail

constexpr Text<8> to_text(Hand hand) {
    Text<8> text;
    for (int card = 0; card < 7; ++card)
        if (detail::has_card(hand, card)) text << card;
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

/// The test of whether a player holds a card. It is a struct with an `==`, and not a lambda, so
/// that the library can see when two mentions are of one fact.
struct Holds {
    Hand Deal::* player;
    int card;
    constexpr bool operator()(Deal deal) const { return has_card(deal.*player, card); }
    constexpr bool operator==(const Holds&) const = default;
};

/// Folds a pack of cards into one claim: `claim_about(0) && claim_about(1) && ...`. Each `&&` makes
/// a claim of a new type, so no loop could do it.
constexpr auto of_each(const auto& claim_about, auto... cards) {
    return (claim_about(cards) && ...);
}

}  // namespace detail

inline constexpr auto russian_cards = [] {
    using detail::hand;
    using detail::Holds;
    using detail::whole_deck;

    // Alice has any three cards, Carol one of the others, and Bob the rest.
    const auto deals = worlds<Deal>([](auto add) {
        for (unsigned three = 0; three <= whole_deck; ++three) {
            if (std::popcount(three) != 3) continue;
            for (unsigned one = 1; one <= whole_deck; one *= 2)
                if ((three & one) == 0)
                    add(Deal{Hand{three}, Hand{whole_deck - three - one}, Hand{one}});
        }
    });
    const auto alice = agent("Alice", label("her hand", &Deal::alice));
    const auto bob = agent("Bob", label("his hand", &Deal::bob));
    const auto carol = agent("Carol", label("her card", &Deal::carol));

    const auto one_of_five = [](Deal d) {
        return d.alice == hand(0, 1, 2) || d.alice == hand(0, 3, 4) || d.alice == hand(0, 5, 6) ||
               d.alice == hand(1, 3, 5) || d.alice == hand(2, 4, 6);
    };
    // The card is Carol's own, or she cannot tell whether Alice has it or Bob.
    const auto safe = [&](int card) {
        return fact(Holds{&Deal::carol, card}) ||
               !carol.knows_whether(fact(Holds{&Deal::alice, card}));
    };
    const auto all_safe = detail::of_each(safe, 0, 1, 2, 3, 4, 5, 6);

    return puzzle(deals,
                  alice.says(fact(label("Alice holds 012, 034, 056, 135 or 246", one_of_five))),
                  bob.says(fact(label("Carol holds 6", Holds{&Deal::carol, 6}))),
                  check(alice.knows() && bob.knows()),
                  check(common_knowledge(label("Carol can place no card but her own", all_safe),
                                         alice, bob, carol)));
}();

static_assert(prove_checks<russian_cards>);
static_assert(counts<russian_cards> == std::array<std::size_t, 3>{140, 20, 3});
static_assert(answer<russian_cards, &Deal::carol> == detail::hand(6));

}  // namespace cheryl::puzzles
