// Which way a value goes as the fields grow, which tells a cut-off from a part of the puzzle.
#pragma once

#include <cheryl/meaning/plain.hpp>

#include <cstdint>

namespace cheryl::detail::meaning {

enum class Trend { fixed, rises, falls, unclear };

constexpr Trend reversed(Trend it) {
    if (it == Trend::rises) return Trend::falls;
    return it == Trend::falls ? Trend::rises : it;
}

constexpr Trend together(Trend one, Trend other) {
    if (one == Trend::fixed || one == other) return other;
    return other == Trend::fixed ? one : Trend::unclear;
}

/// No exponent counts for more than the bits of a number.
constexpr double rough_power(double base, double exponent) {
    double power = 1;
    for (int i = 0; i < exponent && i < 64; ++i) power *= base;
    return power;
}

/// Roughly the value when every field is 0: 100, for "100 - x". It cannot overflow.
constexpr double fixed_part(const PlainForm& plain, NodeId id) {
    if (!exists(id) || !plain[id].is(NodeKind::operation) || plain[id].is(ExprKind::field))
        return 0;
    const Node& it = plain[id];
    const double left = fixed_part(plain, it.left);
    const double right = fixed_part(plain, it.right);
    switch (it.op) {
        case ExprKind::constant: return static_cast<double>(it.value);
        case ExprKind::add: return left + right;
        case ExprKind::subtract: return left - right;
        case ExprKind::negate: return -left;
        case ExprKind::multiply: return left * right;
        case ExprKind::divide:
        case ExprKind::floor_divide: return right == 0 ? left : left / right;
        case ExprKind::power: return rough_power(left, right);
        default: return left > right ? left : right;
    }
}

/// It takes the fields to be positive.
constexpr Trend trend_of(const PlainForm& plain, NodeId id) {
    if (!exists(id)) return Trend::fixed;
    const Node& it = plain[id];
    if (it.is(ExprKind::field) || it.is(NodeKind::thing) || it.is(NodeKind::things))
        return Trend::rises;
    if (it.is(Type::truth) || it.counts() || it.is(NodeKind::choice) || it.is(NodeKind::digits))
        return Trend::unclear;
    Trend left = trend_of(plain, it.left);
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        left = together(left, trend_of(plain, plain.parts[i]));
    const Trend right = trend_of(plain, it.right);
    const Trend both = together(left, right);
    const auto is_negative = [&](Trend trend, NodeId factor) {
        return trend == Trend::fixed && fixed_part(plain, factor) < 0;
    };
    switch (it.op) {
        case ExprKind::subtract:
        case ExprKind::divide:
        case ExprKind::floor_divide: return together(left, reversed(right));
        case ExprKind::negate: return reversed(left);
        case ExprKind::absolute: return both == Trend::fixed ? both : Trend::unclear;
        case ExprKind::multiply:
            return is_negative(left, it.left) || is_negative(right, it.right) ? reversed(both)
                                                                              : both;
        default: return both;
    }
}

/// Whether a limit such as 100 or "100 - x" stays put, or falls. One such as "x - 1" moves with the
/// fields, and so cuts nothing off. "min(x + 5, 100)" does.
constexpr bool is_cut_off(const PlainForm& plain, NodeId limit) {
    const Node& it = plain[limit];
    if (it.is(NodeKind::fold) && it.op == ExprKind::minimum) {
        const Range parts = plain[it.left].parts;
        for (Index i = parts.begin; i < parts.end; ++i)
            if (is_cut_off(plain, plain.parts[i])) return true;
    }
    if (it.is(ExprKind::minimum)) return is_cut_off(plain, it.left) || is_cut_off(plain, it.right);
    const Trend trend = trend_of(plain, limit);
    return trend == Trend::fixed || trend == Trend::falls;
}

/// Whether "`value` is at most `limit`" keeps numbers from growing.
constexpr bool is_upper_bound(const PlainForm& plain, NodeId value, NodeId limit) {
    const Node& it = plain[value];
    const bool cannot_grow = it.is(ExprKind::remainder) || it.is(ExprKind::first_digit) ||
                             it.is(NodeKind::count) || it.is(NodeKind::people) ||
                             (it.is(NodeKind::fold) && plain[it.left].is(NodeKind::digits));
    if (!it.is(Type::number) || cannot_grow) return false;
    const Trend of_limit = trend_of(plain, limit);
    const Trend of_value = trend_of(plain, value);
    if (of_value == Trend::fixed) return of_limit == Trend::falls;  // "0 <= 100 - x"
    return of_value != Trend::falls && is_cut_off(plain, limit);
}

/// Whether a node reads any of some fields, which are a bit each.
constexpr bool reads_any(const PlainForm& plain, NodeId id, std::uint64_t fields) {
    if (!exists(id)) return false;
    const Node& it = plain[id];
    if (it.is(ExprKind::field)) return (bit(static_cast<Index>(it.value)) & fields) != 0;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (reads_any(plain, plain.parts[i], fields)) return true;
    return reads_any(plain, it.left, fields) || reads_any(plain, it.right, fields);
}

constexpr bool is_exact_operation(ExprKind op) {
    switch (op) {
        case ExprKind::constant:  // which is also the `op` of a list or a thing
        case ExprKind::field:
        case ExprKind::add:
        case ExprKind::subtract:
        case ExprKind::negate:
        case ExprKind::multiply:
        case ExprKind::divide:
        case ExprKind::power: return true;
        default: return false;
    }
}

/// Whether a value is made by exact arithmetic alone, and so rounds nothing off.
constexpr bool is_unrounded(const PlainForm& plain, NodeId id) {
    if (!exists(id)) return true;
    const Node& it = plain[id];
    if (!is_exact_operation(it.op) || it.is(Type::truth) || it.counts() ||
        it.is(NodeKind::choice) || it.is(NodeKind::digits) || it.is(NodeKind::size))
        return false;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (!is_unrounded(plain, plain.parts[i])) return false;
    return is_unrounded(plain, it.left) && is_unrounded(plain, it.right);
}

/// How the fields would go if there were no bounds. Each has a bit.
struct Growth {
    std::uint64_t free = 0;     // it has a range, or is worked out from a field that has
    std::uint64_t unclear = 0;  // and need not rise with that field, as "20 - x"
    std::uint64_t rounded = 0;  // or even follow it exactly, as "x div 10"
};

constexpr Growth growth_of(const PlainForm& plain) {
    Growth all;
    for (const Recipe::Rule& rule : plain.recipe.rules) {
        if (rule.is(Recipe::Rule::range)) all.free |= bit(rule.field);
        if (!rule.is(Recipe::Rule::choice)) continue;
        for (Index i = rule.items.begin; i < rule.items.end; ++i) {
            const NodeId value = plain.operands[i];
            if (!reads_any(plain, value, all.free)) continue;
            all.free |= bit(rule.field);
            const bool follows =
                is_unrounded(plain, value) && !reads_any(plain, value, all.rounded);
            const bool rises =
                trend_of(plain, value) == Trend::rises && !reads_any(plain, value, all.unclear);
            if (!follows) all.rounded |= bit(rule.field);
            if (!follows || !rises) all.unclear |= bit(rule.field);
        }
    }
    return all;
}

/// Whether "`low` is at most `high`" plainly lets the numbers grow: "1 <= x" or "x + 1 <= 2 * y".
constexpr bool leaves_room(const PlainForm& plain, Growth growth, NodeId low, NodeId high) {
    const Node& it = plain[low];
    const bool is_shifted = (it.is(ExprKind::add) || it.is(ExprKind::subtract)) &&
                            trend_of(plain, it.right) == Trend::fixed;
    const bool is_slow = trend_of(plain, low) == Trend::fixed ||
                         plain[is_shifted ? it.left : low].is(ExprKind::field);
    return is_slow && is_unrounded(plain, high) && trend_of(plain, high) == Trend::rises &&
           reads_any(plain, high, growth.free) && !reads_any(plain, high, growth.unclear);
}

/// Such as "a * b * c = 36", "abs(x - y) = 1" or "n divides 60", but not "x div 10 = 0".
constexpr bool is_equation(const PlainForm& plain, NodeId fact) {
    const auto joins_unrounded = [&](const Node& it) {
        return is_unrounded(plain, it.left) && is_unrounded(plain, it.right);
    };
    const auto is_fixed_gap_or_remainder = [&](NodeId side, NodeId other) {
        const Node& it = plain[side];
        return (it.is(ExprKind::absolute) || it.is(ExprKind::remainder)) && joins_unrounded(it) &&
               trend_of(plain, other) == Trend::fixed;
    };
    const Node& it = plain[fact];
    if (!it.is(ExprKind::equal)) return it.is(ExprKind::multiple) && joins_unrounded(it);
    return joins_unrounded(it) || is_fixed_gap_or_remainder(it.left, it.right) ||
           is_fixed_gap_or_remainder(it.right, it.left);
}

/// Whether a fact is surely no cut-off: an equation, a choice of two, an order or a lower limit.
constexpr bool is_exact(const PlainForm& plain, Growth growth, NodeId fact) {
    if (reads_any(plain, fact, growth.rounded)) return false;
    const Node& it = plain[fact];
    if (it.is(ExprKind::less) || it.is(ExprKind::at_most))
        return leaves_room(plain, growth, it.left, it.right);
    if (it.is(ExprKind::either)) return is_equation(plain, it.left) && is_equation(plain, it.right);
    if (it.is(NodeKind::count) && it.parts.size() == 2)
        return is_equation(plain, plain.parts[it.parts.begin]) &&
               is_equation(plain, plain.parts[it.parts.begin + 1]);
    return it.is(ExprKind::constant) || is_equation(plain, fact);
}

}  // namespace cheryl::detail::meaning
