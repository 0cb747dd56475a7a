// The lines that give everyone a thing: "each have a hat", a crowd, and a deal of cards.
#pragma once

#include <cheryl/meaning/lines/worlds.hpp>
#include <cheryl/recipe/describe.hpp>

#include <bit>

namespace cheryl::detail::meaning {

constexpr Index add_field_of(PlainForm& plain, Person owner, Index noun, Range line) {
    return add_field(plain, String::of(plain.spelling(owner), "'s ", plain.spelling(noun)), line);
}

/// Makes a field someone's thing.
constexpr NodeId make_possession(PlainForm& plain, Person owner, Index noun, Index field,
                                 Range line) {
    if (!plain.ok()) return refused_node;
    const NodeId node = field_node(plain, field, plain.recipe.fields[field].name);
    add_possession(plain, {owner, noun, node}, line);
    return node;
}

constexpr Index declare_noun(Context& c) {
    if (!c.line->noun.is_marked &&
        english::may_be_condition(c.plain.recipe.words(c.line->noun.source)))
        c.plain.doubt(c.line->noun.source,
                      "{this} is taken as only the name of a thing, and sets no condition; put it "
                      "in quotation marks for that, or write the condition on a 'Given:' line");
    return add_noun(c.plain, *c.line);
}

/// "Ann and Ben each have a hat, one of red, blue."
constexpr void each_has(Context& c, Declaration& it) {
    List<Person> owners;
    for (const english::Name& name : c.line->names) introduce(c.plain, *c.line, name, owners);
    it.who = c.plain.store(owners);
    const Index noun = declare_noun(c);
    const Recipe::Rule rule = domain_rule(c, it);
    for (const Person owner : owners) {
        const Index field = add_field_of(c.plain, owner, noun, it.source);
        fill_field(c.plain, field, it, rule);
        make_possession(c.plain, owner, noun, field, it.source);
    }
}

/// Adds a field for each value, which counts the members who have it. Each goes up to the `rest`
/// that those before it leave. The last takes all of that, or up to `leeway` fewer.
constexpr void add_tally_fields(PlainForm& plain, const List<Item>& values, NodeId rest,
                                NodeId leeway, Range line) {
    for (const Item& value : values) {
        const Index field =
            add_field(plain, entry_for(plain, value), value.source, value.source, Type::number);
        const Index begin = plain.operands.size();
        const bool last = &value == &values.back();
        const NodeId zero = constant(plain, 0, line);
        if (!last) {
            plain.operands.push(zero);
        } else if (plain.crowd_varies) {
            const NodeId fewest = arithmetic(plain, ExprKind::subtract, rest, leeway, line);
            plain.operands.push(arithmetic(plain, ExprKind::maximum, zero, fewest, line));
        }
        plain.operands.push(rest);
        const bool is_settled = last && !plain.crowd_varies;
        plain.recipe.rules.push({.kind = is_settled ? Recipe::Rule::choice : Recipe::Rule::range,
                                 .field = field,
                                 .items = {begin, plain.operands.size()},
                                 .source = line});
        rest = arithmetic(plain, ExprKind::subtract, rest, field_node(plain, field, line), line);
    }
}

/// "A crowd of 100 children each have a face, one of clean, muddy." A world is a tally, and the
/// value that one member has in it.
constexpr void crowd(Context& c, Declaration& it) {
    PlainForm& plain = c.plain;
    const Range line = it.source;
    const List<Item>& values = c.line->items;
    if (!plain.recipe.fields.empty() || !plain.agents.empty())
        plain.fail(line, "a crowd must be all that the puzzle has");
    if (values.size() < 2 || values[0].numeric || values.size() > limit::crowd_values)
        plain.fail(line, "a crowd's things are one of 2 to {} words, as in 'one of clean, muddy'",
                   limit::crowd_values);
    english::Name name = c.line->names[0];
    name.is_marked = true;  // "a crowd of" says so
    List<Person> members;
    const Person member = introduce(plain, *c.line, name, members);
    it.who = plain.store(members);
    const Index noun = declare_noun(c);
    if (!plain.ok()) return;

    const NodeId most = constant(plain, c.line->count, line);
    const NodeId leeway = constant(plain, c.line->count - c.line->fewest, line);
    it.node =
        list_node(plain, NodeKind::numbers, constant(plain, c.line->fewest, line), most, line);
    plain.crowd_varies = c.line->fewest < c.line->count;
    add_tally_fields(plain, values, most, leeway, line);
    const Index field =
        add_field(plain, String::of("their own ", plain.spelling(noun)), line, Type::word);
    begin_rows(plain.recipe, field, 1, line);
    for (const Item& value : values)
        plain.recipe.cells.push(add_value(plain, field, entry_for(plain, value)));
    end_rows(plain.recipe);
    make_possession(plain, member, noun, field, line);
    plain.recipe.crowd = plain.glossary.fields = field;
    plain.recipe.trait = plain.recipe.lexicon[noun].spelling;
    plain.glossary.crowd = static_cast<Index>(member);
    plain.recipe.agents[0] =
        plain.recipe.store(String::of("one of the ", plain.spelling(member)).view());
}

constexpr Number cards_in(Number set) { return std::popcount(static_cast<std::uint64_t>(set)); }

/// Fills the deck, and gives the set of all its cards.
constexpr Number add_deck(PlainForm& plain, const List<Item>& items) {
    List<Index> cards;
    for (const Item& item : items) cards.push(entry_for(plain, item));
    Number all = 0;
    for (Index i = 0; i < cards.size(); ++i) {
        if (cards.index_of(cards[i]) < i) continue;
        const Number before = all;
        for (const Index other : cards)
            if (other == cards[i]) all = all * 2 + 1;  // one more bit
        plain.recipe.deck.push({cards[i], all - before});
    }
    return all;
}

/// How many different hands of a size there are.
constexpr Number count_hands(const Recipe& recipe, Number size) {
    Number ways[limit::cards + 1]{1};
    for (const Recipe::Card& card : recipe.deck)
        for (Number held = size; held > 0; --held)
            for (Number n = 1; n <= held && n <= cards_in(card.bits); ++n)
                ways[held] += ways[held - n];
    return ways[size];
}

/// All the ways to add so many cards to a hand, from one kind of card on. It runs for every hand
/// within one constant, so it spells out its work on bits: `x & -x` is the lowest bit of `x`.
constexpr void add_hands(PlainForm& plain, Index field, Index kind, Number wanted, Number held) {
    const List<Recipe::Card>& deck = plain.recipe.deck;
    if (wanted == 0) {
        const Index entry = intern(plain, recipe::hand_text(plain.recipe, held).view());
        plain.recipe.lexicon[entry].cards = held;
        plain.recipe.cells.push(add_value(plain, field, entry));
        return;
    }
    if (kind == deck.size()) return;
    // The cards of this kind and of those after it.
    const Number ahead =
        (deck.back().bits | (deck.back().bits - 1)) & -(deck[kind].bits & -deck[kind].bits);
    if (cards_in(ahead & ~held) < wanted) return;
    if (const Number spare = deck[kind].bits & ~held; spare != 0)
        add_hands(plain, field, kind, wanted - 1, held | (spare & -spare));
    add_hands(plain, field, kind + 1, wanted, held);
}

constexpr void list_hands(PlainForm& plain, Index field, Number size, Range line) {
    if (count_hands(plain.recipe, size) > limit::hands)
        plain.fail(line, "more than the limit of {} different hands for one player", limit::hands);
    if (!plain.ok()) return;
    plain.recipe.fields[field].type = Type::word;
    plain.glossary.hands |= bit(field);
    if (size > 1) plain.hands_of_several |= bit(field);
    bool numbered = size == 1;
    for (const Recipe::Card& card : plain.recipe.deck) {
        numbered = numbered && plain.recipe.lexicon[card.word].numeric;
        add_value(plain, field, card.word);
    }
    if (numbered) {
        plain.hands_of_one_number |= bit(field);
        plain.mixed_fields |= bit(field);
    }
    begin_rows(plain.recipe, field, 1, line);
    add_hands(plain, field, 0, size, 0);
    end_rows(plain.recipe);
}

/// Makes a noun and its plural mean a hand of cards.
constexpr void call_a_hand(PlainForm& plain, std::string_view noun) {
    const Index one = intern(plain, noun);
    const Index many = intern(plain, english::plural_of(noun).view());
    if (plain.hand_noun == absent) plain.hand_noun = one;
    plain.glossary.entries[one].noun = plain.glossary.entries[many].noun = plain.hand_noun;
    plain.glossary.entries[many].plural = true;
}

/// "Deal 0 to 6: 3 to Ann, 3 to Ben." Each hand is any of its size, and a Given keeps those that
/// the cards left over allow.
constexpr void deal(Context& c, Declaration& it) {
    PlainForm& plain = c.plain;
    const Range line = it.source;
    if (!plain.recipe.deck.empty()) return plain.fail(line, "a file has one deal");
    NodeId undealt = constant(plain, add_deck(plain, c.line->items), line);
    call_a_hand(plain, "hand");
    call_a_hand(plain, "card");
    List<Person> players;
    List<NodeId> shares;
    for (Index i = 0; i < c.line->names.size() && plain.ok(); ++i) {
        const Person player = introduce(plain, *c.line, c.line->names[i], players);
        const Index field = add_field_of(plain, player, plain.hand_noun, line);
        list_hands(plain, field, c.line->shares[i], line);
        const NodeId cards =
            operation(plain, ExprKind::cards, Type::number,
                      make_possession(plain, player, plain.hand_noun, field, line), none, line);
        add_given(plain, operation(plain, ExprKind::within, Type::truth, cards, undealt, line),
                  line);
        undealt = operation(plain, ExprKind::take, Type::number, undealt, cards, line);
        shares.push(constant(plain, c.line->shares[i], line));
    }
    if (plain.hands_of_several == plain.glossary.hands)
        plain.glossary.entries[plain.hand_noun].sort = Sort::list;
    it.who = plain.store(players);
    it.node = tuple(plain, shares, line);
}

}  // namespace cheryl::detail::meaning
