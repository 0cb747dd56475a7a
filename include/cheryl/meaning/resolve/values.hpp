// Names, arithmetic, people's things, and cards.
#pragma once

#include <cheryl/meaning/resolve.hpp>
#include <cheryl/recipe/describe.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId whole_world(PlainForm& plain, Range source) {
    List<NodeId> all;
    for (Index i = 0; i < plain.recipe.shown_fields(); ++i)
        all.push(field_node(plain, i, plain.recipe.fields[i].name));
    const NodeId id = tuple(plain, all, source);
    plain.nodes[Index(id)].whole = true;
    return id;
}

constexpr NodeId thing(PlainForm& plain, Person owner, Index noun, Range source) {
    Node node{.kind = NodeKind::thing,
              .type = Type::number,
              .source = source,
              .who = owner,
              .noun = noun};
    for (const Possession& it : plain.possessions) {
        if (it.noun != noun || (owner >= 0 && it.owner != owner)) continue;
        const Node& meant = plain[it.node];
        node.type = meant.type;
        node.fields |= meant.fields;
        node.size += meant.size;
        if (meant.height > node.height) node.height = meant.height;
    }
    if (node.size == 1 && plain.ok())  // no possession has added to it
        plain.fail(source,
                   "{this} has no meaning; give it one with a line such as \"{}'s {} is {field}.\"",
                   owner >= 0 ? plain.spelling(owner) : "{agent}", plain.spelling(noun));
    return add(plain, node);
}

constexpr NodeId things(PlainForm& plain, Index noun, Person except, Range source) {
    return add(plain, {.kind = NodeKind::things,
                       .type = Type::list,
                       .source = source,
                       .except = except,
                       .noun = noun});
}

constexpr Index only_noun(PlainForm& plain, Range source) {
    if (plain.possessions.empty())
        plain.fail(source,
                   "{this} has no meaning, as nobody owns anything; write a line such as "
                   "\"{agent}'s number is {field}.\" for each person");
    for (const Possession& it : plain.possessions)
        if (it.noun != plain.possessions[0].noun)
            plain.fail(source,
                       "{this} could be more than one thing; name it, as in \"{agent}'s {}\"",
                       plain.spelling(it.noun));
    return plain.ok() ? plain.possessions[0].noun : 0;
}

/// A field, an alias, or else a bare word. It is terse, as every name in a file comes here.
constexpr NodeId named_value(Context& c, const Part& part) {
    const Entry it = part.name == absent ? Entry{} : c.plain.entry(part.name);
    const NodeId found = it.field != absent ? field_node(c.plain, it.field, part.source)
                         : it.alias != absent
                             ? renamed(c.plain, c.plain.aliases[it.alias], part.source)
                             : constant(c.plain, part.value, part.source, Type::name);
    c.written(found).name = part.name;
    return found;
}

/// "The date" is every field, even where a date is only some of them.
constexpr NodeId whole_by_name(Context& c, const Part& part) {
    if (part.is(Sort::value)) return field_node(c.plain, 0, part.source);
    const NodeId all = whole_world(c.plain, part.source);
    c.written(all).in_full = part.has(with::whole);
    const Recipe& recipe = c.plain.recipe;
    const bool by_date = part.has(with::date) && !recipe.date_fields.empty();
    List<NodeId> named;
    for (Index i = 0; i < recipe.shown_fields(); ++i) {
        const NodeId field = c.plain.parts[c[all].parts.begin + i];
        const bool is_number =
            c[field].is(Type::number) || (c.plain.hands_of_one_number & bit(i)) != 0;
        if (by_date ? recipe.date_fields.begin <= i && i < recipe.date_fields.end
                    : is_number || !part.has(with::numbers))
            named.push(field);
    }
    if (named.size() == recipe.shown_fields() ||
        !c.plain.forks(part.source,
                       "{this} is read as every field; write 'the whole answer' for that, or name "
                       "the fields that are meant"))
        return all;
    if (named.empty()) c.plain.fail(part.source, "no field is a number");
    return tuple(c.plain, named, part.source);
}

