// The values of a puzzle file, and what can be done with them.
#pragma once

#include <cstdint>

namespace cheryl::detail::recipe {

/// Every value is one of these: a month is 1 to 12, and a word is its place in `Recipe::lexicon`.
/// So is a hand of cards.
using Number = std::int64_t;

/// Only the plain form has the last two. A `name` is a word that gets its meaning from what it is
/// compared with, and a `list` is several values.
enum class Type { number, month, word, truth, name, list };

// clang-format off
enum class ExprKind {
    constant, field,
    add, subtract, multiply, minimum, maximum, negate, absolute,
    equal, unequal, less, at_most, spells, even, odd, negation, both, either, implies,
    divide, floor_divide, remainder, multiple,
    power, gcd, lcm, digit_sum, digit_product, first_digit, square, cube, prime,
    cards, face, card, within, take  // of hands: see `Recipe::Card`
};
// clang-format on

}  // namespace cheryl::detail::recipe
