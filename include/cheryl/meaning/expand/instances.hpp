// The claims that a count goes through, written out one by one.
//
// Knowledge reaches into other worlds, so no loop within one world can hold it. A span with
// knowledge inside has an instance for each member that its list could have, which counts only
// where it has.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

/// The bounds of a value that a span with knowledge must go through.
constexpr recipe::Interval cases_between(Expansion& x, Index low, Index high, Range source) {
    const recipe::Interval all{recipe::bounds_in_any_world(x.recipe, low).low,
                               recipe::bounds_in_any_world(x.recipe, high).high};
    if (all.high - all.low >= limit::cases || all.high == recipe::endless ||
        all.low == -recipe::endless)
        x.plain.fail(source,
                     "{this} may have more than the limit of {} different numbers, for a range or "
                     "a list with knowledge inside; give it fixed ends",
                     limit::cases);
    return x.plain.ok() ? all : recipe::Interval{1, 0};
}

constexpr Binding bound_to(Expansion& x, const Node& variable, Number value) {
    const String name = recipe::value_text(x.recipe, variable.type, value);
    return {variable.who, value, add_constant(x.recipe, value, variable.type), absent,
            stored(x, String::of(value < 0 ? "(" : "", name, value < 0 ? ")" : ""))};
}

constexpr List<Instance> instances_in_range(Expansion& x, const Node& list, const Node& variable) {
    Recipe& recipe = x.recipe;
    const Index low = expr(x, list.left);
    const Index high = expr(x, list.right);
    const auto is_constant = [&](Index end) {
        const recipe::Interval bounds = recipe::bounds_in_any_world(recipe, end);
        return bounds.low == bounds.high && recipe.exprs[end].fields == 0;
    };
    const bool varies = !is_constant(low) || !is_constant(high);
    String ends;
    if (varies) spell_ends(x, ends << " is", list);
    List<Instance> all;
    const recipe::Interval cases = cases_between(x, low, high, list.source);
    for (Number value = cases.low; value <= cases.high; ++value) {
        Instance it{none, bound_to(x, variable, value)};
        const Index item = it.binding.item;
        it.binding.place = add_operation(recipe, ExprKind::subtract, item, low, list.source);
        if (varies) {
            it.weight =
                add_test(recipe, ExprKind::both, add_test(recipe, ExprKind::at_most, low, item),
                         add_test(recipe, ExprKind::at_most, item, high));
            it.weight_name = stored(x, String::of(value, ends));
        }
        all.push(it);
    }
    return all;
}

constexpr List<Instance> instances_by_digit(Expansion& x, NodeId list, const Node& variable) {
    constexpr const char* places[] = {"units", "tens", "hundreds", "thousands"};
    Recipe& recipe = x.recipe;
    String number;
    spell_operand(x, number, x.plain[list].left, Hold::atom);
    const Index size = size_expr(x, list);
    const recipe::Interval sizes = recipe::bounds_in_any_world(recipe, size);
    List<Instance> all;
    for (Number i = 0; i < sizes.high; ++i) {
        const Index place = add_constant(recipe, i);
        String name = String::of("the ");
        if (i < 4)
            name << places[i];
        else
            name << "10^" << i;
        Instance it{none,
                    {variable.who, i, member_expr(x, list, place), place,
                     stored(x, name << " digit of " << number)}};
        if (sizes.low < sizes.high) {
            it.weight = add_test(recipe, ExprKind::less, place, size);
            it.weight_name =
                stored(x, String::of(number, " has at least ",
                                     counted(static_cast<Index>(i) + 1, "digit", "digits")));
        }
        all.push(it);
    }
    return all;
}

/// How many members of a list have a value.
constexpr Index multiplicity(Expansion& x, NodeId list, const Binding& of) {
    Recipe& recipe = x.recipe;
    const Node& it = x.plain[list];
    if (it.is(NodeKind::rest)) {
        const Index same =
            add_test(recipe, ExprKind::equal, binding_of(x, it.who, it.source).item, of.item);
        return add_operation(recipe, ExprKind::subtract, multiplicity(x, it.left, of), same);
    }
    if (is_of_crowd(x.plain, list))
        return tally_but(x, x.plain.entry(of.value).field, it.except, it.source);
    const Index counter = add_counter(recipe);
    Index member = member_expr(x, list, counter);
    if (recipe.exprs[of.item].is(Type::number)) member = number_expr(recipe, member);
    return add_loop(recipe, ExprKind::add, counter, size_expr(x, list),
                    add_test(recipe, ExprKind::equal, member, of.item), it.source);
}

/// The values that a member of a list could have.
constexpr List<Number> candidates(Expansion& x, NodeId list, const Node& variable) {
    while (x.plain[list].is(NodeKind::rest)) list = x.plain[list].left;
    List<Number> values;
    if (is_of_crowd(x.plain, list)) {
        for (Index tally = 0; tally < x.recipe.crowd; ++tally)
            values.push(value_tallied_by(x.plain, tally));
    } else if (variable.is(Type::word)) {
        for (const Recipe::Card& card : x.recipe.deck) values.push(card.word);
    } else {
        const Index member = number_expr(x.recipe, member_expr(x, list, add_counter(x.recipe)));
        const recipe::Interval cases = cases_between(x, member, member, x.plain[list].source);
        for (Number value = cases.low; value <= cases.high; ++value) values.push(value);
    }
    return values;
}