/// In "Ann's hat is the same as mine", it is the noun that the line has, if it has just one.
constexpr Index noun_left_out(Context& c, const Part& part) {
    Index noun = absent;
    for (const Part& it : c.line->parts) {
        if (!it.is(Form::possession) || it.name == absent || it.name == noun) continue;
        if (noun != absent) return only_noun(c.plain, part.source);
        noun = it.name;
    }
    return noun != absent ? noun : only_noun(c.plain, part.source);
}

constexpr NodeId other_things(Context& c, const Part& part) {
    const NodeId all = things(c.plain, part.name, owner_left_out(c, part), part.source);
    if (part.has(with::mutual) && c.scope.among > 1 &&
        c.scope.among < owners_of(c.plain, part.name).size())
        c.plain.doubt(part.source,
                      "\"each other's\" is read as of all the others, and not only of the people "
                      "named; write \"the others'\" for that, or name each");
    if (part.is(Sort::list)) return all;
    if (c.plain.agents.size() != 2)
        c.plain.fail(part.source, "there is more than one other; write \"the others'\", or a name");
    // "The other's hat" is the one item of that list, and so its least.
    const Node one = c[thing(c.plain, the_speaker, part.name, part.source)];
    const NodeId only = fold_node(c.plain, ExprKind::minimum, one.type, all, part.source);
    c.written(only).fields = one.fields;
    c.written(only).noun = part.name;
    return only;
}

/// "the other two numbers", outside any count: all but those that the subject has or is given.
constexpr NodeId others_than_own(Context& c, const Part& part) {
    if (part.name != absent) return other_things(c, part);
    Person who = c.voice.speaks ? the_speaker : no_one;
    if (c.scope.subjects > 0) who = c.scope.they;
    std::uint64_t own = 0;
    for (const Statement& it : c.plain.statements)
        if (!it.is_step && c.plain.people(it.who).contains(c.named(who)))
            own |= fields_named(c.plain, it.node);
    List<NodeId> rest;
    for (Index i = 0; i < c.plain.recipe.shown_fields(); ++i)
        if ((own & bit(i)) == 0 && c.plain.recipe.fields[i].is_number())
            rest.push(field_node(c.plain, i, c.plain.recipe.fields[i].name));
    if (!part.has(with::numbers) || own == 0 || rest.empty())
        c.plain.fail(part.source, "it is unclear what {this} are; name them, as in '{list}'");
    return rest.size() == 1 ? rest[0] : tuple(c.plain, rest, part.source);
}

constexpr NodeId possessed(Context& c, const Part& part) {
    const Person owner = person(c, part.left);
    const Index noun = part.name != absent ? part.name : noun_left_out(c, part);
    const NodeId read = thing(c.plain, owner, noun, part.source);
    const bool of_several = part.has(with::plural) && noun != c.plain.hand_noun;
    if (c.scope.lists_you && c[part.left].is(Who::you)) {  // "you and Ben know your hats"
        const NodeId of_each = thing(c.plain, c.scope.each, noun, part.source);
        if (of_several || c[part.left].has(with::own)) return of_each;
        if (c.plain.forks(part.source, could_also_mean, read, of_each)) return of_each;
    }
    if (of_several && (owner == the_hearer || (c.scope.among == 1 && owner == c.scope.they)) &&
        c.plain.forks(
            part.source,
            "{this} is read as just {read}; for several, write \"the others'\", or name each",
            read))
        return things(c.plain, noun, owner == the_hearer ? the_speaker : owner, part.source);
    return read;
}

