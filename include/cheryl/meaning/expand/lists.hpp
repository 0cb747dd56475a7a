// The members of a list, as expressions. Any list has a size, and a member in each place. One that
// is fixed has its items written out as well.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

constexpr bool is_fixed(const PlainForm& plain, NodeId list) {
    const Node& it = plain[list];
    switch (it.kind) {
        case NodeKind::members:
        case NodeKind::digits:
        case NodeKind::numbers: return false;
        case NodeKind::things: return !plain.is_crowd();
        case NodeKind::each_of:
        case NodeKind::rest: return is_fixed(plain, it.left);
        case NodeKind::tuple:
            for (Index i = it.parts.begin; i < it.parts.end; ++i)
                if (!is_fixed(plain, plain.parts[i])) return false;
            return true;
        default: return true;
    }
}

constexpr bool is_of_crowd(const PlainForm& plain, NodeId list) {
    const Node& it = plain[list];
    return it.is(NodeKind::rest) ? is_of_crowd(plain, it.left)
                                 : it.is(NodeKind::things) && plain.is_crowd();
}

/// Whether an agent sees a value by now or, in a claim about the start, did then.
constexpr bool sees(Expansion& x, Index agent, NodeId value) {
    const Index wanted = clue_for(x, expr(x, value));
    if (wanted == absent) return false;
    for (const Script::Telling& it : x.recipe.tellings)
        if (it.sees && it.agent == agent && it.clue == wanted) return true;
    for (const Script::Step& it : x.recipe.steps)
        if (it.sees && it.agent == agent && it.clue == wanted && x.tense != ClaimKind::at_first)
            return true;
    return false;
}

/// A line is written out once, so it cannot follow a sight that comes and goes.
constexpr void need_steady_sight(Expansion& x, const Node& seen) {
    const List<Statement>& lines = x.plain.statements;
    Index loop_end = 0;
    for (Index i = 0; i < lines.size(); ++i) {
        const Statement& it = lines[i];
        if (it.traits().is_loop && it.end > loop_end) loop_end = it.end;
        if (it.sees && (it.is_conditional ||
                        (it.is_step && (i < loop_end || x.tense == ClaimKind::just_before))))
            x.plain.fail(seen.source, unsteady_sight);
    }
}

constexpr List<Person> owners_in(Expansion& x, const Node& things) {
    const Index viewer =
        things.is(NodeKind::seen) ? agent_of(x, things.who, things.source) : absent;
    if (viewer != absent) need_steady_sight(x, things);
    List<Person> owners;
    for (const Possession& it : x.plain.possessions)
        if (it.noun == things.noun && it.owner != meant_by(x, things.except, things.source) &&
            (viewer == absent || sees(x, viewer, it.node)))
            owners.push(it.owner);
    return owners;
}

/// The nodes that a tuple, or a list of things, is made of.
constexpr List<NodeId> pieces_of(Expansion& x, const Node& list) {
    List<NodeId> pieces;
    if (list.is(NodeKind::tuple)) {
        pieces.append(x.plain.parts.begin() + list.parts.begin, list.parts.size());
        return pieces;
    }
    if (x.plain.is_crowd()) x.plain.fail(list.source, singles_out);
    for (const List<Person> owners = owners_in(x, list); const Person owner : owners)
        pieces.push(x.plain.possession(owner, list.noun));
    return pieces;
}

constexpr bool has_pieces(const Node& it) {
    return it.is(NodeKind::tuple) || it.is(NodeKind::things) || it.is(NodeKind::seen);
}

/// One member of "the squares of" or "the cubes of" a list.
constexpr Index raised(Expansion& x, const Node& powers, Index base) {
    return add_operation(x.recipe, powers.op, number_expr(x.recipe, base), expr(x, powers.right),
                         powers.source);
}

constexpr void item_exprs(Expansion& x, NodeId id, List<Index>& out) {
    const Node& node = x.plain[id];
    const Index begin = out.size();
    if (has_pieces(node)) {
        for (const List<NodeId> pieces = pieces_of(x, node); const NodeId piece : pieces)
            item_exprs(x, piece, out);
    } else if (node.is(NodeKind::digits)) {  // they have an order, so they tell as much as this
        out.push(
            add_operation(x.recipe, ExprKind::absolute, expr(x, node.left), absent, node.source));
    } else if (is_joined_digits(x.plain, id)) {
        item_exprs(x, node.left, out);
    } else if (!is_fixed(x.plain, id)) {
        x.plain.fail(node.source,
                     "{this} cannot be told or known as a whole; name the list or the numbers that "
                     "it comes from");
    } else if (node.is(NodeKind::each_of)) {
        item_exprs(x, node.left, out);
        for (Index i = begin; i < out.size(); ++i) out[i] = raised(x, node, out[i]);
    } else if (node.is(NodeKind::rest)) {
        item_exprs(x, node.left, out);
        leave_out_bound(x, node, begin, out);
    } else {
        out.push(expr(x, id));
    }
}

