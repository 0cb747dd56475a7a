// From the plain form's values and facts to expressions.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

constexpr Index fold_exprs(Recipe& recipe, ExprKind kind, const List<Index>& parts, Number empty,
                           Type type, Range source) {
    if (parts.empty()) return add_constant(recipe, empty, type);
    return balanced(parts, {0, parts.size()}, [&](Index a, Index b) {
        return add_operation(recipe, kind, a, b, source, type);
    });
}

constexpr Index sum_expr(Recipe& recipe, const List<Index>& terms) {
    return fold_exprs(recipe, ExprKind::add, terms, 0, Type::number);
}

constexpr Index number_expr(Recipe& recipe, Index it) {
    return recipe.exprs[it].is(Type::word) ? add_operation(recipe, ExprKind::face, it, absent) : it;
}

/// What an instance comes to if it is there so many times, which may be none.
constexpr Index weighed(Recipe& recipe, const Node& node, Index weight, Index each) {
    const Index is_there = add_is_positive(recipe, weight);
    if (node.quantity.all) return add_test(recipe, ExprKind::implies, is_there, each);
    if (node.is(Type::truth) && node.quantity.is_some())
        return add_test(recipe, ExprKind::both, is_there, each);
    if (node.is_by(ExprKind::multiply))
        return add_choice(recipe, is_there,
                          add_operation(recipe, ExprKind::power, each, weight, node.source),
                          add_constant(recipe, 1));
    return add_choice(recipe, is_there,
                      add_operation(recipe, ExprKind::multiply, weight, each, node.source),
                      add_constant(recipe, 0));
}

/// What is counted of one instance. For "all", that is whether it is no exception.
constexpr Index instance_expr(Expansion& x, const Node& node, const Instance& it) {
    x.bindings.push(it.binding);
    const Index fits = exists(node.right) ? expr(x, node.right) : absent;
    const bool needs_guard = it.weight != absent && !x.plain[it.claim].plain;
    const Index holds = guarded_expr(x, it.claim, needs_guard ? presence_claim(x, it) : absent);
    x.bindings.shrink_to(x.bindings.size() - 1);
    if (it.weight != absent) return weighed(x.recipe, node, it.weight, holds);
    if (fits == absent) return holds;
    return add_test(x.recipe, node.quantity.all ? ExprKind::implies : ExprKind::both, fits, holds);
}

constexpr Index choice_expr(Expansion& x, const Node& node) {
    const NodeId test = x.plain.parts[node.parts.begin];
    const Index condition = expr(x, test);
    const Index holds = !node.plain && x.plain[test].plain ? script_claim(x, test) : absent;
    const Index if_so = guarded_expr(x, node.left, holds);
    const Index fails = holds == absent ? absent : join(x, ClaimKind::negation, holds);
    return add_choice(x.recipe, condition, if_so, guarded_expr(x, node.right, fails));
}

/// The count itself, with the node for its source, or whether it is as many as are wanted.
constexpr Index result_of_count(Recipe& recipe, const Node& node, Quantity wanted, Index count) {
    if (node.is(Type::number))
        return add_operation(recipe, ExprKind::add, count, add_constant(recipe, 0), node.source);
    if (wanted.most == absent)
        return add_test(recipe, ExprKind::at_most, add_constant(recipe, wanted.least), count,
                        node.source);
    return add_test(recipe, wanted.least == wanted.most ? ExprKind::equal : ExprKind::at_most,
                    count, add_constant(recipe, wanted.most), node.source);
}

/// How a node joins what it has of each instance.
constexpr ExprKind joint_for(const Node& node) {
    if (!node.is(Type::truth)) return node.is_by(ExprKind::constant) ? ExprKind::add : node.op;
    if (node.quantity.all) return ExprKind::both;
    return node.quantity.is_some() ? ExprKind::either : ExprKind::add;
}