/// "our hats", of just those in the head of the line.
constexpr NodeId things_of_those_present(Context& c, const Part& part) {
    List<Person> owners = c.plain.people(c.voice.speakers);
    if (owners.size() == 1) owners.push(c.voice.hearer);
    List<NodeId> items;
    for (const Person owner : owners) items.push(thing(c.plain, owner, part.name, part.source));
    return tuple(c.plain, items, part.source);
}

constexpr NodeId all_things(Context& c, const Part& part) {
    const NodeId all = things(c.plain, part.name, no_one, part.source);
    doubt_size(c, part.source, part.size, all);
    if (!part.has(with::own)) return all;
    const char* const why =
        "{this} is read as everyone's, {read}; for only some of them, name each";
    if (c.scope.among > 1 && c.scope.among < c.plain.agents.size())
        c.plain.doubt(part.source, why, all);
    else if (c.few_present() > 0 && c.plain.forks(part.source, why, all))
        return things_of_those_present(c, part);
    if (c.scope.in_object && is_bound(c.scope.knower) &&
        exists(c.plain.possession(no_one, part.name)))
        return c.plain.choose(
            part.source, "{this} is read as all of them, {read}; for each their own, write {else}",
            all, thing(c.plain, c.scope.knower, part.name, part.source));
    return all;
}

constexpr NodeId listed(Context& c, const Part& part) {
    List<NodeId> items;
    const bool of_claims = c[part.left].is(Sort::claim);
    const Scope outer = c.scope;
    c.scope.unasserted = true;
    for (PartId id = part.left; exists(id); id = c[id].next) {
        items.push(resolve(c, id));
        if (!of_claims) need_value(c.plain, items.back(), true);
    }
    c.scope = outer;
    const NodeId all = tuple(c.plain, items, part.source);
    return part.has(with::members) ? list_node(c.plain, NodeKind::members, all, none, part.source)
                                   : all;
}

/// "x and y squared".
constexpr bool only_last_is_squared(const Context& c, const Part& list) {
    if (!list.is(Form::list)) return false;
    PartId id = list.left;
    while (exists(c[id].next) && !c[id].is(ExprKind::power)) id = c[id].next;
    return !exists(c[id].next) && c[id].is(ExprKind::power) && c[c[id].right].has(with::postfix);
}

/// "the sum of x and y squared", as `(x + y) ^ 2`.
constexpr NodeId power_of_all(Context& c, const Part& fold, NodeId list) {
    const Range parts = c[list].parts;
    if (parts.empty()) return list;
    const Node last = c[c.plain.parts[parts.end - 1]];
    List<NodeId> items;
    items.append(c.plain.parts.begin() + parts.begin, parts.size() - 1);
    items.push(last.left);
    const NodeId all =
        fold_node(c.plain, fold.op, Type::number, tuple(c.plain, items, fold.source), fold.source);
    return arithmetic(c.plain, ExprKind::power, all, last.right, fold.source);
}

/// "the sum of x and y", "the squares of the numbers".
constexpr NodeId over_list(Context& c, const Part& part) {
    if (c[part.left].is(Form::binding)) return fold_over(c, part);
    NodeId list = resolve(c, part.left);
    if (part.is(Form::fold) || part.is(Sort::list)) list = members_of(c.plain, list);
    need_numbers(c.plain, list);
    if (part.is(Form::fold) && only_last_is_squared(c, c[part.left]) &&
        c.plain.forks(part.source,
                      "in {this}, the power is read as of the last value alone; put brackets "
                      "around that value and its power, or around all before the power"))
        return power_of_all(c, part, list);
    if (part.is(Form::fold)) return fold_node(c.plain, part.op, Type::number, list, part.source);
    const NodeId exponent = resolve(c, part.right);
    if (!c[list].is(Type::list))
        return arithmetic(c.plain, ExprKind::power, list, exponent, part.source);
    return add(c.plain,
               {NodeKind::each_of, Type::list, part.source, list, exponent, ExprKind::power});
}