/// The place of the member that a list of the rest leaves out.
constexpr Index place_left_out(Expansion& x, const Node& rest) {
    const Index place = binding_of(x, rest.who, rest.source).place;
    if (place == absent)
        x.plain.fail(rest.source,
                     "the members of {this} have no order, so it is unclear what the others are in "
                     "a world that someone only holds possible");
    return x.plain.ok() ? place : 0;
}

constexpr Index plus(Recipe& recipe, Index a, Index b, Range source = {}) {
    return add_operation(recipe, ExprKind::add, a, b, source);
}
constexpr Index minus(Recipe& recipe, Index a, Index b, Range source = {}) {
    return add_operation(recipe, ExprKind::subtract, a, b, source);
}

/// `opens` is for inside a list of members, where a hand or a field that is a list has its own.
constexpr Index size_within(Expansion& x, NodeId list, bool opens) {
    Recipe& recipe = x.recipe;
    const Node& it = x.plain[list];
    if (x.plain.is_crowd() && it.is(NodeKind::things)) {
        List<Index> tallies;
        for (Index tally = 0; tally < recipe.crowd; ++tally)
            tallies.push(tally_but(x, tally, it.except, it.source));
        return sum_expr(recipe, tallies);
    }
    if (has_pieces(it)) {
        List<Index> sizes;
        for (const List<NodeId> pieces = pieces_of(x, it); const NodeId piece : pieces)
            sizes.push(size_within(x, piece, opens));
        return sum_expr(recipe, sizes);
    }
    const Index one = add_constant(recipe, 1);
    switch (it.kind) {
        case NodeKind::members: return size_within(x, it.left, true);
        case NodeKind::each_of: return size_within(x, it.left, false);
        case NodeKind::digits:
            return add_operation(recipe, ExprKind::digit_count, expr(x, it.left), absent);
        case NodeKind::numbers: {
            const Index low = expr(x, it.left);
            const Index size =
                plus(recipe, minus(recipe, expr(x, it.right), low, it.source), one, it.source);
            return add_operation(recipe, ExprKind::maximum, size, add_constant(recipe, 0));
        }
        case NodeKind::rest: {
            const Index size = minus(recipe, size_within(x, it.left, false), one);
            return keeps_earlier(it) ? size : minus(recipe, size, place_left_out(x, it));
        }
        default: break;
    }
    if (opens && it.is(Type::bag))
        return add_operation(recipe, ExprKind::bag_size, expr(x, list), absent);
    if (!opens || !is_hand(x.plain, list)) return one;
    return add_operation(recipe, ExprKind::card_count,
                         add_operation(recipe, ExprKind::cards, expr(x, list), absent), absent);
}

constexpr Index size_expr(Expansion& x, NodeId list) { return size_within(x, list, false); }

constexpr Index member_within(Expansion& x, NodeId list, Index place, bool opens);

/// It is in the first half of the pieces, or in the second.
constexpr Index member_of_pieces(Expansion& x, const List<NodeId>& pieces, Range some, Index place,
                                 bool opens) {
    if (some.empty()) return add_constant(x.recipe, 0);  // no place is asked for
    if (some.size() == 1) return member_within(x, pieces[some.begin], place, opens);
    const Index middle = some.begin + some.size() / 2;
    List<Index> sizes;
    for (Index i = some.begin; i < middle; ++i) sizes.push(size_within(x, pieces[i], opens));
    const Index before = sum_expr(x.recipe, sizes);
    Index first = member_of_pieces(x, pieces, {some.begin, middle}, place, opens);
    Index second =
        member_of_pieces(x, pieces, {middle, some.end}, minus(x.recipe, place, before), opens);
    if (x.recipe.exprs[first].type != x.recipe.exprs[second].type) {
        first = number_expr(x.recipe, first);
        second = number_expr(x.recipe, second);
    }
    return add_choice(x.recipe, add_test(x.recipe, ExprKind::less, place, before), first, second);
}