/// A plain span is a loop, unless its members are fixed. A search narrows its bounds by those that
/// are written out, so there a short range is too.
constexpr bool is_a_loop(Expansion& x, const Node& span) {
    if (!span.is(NodeKind::span) || !x.plain[span.left].plain) return false;
    const NodeId list = x.plain.list_of(span);
    if (is_of_crowd(x.plain, list)) return false;
    if (!exists(x.plain.search) || !x.plain[list].is(NodeKind::numbers))
        return !is_fixed(x.plain, list);
    const Index size = size_expr(x, list);
    if (x.recipe.exprs[size].fields != 0) return true;
    const recipe::Interval bounds = recipe::bounds_in_any_world(x.recipe, size);
    return bounds.low != bounds.high || bounds.high > limit::cases;
}

constexpr Index loop_expr(Expansion& x, const Node& span) {
    const Node& variable = x.plain[x.plain.variable_of(span)];
    const NodeId list = x.plain.list_of(span);
    const Index counter = add_counter(x.recipe);
    Index member = member_expr(x, list, counter);
    if (variable.is(Type::number)) member = number_expr(x.recipe, member);
    const Index each = instance_expr(x, span, {span.left, {variable.who, 0, member, counter}});
    return add_loop(x.recipe, joint_for(span), counter, size_expr(x, list), each, span.source);
}

/// The largest, say, of those that are there. Where none is, it is an error, as it is of any empty
/// list.
constexpr Index extreme_of_weighed(Expansion& x, const Node& node, const List<Instance>& all) {
    Recipe& recipe = x.recipe;
    // `any_value` is that of some instance that is there, and stands in for those that are not.
    // It begins as a loop of no turns, which is the error.
    Index any_value = add_loop(recipe, node.op, add_counter(recipe), add_constant(recipe, 0),
                               add_constant(recipe, 0), node.source);
    List<Index> values;
    List<Index> present;
    for (const Instance& it : all) {
        values.push(instance_expr(x, node, {it.claim, it.binding}));
        present.push(add_is_positive(recipe, it.weight));
        any_value = add_choice(recipe, present.back(), values.back(), any_value);
    }
    for (Index i = 0; i < values.size(); ++i)
        values[i] = add_choice(recipe, present[i], values[i], any_value);
    return values.empty() ? any_value
                          : fold_exprs(recipe, node.op, values, 0, Type::number, node.source);
}

constexpr Index joined_instances(Expansion& x, const Node& node) {
    const ExprKind joint = joint_for(node);
    const List<Instance> all = instances(x, node);
    const bool has_start =
        joint == ExprKind::add || joint == ExprKind::multiply || node.is(Type::truth);
    if (!has_start && (all.empty() || all[0].weight != absent))
        return extreme_of_weighed(x, node, all);
    List<Index> parts;
    for (const Instance& it : all)
        if (x.plain.ok()) parts.push(instance_expr(x, node, it));
    const bool is_test = joint == ExprKind::both || joint == ExprKind::either;
    return fold_exprs(x.recipe, joint, parts,
                      joint == ExprKind::both || joint == ExprKind::multiply ? 1 : 0,
                      is_test ? Type::truth : Type::number, node.source);
}

/// "How many people know" is one measure, however many they are.
constexpr Index counted_claims(Expansion& x, const Node& node) {
    if (x.plain.is_crowd() && node.is(NodeKind::people)) return headcount_expr(x, node);
    const ClaimKind tense = std::exchange(x.measure_tense, ClaimKind::fact);
    const bool reads_past = std::exchange(x.reads_past, false);
    List<Index> parts;
    for (const List<Instance> all = instances(x, node); const Instance& it : all)
        parts.push(instance_claim(x, node, it));
    x.measure_tense = tense;
    x.reads_past = reads_past;
    return measure_expr(x, count_of(x, parts, 0, absent), Type::number);
}

