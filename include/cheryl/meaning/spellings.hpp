// The words for operations, comparisons and quantities. Restating and the names of clues share
// them.
#pragma once

#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

/// How tightly a value holds together. One in words runs on to its right, so it is the loosest.
enum class Hold { words, sum, product, sign, power, atom, brackets };

struct Spelling {
    ExprKind op;
    const char* words;
    Hold hold;
};

inline constexpr Spelling operation_spellings[] = {
    {ExprKind::add, " + ", Hold::sum},
    {ExprKind::subtract, " - ", Hold::sum},
    {ExprKind::multiply, " * ", Hold::product},
    {ExprKind::divide, " / ", Hold::product},
    {ExprKind::floor_divide, " div ", Hold::product},
    {ExprKind::remainder, " % ", Hold::product},
    {ExprKind::power, " ^ ", Hold::power},
    {ExprKind::negate, "-", Hold::sign},
    {ExprKind::absolute, "abs", Hold::atom},
    {ExprKind::minimum, "min", Hold::atom},
    {ExprKind::maximum, "max", Hold::atom},
    {ExprKind::gcd, "gcd", Hold::atom},
    {ExprKind::lcm, "lcm", Hold::atom},
    {ExprKind::digit_sum, "digit sum of ", Hold::words},
    {ExprKind::digit_product, "digit product of ", Hold::words},
    {ExprKind::first_digit, "first digit of ", Hold::words},
    {ExprKind::reversal, "reverse of ", Hold::words}};

inline constexpr Spelling fold_spellings[] = {
    {ExprKind::add, "sum of ", Hold::words},
    {ExprKind::multiply, "product of ", Hold::words},
    {ExprKind::subtract, "difference between ", Hold::words},
    {ExprKind::maximum, "largest of ", Hold::words},
    {ExprKind::minimum, "smallest of ", Hold::words},
    {ExprKind::gcd, "gcd of ", Hold::words},
    {ExprKind::lcm, "lcm of ", Hold::words}};

/// Its `op` must be in one of the tables above.
constexpr const Spelling& spelling_of(const Node& it) {
    const Spelling* row = it.is(NodeKind::operation) ? operation_spellings : fold_spellings;
    while (!it.is_by(row->op)) ++row;
    return *row;
}

/// Of a value that is written by its name, or else by its parts.
constexpr Hold own_hold(const Node& it, bool by_name) {
    if (by_name || it.is(NodeKind::thing) || it.is(NodeKind::variable) || it.is(NodeKind::things) ||
        it.is(NodeKind::choice) || it.is(ExprKind::constant) || it.is(ExprKind::field))
        return Hold::atom;
    return it.is(NodeKind::operation) ? spelling_of(it).hold : Hold::words;
}

constexpr const char* powers_text(const Node& exponent) {
    return exponent.value == 2 ? "squares of " : "cubes of ";
}

/// A comparison or a property, as said of one of its sides.
struct Test {
    NodeId subject = none;  // if it is such a fact at all
    NodeId other = none;
    ExprKind op = ExprKind::constant;
    bool negated = false;
    bool reversed = false;

    [[nodiscard]] constexpr bool is(ExprKind wanted) const { return op == wanted; }
    [[nodiscard]] constexpr bool is_equality() const {
        return is(ExprKind::equal) || is(ExprKind::spells);
    }
};

/// Whether a comparison is best said of its right side.
constexpr bool is_written_reversed(const PlainForm& plain, const Node& it) {
    if (!exists(it.right) || it.is(ExprKind::multiple) || it.is(ExprKind::spells) ||
        plain[it.right].is(ExprKind::constant))
        return false;
    return plain[it.left].is(ExprKind::constant) ||
           plain[it.right].source.begin < plain[it.left].source.begin;
}

/// What follows "is": "less than ", "even".
constexpr const char* relation_of(const Test& test) {
    switch (test.op) {
        case ExprKind::less: return test.reversed ? "greater than " : "less than ";
        case ExprKind::at_most: return test.reversed ? "at least " : "at most ";
        case ExprKind::multiple: return test.reversed ? "a divisor of " : "a multiple of ";
        case ExprKind::even: return "even";
        case ExprKind::odd: return "odd";
        case ExprKind::prime: return "prime";
        case ExprKind::square: return "a square";
        case ExprKind::cube: return "a cube";
        default: return "equal to ";
    }
}

