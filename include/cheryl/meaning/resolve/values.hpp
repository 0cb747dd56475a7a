// Names, arithmetic and lists, and the rule that any value begins at.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId whole_world(PlainForm& plain, Range source) {
    List<NodeId> all;
    for (Index i = 0; i < plain.recipe.shown_fields(); ++i)
        all.push(field_node(plain, i, plain.recipe.fields[i].name));
    const NodeId id = tuple(plain, all, source);
    plain.nodes[Index(id)].whole = true;
    return id;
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

}  // namespace cheryl::detail::meaning
