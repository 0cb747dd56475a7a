// Cards and hands, as a claim names them.
#pragma once

#include <cheryl/meaning/resolve.hpp>
#include <cheryl/recipe/describe.hpp>

namespace cheryl::detail::meaning {

/// The bit for one more card of this name or number, in a set that has `held`.
constexpr Number next_such_card(Context& c, const Part& part, Number held) {
    const Index entry = part.is(Form::number) ? number_as_word(c.plain, part.value) : part.name;
    Number spare = 0;
    for (const Recipe::Card& it : c.plain.recipe.deck)
        if (it.word == entry) spare |= it.bits & ~held;
    if (spare == 0)
        c.plain.fail(part.source, "the deck has no {} {this}", held == 0 ? "card" : "further");
    return spare & -spare;  // its lowest bit
}

constexpr NodeId card(Context& c, PartId id) {
    const Part& part = c[id];
    const bool is_named = part.is(Form::number) ||
                          (part.is(Form::name) &&
                           (part.name == absent || (c.plain.entry(part.name).field == absent &&
                                                    c.plain.entry(part.name).alias == absent)));
    if (is_named) return constant(c.plain, next_such_card(c, part, 0), part.source);
    return operation(c.plain, ExprKind::card, Type::number, as_number(c.plain, resolve(c, id)),
                     none, part.source);
}

constexpr NodeId hand(Context& c, PartId id) {
    const Part& part = c[id];
    Number cards = part.is(Form::cards) ? 0 : next_such_card(c, part, 0);
    for (PartId one = part.left; exists(one); one = c[one].next)
        cards |= next_such_card(c, c[one], cards);
    const Index entry = c.plain.glossary.find(recipe::hand_text(c.plain.recipe, cards).view());
    if (entry == absent || (c.plain.entry(entry).value_of & c.plain.glossary.hands) == 0)
        c.plain.fail(part.source, "nobody is dealt as many cards as {this} has");
    return constant(c.plain, entry, part.source, Type::word);
}

}  // namespace cheryl::detail::meaning