constexpr Index count_expr(Expansion& x, const Node& node) {
    if (node.is(Type::list))
        x.plain.fail(
            node.source,
            "{this} can be known or told, and nothing more; to count them, write 'how many'");
    if (!node.plain && !node.is(NodeKind::span) && node.is(Type::number))
        return counted_claims(x, node);
    if (x.plain.is_crowd() && node.is(NodeKind::people))
        return result_of_count(x.recipe, node, wanted_of_crowd(node), tally_expr(x, node));
    const Index joined = is_a_loop(x, node) ? loop_expr(x, node) : joined_instances(x, node);
    return joint_for(node) == ExprKind::add ? result_of_count(x.recipe, node, node.quantity, joined)
                                            : joined;
}

constexpr Index thing_expr(Expansion& x, const Node& node) {
    const Person owner = meant_by(x, node.who, node.source);
    if (owner >= those_with) return add_constant(x.recipe, owner - those_with, Type::word);
    if (x.plain.is_crowd() && owner != x.member) x.plain.fail(node.source, singles_out);
    const NodeId found = x.plain.possession(x.plain.is_crowd() ? no_one : owner, node.noun);
    if (!exists(found) && x.plain.ok())
        x.plain.fail(node.source, "{} has no {}", quoted(x.plain.spelling(owner)),
                     x.plain.spelling(node.noun));
    return expr(x, found);
}

/// A value that is about the past leaves its tense to each measure and each field in it.
constexpr Index past_expr(Expansion& x, const Node& node) {
    check_tense(x, node);
    const bool is_plain = node.plain && !x.reads_past;  // and so the same in any tense
    if (x.tense != ClaimKind::fact && !is_plain) return expr(x, node.left);
    const ClaimKind tense = std::exchange(x.tense, node.knowing);
    const ClaimKind measure_tense = std::exchange(x.measure_tense, node.knowing);
    x.reads_past = x.recipe.changing != 0;
    const Index made = expr(x, node.left);
    x.tense = tense;
    x.measure_tense = measure_tense;
    x.reads_past = false;
    return made;
}

/// A row has the values that it began with, and the engine gives it the present ones.
constexpr Index past_field(Expansion& x, const Node& field) {
    if (x.tense != ClaimKind::at_first) x.plain.fail(field.source, only_from_the_start);
    return add_expr(x.recipe,
                    {ExprKind::first_field, field.type, absent, absent, field.value, field.source});
}

constexpr Index unfolded_expr(Expansion& x, NodeId id) {
    const Node& node = x.plain[id];
    switch (node.kind) {
        case NodeKind::operation: {
            if (x.reads_past && node.is(ExprKind::field) && can_change(x.plain, id))
                return past_field(x, node);
            const Index left = exists(node.left) ? expr(x, node.left) : absent;
            const Index right = exists(node.right) ? expr(x, node.right) : absent;
            return add_expr(x.recipe, {node.op, node.type, left, right, node.value, node.source});
        }
        case NodeKind::variable: return binding_of(x, node.who, node.source).item;
        case NodeKind::thing: return thing_expr(x, node);
        case NodeKind::choice: return choice_expr(x, node);
        case NodeKind::size: return size_expr(x, node.left);
        case NodeKind::fold: return fold_expr(x, node);
        case NodeKind::past: return past_expr(x, node);
        case NodeKind::knowledge: return measure_of(x, id);
        default: return count_expr(x, node);
    }
}

constexpr Index expr(Expansion& x, NodeId id) {
    if (!x.plain.ok()) return add_constant(x.recipe, 0);
    if (x.exprs[Index(id)] != 0 && !x.reads_past) return x.exprs[Index(id)] - 1;
    const Node& node = x.plain[id];
    const Index made =
        !node.plain && node.is(Type::truth) ? measure_of(x, id) : unfolded_expr(x, id);
    if (!x.plain.ok()) return add_constant(x.recipe, 0);
    if (x.recipe.exprs.size() > x.plain.nodes.size() + limit::parts ||
        x.recipe.exprs[made].cost > 100 * limit::parts)
        x.plain.fail(node.source, too_many_parts, limit::parts);
    if (!node.open && node.plain && !x.reads_past) x.exprs[Index(id)] = made + 1;
    return made;
}

}  // namespace cheryl::detail::meaning