/// "how many of the ages are 3", or that less the members that are already taken.
constexpr String multiplicity_name(Expansion& x, NodeId list, const Binding& of) {
    Index taken = 0;
    for (; x.plain[list].is(NodeKind::rest); list = x.plain[list].left)
        if (binding_of(x, x.plain[list].who, x.plain[list].source).value == of.value) ++taken;
    String name = String::of("how many of ");
    spell(x, name, list);
    name << " are " << x.recipe.words(of.name);
    if (taken == 0) return name;
    return String::of('(', name, ") - ", taken);
}

constexpr List<Instance> instances_by_value(Expansion& x, NodeId list, const Node& variable) {
    List<Instance> all;
    for (const List<Number> values = candidates(x, list, variable); const Number value : values) {
        const Binding binding = bound_to(x, variable, value);
        all.push({none, binding, multiplicity(x, list, binding),
                  stored(x, multiplicity_name(x, list, binding))});
    }
    return all;
}

constexpr List<Instance> instances_by_item(Expansion& x, NodeId list, const Node& variable) {
    List<Index> items;
    List<Range> names;
    item_exprs(x, list, items);
    item_names(x, list, names);
    List<Instance> all;
    for (Index i = 0; i < items.size() && x.plain.ok(); ++i)
        all.push({none,
                  {variable.who, i,
                   variable.is(Type::number) ? number_expr(x.recipe, items[i]) : items[i],
                   add_constant(x.recipe, i), names[i]}});
    return all;
}

/// "The digits of x and the digits of y".
constexpr List<Instance> instances_of_joined_digits(Expansion& x, NodeId list,
                                                    const Node& variable) {
    List<Instance> all;
    const Range numbers = x.plain[x.plain[list].left].parts;
    for (Index i = numbers.begin; i < numbers.end; ++i) {
        for (const List<Instance> own = instances_by_digit(x, x.plain.parts[i], variable);
             Instance it : own) {
            it.binding.value = all.size();
            it.binding.place = absent;
            all.push(it);
        }
    }
    return all;
}

/// Digits are told apart by their places, as are the numbers of a range, and the rest of either.
constexpr bool has_places(const PlainForm& plain, NodeId list) {
    if (plain[list].is(NodeKind::rest)) return has_places(plain, plain[list].left);
    return plain[list].is(NodeKind::digits) || plain[list].is(NodeKind::numbers) ||
           is_joined_digits(plain, list);
}

constexpr List<Instance> instances_of_list(Expansion& x, NodeId list, const Node& variable) {
    const Node& it = x.plain[list];
    if (is_fixed(x.plain, list)) return instances_by_item(x, list, variable);
    if (it.is(NodeKind::numbers)) return instances_in_range(x, it, variable);
    if (it.is(NodeKind::digits)) return instances_by_digit(x, list, variable);
    if (is_joined_digits(x.plain, list)) return instances_of_joined_digits(x, list, variable);
    if (!has_places(x.plain, list)) return instances_by_value(x, list, variable);
    // What remains is the rest of a list that has places.
    const Number gone = meant_by(x, it.who, it.source);
    List<Instance> rest;
    for (const List<Instance> all = instances_of_list(x, it.left, variable); Instance one : all) {
        one.binding.place = absent;
        if (one.binding.value != gone) rest.push(one);
    }
    return rest;
}

constexpr List<Instance> instances_of_span(Expansion& x, const Node& span) {
    const NodeId list = x.plain.list_of(span);
    if (!x.plain[list].plain && (!x.plain[span.left].plain || span.is(Type::list)))
        x.plain.fail(
            x.plain[list].source,
            "{this} depends on knowledge, so no more knowledge can be said of its members");
    List<Instance> all;
    if (x.plain.ok()) all = instances_of_list(x, list, x.plain[x.plain.variable_of(span)]);
    for (Index i = 0; i < all.size(); ++i) all[i].claim = span.left;
    return all;
}

constexpr List<Instance> instances(Expansion& x, const Node& node) {
    if (node.is(NodeKind::span)) return instances_of_span(x, node);
    List<Instance> all;
    if (x.plain.is_crowd() && node.is(NodeKind::people)) x.plain.fail(node.source, singles_out);
    for (Index i = node.parts.begin; i < node.parts.end; ++i) all.push({x.plain.parts[i]});
    for (Index i = node.group.begin; i < node.group.end; ++i) {
        const Person listed = x.plain.groups[i];
        const Person who = meant_by(x, listed, node.source);
        // Ben counts once in "I and Ben", when he is the speaker.
        if (who != listed && x.plain.people(node.group).contains(who)) continue;
        if (who != meant_by(x, node.except, node.source)) all.push({node.left, {node.who, who}});
    }
    return all;
}

}  // namespace cheryl::detail::meaning