constexpr Index member_within(Expansion& x, NodeId list, Index place, bool opens) {
    Recipe& recipe = x.recipe;
    const Node& it = x.plain[list];
    if (has_pieces(it)) {
        const List<NodeId> pieces = pieces_of(x, it);
        return member_of_pieces(x, pieces, {0, pieces.size()}, place, opens);
    }
    switch (it.kind) {
        case NodeKind::members: return member_within(x, it.left, place, true);
        case NodeKind::each_of: return raised(x, it, member_within(x, it.left, place, false));
        case NodeKind::digits:
            return add_operation(recipe, ExprKind::digit_at, expr(x, it.left), place);
        case NodeKind::numbers: return plus(recipe, expr(x, it.left), place, it.source);
        case NodeKind::rest: {
            const Index gone = place_left_out(x, it);
            // The fact counts as 1 from the place that is gone onward.
            const Index skip = keeps_earlier(it) ? add_test(recipe, ExprKind::at_most, gone, place)
                                                 : plus(recipe, gone, add_constant(recipe, 1));
            return member_within(x, it.left, plus(recipe, place, skip), false);
        }
        default: break;
    }
    if (opens && it.is(Type::bag))
        return add_operation(recipe, ExprKind::bag_at, expr(x, list), place);
    if (!opens || !is_hand(x.plain, list)) return expr(x, list);
    const Index cards = add_operation(recipe, ExprKind::cards, expr(x, list), absent);
    return add_operation(recipe, ExprKind::card_at, cards, place, {}, Type::word);
}

constexpr Index member_expr(Expansion& x, NodeId list, Index place) {
    return member_within(x, list, place, false);
}

// What is worked out from all the members

/// The things of a crowd are all the same if at most one value is had by anyone, and all different
/// if none is had by more than one.
constexpr Index alike_in_crowd(Expansion& x, const Node& node) {
    Recipe& recipe = x.recipe;
    const bool same = node.is_by(ExprKind::equal);
    List<Index> excesses;
    for (const List<Instance> all = instances_by_value(x, node.left, Node{.type = Type::word});
         const Instance& it : all)
        excesses.push(
            add_test(recipe, ExprKind::less, add_constant(recipe, same ? 0 : 1), it.weight));
    return add_test(recipe, ExprKind::at_most, sum_expr(recipe, excesses),
                    add_constant(recipe, same ? 1 : 0), node.source);
}

/// Each member is held against those before it.
constexpr Index alike_in_loop(Expansion& x, const Node& node) {
    Recipe& recipe = x.recipe;
    const Index later = add_counter(recipe);
    const Index earlier = add_counter(recipe);
    const Index one = member_expr(x, node.left, earlier);
    const Index pair =
        add_test(recipe, node.op, one, member_expr(x, node.left, later), node.source);
    const Index each = add_loop(recipe, ExprKind::both, earlier, later, pair, node.source);
    return add_loop(recipe, ExprKind::both, later, size_expr(x, node.left), each, node.source);
}

constexpr Index alike_expr(Expansion& x, const Node& node) {
    if (!is_fixed(x.plain, node.left))
        return is_of_crowd(x.plain, node.left) ? alike_in_crowd(x, node) : alike_in_loop(x, node);
    List<Index> all;
    item_exprs(x, node.left, all);
    List<Index> pairs;
    const bool first_is_enough = node.is_by(ExprKind::equal);  // to hold each item against
    for (Index i = 1; i < all.size(); ++i)
        for (Index j = 0; j < (first_is_enough ? 1 : i) && pairs.size() <= limit::parts; ++j)
            pairs.push(add_test(x.recipe, node.op, all[j], all[i], node.source));
    return fold_exprs(x.recipe, ExprKind::both, pairs, 1, Type::truth, node.source);
}

constexpr Index fold_in_loop(Expansion& x, const Node& node) {
    const Index counter = add_counter(x.recipe);
    const Index member = number_expr(x.recipe, member_expr(x, node.left, counter));
    return add_loop(x.recipe, node.op, counter, size_expr(x, node.left), member, node.source);
}

constexpr Index fold_expr(Expansion& x, const Node& node) {
    if (node.is(Type::truth)) return alike_expr(x, node);
    List<Index> all;
    if (is_fixed(x.plain, node.left)) item_exprs(x, node.left, all);
    const bool is_difference = node.is_by(ExprKind::subtract);
    if (is_difference && all.size() != 2) {
        const recipe::Interval size =
            recipe::bounds_in_any_world(x.recipe, size_expr(x, node.left));
        if (size.low != 2 || size.high != 2)
            x.plain.fail(node.source, "{this} needs exactly two values");
    }
    if (all.empty() && node.noun != absent) x.plain.fail(node.source, "{this} has no values");
    for (Index i = 0; i < all.size() && node.is(Type::number); ++i)
        all[i] = number_expr(x.recipe, all[i]);
    const Index result = all.empty()
                             ? fold_in_loop(x, node)
                             : fold_exprs(x.recipe, node.op, all, 0, node.type, node.source);
    return is_difference ? add_operation(x.recipe, ExprKind::absolute, result, absent, node.source)
                         : result;
}

}  // namespace cheryl::detail::meaning
