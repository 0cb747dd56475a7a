// The values of a puzzle file, and what can be done with them.
#pragma once

#include <cstdint>

namespace cheryl::detail::recipe {

/// Every value is one of these: a month is 1 to 12, and a word is its place in `Recipe::lexicon`.
/// So is a hand of cards. A `bag` is the value of a field that is a list: see bag.hpp.
using Number = std::int64_t;

/// No bound at all. A sum of two bounds still fits in 64 bits.
inline constexpr Number endless = (Number{1} << 62) - 1;

/// Only the plain form has the last two. A `name` is a word that gets its meaning from what it is
/// compared with, and a `list` is several values.
enum class Type { number, month, word, truth, bag, name, list };

/// The order matters: the evaluator and the costs tell the groups apart with `<`.
// clang-format off
enum class ExprKind {
    constant, field,
    add, subtract, multiply, minimum, maximum, negate, absolute,
    equal, unequal, less, at_most, spells, even, odd, negation, both, either, implies,
    divide, floor_divide, remainder, multiple,
    power, gcd, lcm, digit_sum, digit_product, first_digit, reversal, square, cube, prime,

    cards,   // those of a hand, as a set: see `Recipe::Card`
    face,    // the number that a word spells
    card,    // the set of just the card with that number
    within,  // whether every card of `left` is in `right`
    take,    // the cards of `left`, less those of `right`

    // How many members a hand's cards, a number's digits or a bag has, and which is in a place.
    card_count, card_at, digit_count, digit_at, bag_size, bag_at,

    counter,      // the place that the loop named `value` is at, from 0
    measure,      // the one numbered `value`, of a clue that depends on knowledge
    first_field,  // the value that the field `value` began with
    choice,       // if `left` holds, the left of the `sides` at `right`, and otherwise their right
    sides,
    loop          // `left` times, it joins the left of `right` to the result so far, by `right`
};
// clang-format on

}  // namespace cheryl::detail::recipe