/// "at least 2 of ", "none of ", "how many of ".
constexpr String quantity_text(const Node& count, Quantity wanted) {
    String out;
    if (count.is(Type::number)) return out << "how many of ";
    if (count.is(Type::list)) return out << "which of ";
    if (wanted.all || wanted.most == 0) return out << (wanted.all ? "all of " : "none of ");
    if (wanted.least == wanted.most)
        out << "exactly ";
    else
        out << (wanted.most == absent ? "at least " : "at most ");
    const Index number = wanted.most == absent ? wanted.least : wanted.most;
    if (number == 1) return out << "one of ";
    return out << number << " of ";
}

constexpr bool takes_plural(const Node& count, Quantity wanted) {
    return !count.is(Type::truth) || wanted.all ||
           (wanted.most == absent ? wanted.least : wanted.most) > 1;
}

/// "everyone doesn't" is "nobody does", and "nobody doesn't" is "everyone does".
constexpr Quantity opposite_of(Quantity all_or_none) {
    return all_or_none.all ? none_of_them : all_of_them;
}

/// "for every" or "for some".
constexpr bool is_for_each(const Node& span) {
    return span.is(Type::truth) && (span.quantity.all || span.quantity.is_some());
}

/// `head` is "n from 1 to 9", and `body` has any brackets that it needs.
constexpr String span_text(const Node& span, const String& head, const String& body) {
    if (is_for_each(span))
        return String::of(span.quantity.all ? "for every " : "for some ", head, ", ", body);
    if (!span.is_by(ExprKind::constant))
        return String::of("the ", spelling_of(span).words, body, " over ", head);
    const String quantity = quantity_text(span, span.quantity);
    std::string_view words = quantity.view();
    if (!span.is(Type::list)) words.remove_suffix(std::string_view{"of "}.size());
    if (span.is(Type::truth) && span.quantity.most == 0) words = "no ";
    return String::of(words, head, takes_plural(span, span.quantity) ? " are" : " is",
                      " such that ", body);
}

/// The "x" of "x is one of the ages".
constexpr NodeId value_sought(const PlainForm& plain, const Node& membership) {
    const Node& test = plain[membership.left];
    const Person member = plain[plain.variable_of(membership)].who;
    return plain[test.right].is(NodeKind::variable) && plain[test.right].who == member ? test.left
                                                                                       : test.right;
}

/// Whether a test compares how many possibilities someone has with a number.
constexpr bool is_count_of_possibilities(const PlainForm& plain, const Test& test) {
    return plain[test.subject].is(NodeKind::knowledge) && exists(test.other) && !test.negated &&
           !test.is(ExprKind::multiple) && plain[test.other].is(ExprKind::constant) &&
           plain[test.other].name == absent;
}

/// The words that put a bound on a count.
constexpr const char* count_relation_of(const Test& test) {
    if (test.is(ExprKind::equal)) return "exactly ";
    if (test.is(ExprKind::at_most)) return relation_of(test);
    return test.reversed ? "more than " : "fewer than ";
}

/// "at least 2 possibilities".
constexpr String possibilities_text(const PlainForm& plain, const Test& test) {
    const Number count = plain[test.other].value;
    return String::of(count_relation_of(test), count,
                      count == 1 ? " possibility" : " possibilities");
}

/// What comes between the people of a supposed step and the rest of it.
constexpr const char* supposed_verb(StepKind kind) {
    const StepTraits traits = script::traits_of(kind);
    if (traits.asserts) return traits.is_speech ? " said that " : " were announced that ";
    return traits.drops_worlds ? " revealed " : " were told ";
}

/// "believes", "wouldn't say".
constexpr const char* attitude_verb(const Node& it, bool negated, bool plural) {
    if (it.is(ClaimKind::could_say)) return negated ? "couldn't say" : "could say";
    if (it.is(ClaimKind::would_say)) return negated ? "wouldn't say" : "would say";
    if (negated) return plural ? "don't believe" : "doesn't believe";
    return plural ? "believe" : "believes";
}

}  // namespace cheryl::detail::meaning