/// A word or a month that stands alone, as a value of the fields that can be it.
constexpr NodeId word_alone(PlainForm& plain, NodeId id) {
    const Node it = plain[id];
    if (!it.is(Type::name)) return id;
    const std::uint64_t months = plain.fields_with_month[it.value];
    const std::uint64_t words = it.name != absent ? plain.entry(it.name).value_of : 0;
    if (months == 0 && words == 0) return id;
    if (months != 0)
        return add(plain,
                   {.type = Type::month, .source = it.source, .value = it.value, .fields = months});
    return add(plain, {.type = Type::word, .source = it.source, .value = it.name, .fields = words});
}

/// "x if A, else y".
constexpr NodeId choice(Context& c, const Part& part) {
    const PartId test = c[part.left].next;
    Node node{NodeKind::choice, Type::number, part.source,
              word_alone(c.plain, resolve(c, part.left))};
    const Scope outer = c.scope;
    c.scope.unasserted = c.scope.questioned = true;
    const Index place = c.plain.parts.push(claim(c, test));
    node.parts = {place, place + 1};
    c.scope = outer;
    node.right = word_alone(c.plain, resolve(c, c[test].next));
    need_value(c.plain, node.left);
    if (c[node.left].is(Type::number) || c[node.right].is(Type::number)) {
        node.left = as_number(c.plain, node.left);
        node.right = as_number(c.plain, node.right);
    }
    node.type = c[node.left].type;
    need(c.plain, node.right, node.type);
    if (!node.is(Type::number)) node.fields = c[node.left].fields | c[node.right].fields;
    return add(c.plain, node);
}

/// Notes a list, for a later "them" to refer to.
constexpr NodeId noted_list(Context& c, NodeId list) {
    c.so_far.list = list;
    return list;
}

constexpr NodeId value(Context& c, PartId id) {
    const Part& part = c[id];
    switch (part.form) {
        case Form::number: return constant(c.plain, part.value, part.source);
        case Form::name: return named_value(c, part);
        case Form::arithmetic: {
            const NodeId left = resolve(c, part.left);
            return arithmetic(c.plain, part.op, left,
                              exists(part.right) ? resolve(c, part.right) : none, part.source);
        }
        case Form::variable:
            return renamed(c.plain, c.variables[static_cast<Index>(part.value)], part.source);
        case Form::powers:
        case Form::fold: return over_list(c, part);
        case Form::possession: return possessed(c, part);
        case Form::things: return noted_list(c, all_things(c, part));
        case Form::other_things: return other_things(c, part);
        case Form::the_others:
            if (exists(c.scope.others)) return renamed(c.plain, c.scope.others, part.source);
            return others_than_own(c, part);
        case Form::whole: return whole_by_name(c, part);
        case Form::it: return pronoun_it(c, id, false);
        case Form::list: return noted_list(c, listed(c, part));
        case Form::cards: return c.plain.glossary.hands != 0 ? hand(c, id) : bag_of(c, id);
        case Form::digits:
            return list_node(c.plain, NodeKind::digits, as_number(c.plain, resolve(c, part.left)),
                             none, part.source);
        case Form::numbers: {
            const NodeId low = as_number(c.plain, resolve(c, part.left));
            return list_node(c.plain, NodeKind::numbers, low,
                             as_number(c.plain, resolve(c, part.right)), part.source);
        }
        case Form::binding: return members_of(c.plain, resolve(c, part.right));
        case Form::seen: return seen_by(c, part);
        case Form::size:
            return size_of(c, part,
                           exists(part.left)
                               ? resolve(c, part.left)
                               : things(c.plain, c.plain.possessions[0].noun, no_one, part.source));
        case Form::choice: return choice(c, part);
        case Form::possibilities: return possibilities(c, id);
        default: {  // "both numbers"
            const NodeId list = resolve(c, part.left);
            doubt_size(c, part.source, part.size, list);
            return renamed(c.plain, list, part.source);
        }
    }
}

// Cards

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
