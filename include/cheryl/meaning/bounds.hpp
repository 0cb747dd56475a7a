// Finds the upper bounds in the ranges and Givens of a plain form, and raises or removes them. Only
// a review needs this.
#pragma once

#include <cheryl/meaning/habits.hpp>
#include <cheryl/meaning/list_shape.hpp>
#include <cheryl/meaning/nodes.hpp>
#include <cheryl/meaning/rebuild.hpp>
#include <cheryl/meaning/resolve/shapes.hpp>
#include <cheryl/meaning/trend.hpp>

namespace cheryl::detail::meaning {

struct Bound {
    Range line{};
    NodeId limit = none;   // the "100 - x" of "from x + 1 to 100 - x", or of "y < 100 - x"
    NodeId test = none;    // in a Given: the comparison
    bool denied = false;   // as in "not (y > 100)"
    Number size = 1;       // to raise it by this about doubles its range
    bool of_list = false;  // it can be raised, but a list cannot be without one
    Number raised_by = 0;
};

/// So that a bound can be doubled many times with no overflow.
inline constexpr Number largest_size = 1'000'000'000'000'000;

/// The largest of the two ends and the gap between them, so that 0 and -1 grow as well as 100 does.
constexpr Number size_between(const PlainForm& plain, NodeId low, NodeId high) {
    constexpr auto most = static_cast<double>(largest_size);
    const double from = fixed_part(plain, low);
    const double to = fixed_part(plain, high);
    double size = 1;
    for (const double it : {to, -to, to - from, from - to})
        if (it > size) size = it < most ? it : most;
    return static_cast<Number>(size);
}

/// Adds the bounds that a fact sets, or that its denial does.
constexpr void add_bounds(const PlainForm& plain, NodeId fact, bool denied, Range line,
                          List<Bound>& out) {
    const Node& it = plain[fact];
    if (it.is(ExprKind::less) || it.is(ExprKind::at_most)) {
        const NodeId value = denied ? it.right : it.left;
        const NodeId limit = denied ? it.left : it.right;
        if (is_upper_bound(plain, value, limit))
            out.push({line, limit, fact, denied, size_between(plain, value, limit)});
    } else if (it.is(ExprKind::negation)) {
        add_bounds(plain, it.left, !denied, line, out);
    } else if (it.is(ExprKind::implies) && !denied) {
        add_bounds(plain, it.right, false, line, out);
    } else if (it.is(ExprKind::both) || it.is(ExprKind::either)) {
        const Index before = out.size();
        add_bounds(plain, it.left, denied, line, out);
        const Index between = out.size();
        add_bounds(plain, it.right, denied, line, out);
        // A choice bounds nothing unless both its sides do.
        const bool is_choice = it.is(ExprKind::either) != denied;
        if (is_choice && (before == between || between == out.size())) out.shrink_to(before);
    } else if (it.counts()) {
        const bool of_none = denied ? it.quantity.is_some() : it.quantity.most == 0;
        const bool of_all = !denied && it.quantity.all;
        if (!of_none && !of_all) return;
        if (exists(it.left)) add_bounds(plain, it.left, of_none, line, out);
        if (!it.is(NodeKind::count)) return;
        for (Index i = it.parts.begin; i < it.parts.end; ++i)
            add_bounds(plain, plain.parts[i], of_none, line, out);
    }
}

/// The bounds that a line sets. A range has one, however many fields share it.
constexpr List<Bound> bounds_of(const PlainForm& plain, const Declaration& line) {
    List<Bound> found;
    if (line.is(LineKind::given)) add_bounds(plain, line.node, false, line.source, found);
    if ((line.is(LineKind::let) || line.is(LineKind::each_has)) && line.domain == Domain::range) {
        const NodeId low = plain.parts[plain[line.node].parts.begin];
        const NodeId high = plain.parts[plain[line.node].parts.begin + 1];
        if (is_cut_off(plain, high))
            found.push(
                {.line = line.source, .limit = high, .size = size_between(plain, low, high)});
    }
    if (line.domain == Domain::list) {
        const ListShape shape = list_shape_of(plain, line);
        if (is_left_open(plain[shape.sum]) && is_cut_off(plain, shape.high))
            found.push({.line = line.source,
                        .limit = shape.high,
                        .size = size_between(plain, shape.low, shape.high),
                        .of_list = true});
    }
    return found;
}

/// Whether a line ends its numbers in a way that is not a bound: by listing three or more, or by a
/// range whose top may not keep ahead as the other ranges grow.
constexpr bool has_other_limit(const PlainForm& plain, Growth growth, const Declaration& line) {
    if (!line.is(LineKind::let) && !line.is(LineKind::each_has)) return false;
    constexpr Index long_list = 3;
    Index numbers = 0;
    if (line.domain == Domain::list) {
        const ListShape shape = list_shape_of(plain, line);
        const bool length_varies_to_a_limit =
            !is_left_open(plain[shape.most]) &&
            !alike(plain, shape.fewest, no_one, shape.most, no_one);
        const bool has_highest_and_sum =
            !is_left_open(plain[shape.sum]) && !is_left_open(plain[shape.high]);
        return length_varies_to_a_limit || has_highest_and_sum;
    }
    if (line.domain == Domain::items) {
        for (Index i = line.items.begin; i < line.items.end; ++i)
            if (plain.items[i].numeric) ++numbers;
        return numbers == line.items.size() && numbers >= long_list;
    }
    const Range values = plain[line.node].parts;
    if (line.domain == Domain::range) {
        const NodeId high = plain.parts[values.begin + 1];
        return !is_cut_off(plain, high) &&
               !leaves_room(plain, growth, plain.parts[values.begin], high);
    }
    for (Index i = values.begin; i < values.end; ++i)
        if (!reads_any(plain, plain.parts[i], growth.free)) ++numbers;
    return numbers >= long_list;
}

/// A fact without those of its parts that may be cut-offs. It is the same node if there is none.
constexpr NodeId exact_part(PlainForm& plain, Growth growth, NodeId fact) {
    const Node it = plain[fact];
    if (!it.is(ExprKind::both))
        return is_exact(plain, growth, fact) ? fact : constant(plain, 1, it.source, Type::truth);
    const NodeId left = exact_part(plain, growth, it.left);
    const NodeId right = exact_part(plain, growth, it.right);
    if (left == it.left && right == it.right) return fact;
    return logic(plain, ExprKind::both, left, right, it.source);
}

/// A node with another in place of one of its parts.
constexpr NodeId replaced(PlainForm& plain, NodeId id, NodeId old, NodeId by) {
    if (id == old) return by;
    if (!exists(id) || id < old) return id;  // a node is made after its parts
    Node it = plain[id];
    const auto replace = [&](NodeId inner) -> NodeId { return replaced(plain, inner, old, by); };
    return change_inner_nodes(plain, it, replace) ? add_changed(plain, it) : id;
}

constexpr NodeId raised_limit(PlainForm& plain, const Bound& bound) {
    const Range source = plain[bound.limit].source;
    return operation(plain, ExprKind::add, Type::number, bound.limit,
                     constant(plain, bound.raised_by, source), source);
}

constexpr bool has_bound(const Recipe::Rule& rule, const Bound& bound) {
    return rule.source.begin == bound.line.begin &&
           rule.is(Recipe::Rule::given) == exists(bound.test);
}

/// The fact of a rule that is a Given, with its bounds raised or else removed.
constexpr NodeId loosened(PlainForm& plain, const Recipe::Rule& rule, const List<Bound>& bounds,
                          bool removes) {
    NodeId fact = plain.operands[rule.items.begin];
    for (const Bound& bound : bounds) {
        if (!has_bound(rule, bound)) continue;
        Node test = plain[bound.test];
        NodeId& limit_side = bound.denied ? test.left : test.right;
        limit_side = raised_limit(plain, bound);
        fact = replaced(plain, fact, bound.test,
                        removes ? constant(plain, bound.denied ? 0 : 1, test.source, Type::truth)
                                : add_changed(plain, test));
    }
    return fact;
}

/// Raises each bound by its `raised_by`, or else removes it.
constexpr void loosen(PlainForm& plain, const List<Bound>& bounds, bool removes) {
    for (Index i = 0; i < plain.recipe.rules.size(); ++i) {
        Recipe::Rule& rule = plain.recipe.rules[i];
        if (rule.is(Recipe::Rule::given))
            plain.operands[rule.items.begin] = loosened(plain, rule, bounds, removes);
        for (const Bound& bound : bounds) {
            if (rule.is(Recipe::Rule::bags) && has_bound(rule, bound))
                plain.operands[rule.items.begin + ListShape::place_of_high] =
                    raised_limit(plain, bound);
            if (!rule.is(Recipe::Rule::range) || !has_bound(rule, bound)) continue;
            plain.operands[rule.items.begin + 1] = raised_limit(plain, bound);
            if (removes) rule.items.end = rule.items.begin + 1;  // so the range is endless
        }
    }
}

/// Both facts, of which the first may be none.
constexpr NodeId and_also(PlainForm& plain, NodeId fact, NodeId more) {
    return and_also(plain, fact, more, plain[more].source);
}

/// The fact that a world is within some bounds, each raised by its `raised_by`.
constexpr NodeId within(PlainForm& plain, const List<Bound>& bounds) {
    NodeId all = none;
    for (const Recipe::Rule& rule : plain.recipe.rules) {
        for (const Bound& bound : bounds) {
            if (!has_bound(rule, bound) || bound.of_list) continue;
            if (rule.is(Recipe::Rule::given)) {
                all = and_also(plain, all, loosened(plain, rule, bounds, false));
                break;
            }
            const NodeId field = field_node(plain, rule.field, bound.line);
            all = and_also(plain, all,
                           operation(plain, ExprKind::at_most, Type::truth, field,
                                     raised_limit(plain, bound), bound.line));
        }
    }
    return all;
}

/// `facts`, with each plain fact that a claim asserts.
constexpr NodeId with_facts_of(PlainForm& plain, NodeId facts, NodeId claim) {
    const Node it = plain[claim];
    if (it.plain && !it.has_me && !it.has_you) return and_also(plain, facts, claim);
    if (it.is(ExprKind::both))
        return with_facts_of(plain, with_facts_of(plain, facts, it.left), it.right);
    return facts;
}

/// After a check, a loop or a change, what is said no longer limits the table.
constexpr bool ends_the_opening(const Statement& it) {
    return it.traits().is_check || it.traits().is_loop || exists(it.target);
}

/// A fact that holds in each world that can bear on the result: all that is said outright before
/// then, by anyone who never lies.
constexpr NodeId said_outright(PlainForm& plain) {
    NodeId facts = constant(plain, 1, {}, Type::truth);
    for (const Statement& it : plain.statements) {
        if (ends_the_opening(it)) break;
        if (it.traits().asserts && !has_a_liar(plain, it.who))
            facts = with_facts_of(plain, facts, it.node);
    }
    return facts;
}

constexpr bool has_endless_range(const PlainForm& plain) {
    for (const Recipe::Rule& rule : plain.recipe.rules)
        if (rule.is_endless()) return true;
    return false;
}

}  // namespace cheryl::detail::meaning
