// Counts among the members of a crowd. A world is a tally, and the value that one member has in it.
// Whatever is said must be the same of each member who has that value.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <utility>

namespace cheryl::detail::meaning {

/// The word whose tally is a field.
constexpr Index value_tallied_by(const PlainForm& plain, Index tally) {
    Index entry = 0;
    while (plain.entry(entry).field != tally) ++entry;
    return entry;
}

/// Whether the member has the value that a field tallies.
constexpr Index member_has(Expansion& x, Index tally) {
    const Index own = add_field_value(x.recipe, x.recipe.crowd);
    return add_test(x.recipe, ExprKind::equal, own,
                    add_constant(x.recipe, value_tallied_by(x.plain, tally), Type::word));
}

constexpr Index tally_but(Expansion& x, Index tally, Person except, Range source) {
    const Person who = meant_by(x, except, source);
    const Index many = add_field_value(x.recipe, tally);
    if (who == no_one ||
        (who >= those_with && who - those_with != value_tallied_by(x.plain, tally)))
        return many;
    if (who < those_with && who != x.member) x.plain.fail(source, singles_out);
    return add_operation(x.recipe, ExprKind::subtract, many,
                         who >= those_with ? add_constant(x.recipe, 1) : member_has(x, tally));
}

/// Each value counts as often as its field says. "All" counts the exceptions.
constexpr Index tally_expr(Expansion& x, const Node& node) {
    List<Index> terms;
    for (Index tally = 0; tally < x.recipe.crowd; ++tally) {
        Index holds = instance_expr(
            x, node, {node.left, {node.who, those_with + value_tallied_by(x.plain, tally)}});
        if (node.quantity.all) holds = add_test(x.recipe, ExprKind::negation, holds, absent);
        terms.push(add_operation(x.recipe, ExprKind::multiply,
                                 tally_but(x, tally, node.except, node.source), holds));
    }
    return sum_expr(x.recipe, terms);
}

/// What a node counts of the member `x.member`. For "all", that is whether they are an exception.
constexpr Index counted_of_member(Expansion& x, const Node& node) {
    x.bindings.push({node.who, x.member});
    const Index fits = script_claim(x, node.right);
    Index inner = script_claim(x, node.left);
    if (node.quantity.all) inner = join(x, ClaimKind::negation, inner);
    x.bindings.shrink_to(x.bindings.size() - 1);
    return fits != absent ? join(x, ClaimKind::both, fits, inner) : inner;
}

/// The same of the one whom the node leaves out, or `absent`.
constexpr Index counted_of_exception(Expansion& x, const Node& node) {
    if (node.except == no_one) return absent;
    if (meant_by(x, node.except, node.source) != x.member) x.plain.fail(node.source, singles_out);
    return counted_of_member(x, node);
}

/// The same of any member at all.
constexpr Index counted_of_any(Expansion& x, const Node& node) {
    const Person outer = std::exchange(x.member, another_member(x));
    const Index inner = counted_of_member(x, node);
    x.member = outer;
    return inner;
}

constexpr Index add_headcount(Expansion& x, Index claim, Index least, Index most) {
    return add_claim(x,
                     {.kind = ClaimKind::headcount, .left = claim, .least = least, .most = most});
}

constexpr Quantity wanted_of_crowd(const Node& node) {
    return node.quantity.all ? none_of_them : node.quantity;
}

/// To leave oneself out is to want one more, if one counts oneself.
constexpr Index headcount_claim(Expansion& x, const Node& node) {
    const auto [least, most, all] = wanted_of_crowd(node);
    const Index own = counted_of_exception(x, node);
    const Index each = counted_of_any(x, node);
    if (own == absent) return add_headcount(x, each, least, most);
    const Index with_self =
        join(x, ClaimKind::both, own,
             add_headcount(x, each, least + 1, most == absent ? most : most + 1));
    return join(x, ClaimKind::either, with_self,
                join(x, ClaimKind::both, join(x, ClaimKind::negation, own),
                     add_headcount(x, each, least, most)));
}

constexpr Index headcount_expr(Expansion& x, const Node& node) {
    const ClaimKind tense = std::exchange(x.measure_tense, ClaimKind::fact);
    const Index own = counted_of_exception(x, node);
    const Index all = add_headcount(x, counted_of_any(x, node), 0, absent);
    x.measure_tense = tense;
    const Index count = measure_expr(x, all, Type::number);
    if (own == absent) return count;
    return add_operation(x.recipe, ExprKind::subtract, count, measure_expr(x, own, Type::truth));
}

}  // namespace cheryl::detail::meaning
