// The values and worlds of a puzzle file, as text.
#pragma once

#include <cheryl/recipe/calendar.hpp>
#include <cheryl/recipe/evaluate.hpp>
#include <cheryl/support/unicode.hpp>

namespace cheryl::detail::recipe {

/// "(2, 2, 9)". A list of one member, or of none, has its brackets too.
constexpr String bag_text(const Bag& bag) {
    String text = String::of('(');
    for (Index i = 0; i < bag.count; ++i) text << (i > 0 ? ", " : "") << bag[i];
    return text << ')';
}

constexpr String value_text(const Recipe& recipe, Type type, Number value) {
    switch (type) {
        case Type::bag: return bag_text(unpacked(value));
        case Type::month: return String::of(english_months[value - 1]);
        case Type::word:
            return String::of(recipe.words(recipe.lexicon[static_cast<Index>(value)].spelling));
        case Type::truth: return String::of(value != 0 ? "true" : "false");
        default: return String::of(value);
    }
}

/// "(0, 1, 2)", or "6" for one card.
constexpr String hand_text(const Recipe& recipe, Number cards) {
    String text;
    for (const Recipe::Card& card : recipe.deck)
        for (Number held = cards & card.bits; held != 0; held &= held - 1)
            text << (text.empty() ? "" : ", ") << recipe.spelling(card.word);
    if ((cards & (cards - 1)) == 0) return text;  // it has one bit at most
    return String::of('(', text, ')');
}

/// "x = 4, y = 13", for the first `count` fields.
constexpr String fields_text(const Recipe& recipe, const Number* world, Index count) {
    String text;
    for (Index i = 0; i < count; ++i)
        text << (i > 0 ? ", " : "") << recipe.words(recipe.fields[i].name) << " = "
             << value_text(recipe, recipe.fields[i].type, world[i]);
    return text;
}

/// "a", or "(a, b)".
constexpr String tuple_text(Index count, const auto& item) {
    String text = String::of(count > 1 ? "(" : "");
    for (Index i = 0; i < count; ++i) text << (i > 0 ? ", " : "") << item(i);
    text << (count > 1 ? ")" : "");
    return text;
}

/// "July 16", "70" or "(4, 13)".
constexpr String world_text(const Recipe& recipe, const Number* world) {
    const Index count = recipe.shown_fields();
    if (recipe.is_dates())
        return WrittenDate{static_cast<int>(world[0]), world[1], count > 2 ? world[2] : no_year}
            .text();
    return tuple_text(count,
                      [&](Index i) { return value_text(recipe, recipe.fields[i].type, world[i]); });
}

/// "a is 1", "the month is July", or in a crowd "60 are muddy".
constexpr String term_text(const Recipe& recipe, const Recipe::Term& term) {
    const Recipe::Field& field = recipe.fields[term.field];
    const std::string_view name = recipe.words(field.name);
    if (recipe.crowd != absent)
        return String::of(term.value, term.value == 1 ? " is " : " are ", name);
    const bool of_date =
        term.field >= recipe.date_fields.begin && term.field < recipe.date_fields.end;
    return String::of(of_date ? "the " : "", name, " is ",
                      value_text(recipe, field.type, term.value));
}

/// One of the stated answers, as a clause.
constexpr String answer_text(const Recipe& recipe, Index number) {
    const Recipe::Answer& it = recipe.stated[number];
    String text = String::of(recipe.words(it.words));
    for (Index i = 0; i < it.terms.size(); ++i)
        text << separator(i, it.terms.size())
             << term_text(recipe, recipe.terms[it.terms.begin + i]);
    return text;
}

/// What went wrong, in a world of which `count` fields have values.
constexpr String trouble_text(const Recipe& recipe, const Evaluator& evaluator, const Number* world,
                              Index count) {
    using enum Evaluator::Trouble;
    String text = quoted(recipe.words(recipe.exprs[evaluator.troubled_expr].source));
    switch (evaluator.trouble) {
        case overflow: text << " overflows 64 bits"; break;
        case zero_divisor: text << " divides by zero"; break;
        case empty: text << " has no values to choose from"; break;
        case long_range:
            text << " has more than the limit of " << limit::span << " numbers in its range";
            break;
        case long_work:
            return text << " takes more than the limit of " << limit::turns
                        << " turns of its ranges";
        default: text << " is not a whole number";
    }
    if (count > 0) text << " when " << fields_text(recipe, world, count);
    if (evaluator.trouble == inexact && recipe.exprs[evaluator.troubled_expr].is(ExprKind::divide))
        text << "; 'div' rounds down";
    return text;
}

}  // namespace cheryl::detail::recipe
