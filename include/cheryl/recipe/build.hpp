// Adds expressions to a recipe, each with what it will cost.
#pragma once

#include <cheryl/recipe/recipe.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// Clang takes a step for each case that a switch passes, so the order in `Evaluator` shows.
constexpr Index steps_of(ExprKind kind) {
    if (kind <= ExprKind::field) return 3;
    if (kind <= ExprKind::multiply) return 12;
    if (kind >= ExprKind::equal && kind <= ExprKind::at_most) return 16;
    if (kind >= ExprKind::both && kind <= ExprKind::implies) return 8;
    if (kind < ExprKind::divide) return 30;
    if (kind >= ExprKind::counter) return 16;
    return kind < ExprKind::power || kind == ExprKind::prime || kind > ExprKind::take ? 50 : 250;
}

constexpr Index cost_of(ExprKind kind) {
    // A test for a prime counts its own work, in `Evaluator::extra_cost`.
    if (kind < ExprKind::divide || kind >= ExprKind::counter || kind == ExprKind::prime) return 1;
    if (kind < ExprKind::power) return 4;
    return kind <= ExprKind::take ? 20 : 6;
}

/// Whether an operation has a value wherever its sides do.
constexpr bool never_fails(ExprKind kind) {
    return kind <= ExprKind::field || (kind >= ExprKind::equal && kind <= ExprKind::implies) ||
           (kind >= ExprKind::square && kind < ExprKind::loop);
}

constexpr void absorb_side(Expr& it, const Expr& side) {
    it.cost += side.cost;
    it.steps += side.steps;
    it.has_prime = it.has_prime || side.has_prime;
    it.has_loop = it.has_loop || side.has_loop;
    it.fields |= side.fields;
    it.total = it.total && side.total;
}

constexpr Index add_expr(Recipe& recipe, Expr it) {
    it.steps = steps_of(it.kind);
    it.cost = cost_of(it.kind);
    it.total = never_fails(it.kind);
    it.has_prime = it.is(ExprKind::prime);
    it.has_loop = it.is(ExprKind::loop);
    if (it.is(ExprKind::field) || it.is(ExprKind::first_field))
        it.fields = std::uint64_t{1} << it.value;
    if (it.left != absent) absorb_side(it, recipe.exprs[it.left]);
    if (it.right != absent) absorb_side(it, recipe.exprs[it.right]);
    return recipe.exprs.push(it);
}

constexpr Index add_constant(Recipe& recipe, Number value, Type type = Type::number) {
    return add_expr(recipe, {ExprKind::constant, type, absent, absent, value});
}

constexpr Index add_field_value(Recipe& recipe, Index field) {
    return add_expr(recipe, {ExprKind::field, recipe.fields[field].type, absent, absent, field,
                             recipe.fields[field].name});
}

constexpr Index add_operation(Recipe& recipe, ExprKind kind, Index left, Index right,
                              Range source = {}, Type type = Type::number) {
    return add_expr(recipe, {kind, type, left, right, 0, source});
}

constexpr Index add_test(Recipe& recipe, ExprKind kind, Index left, Index right,
                         Range source = {}) {
    return add_operation(recipe, kind, left, right, source, Type::truth);
}

constexpr Index add_is_positive(Recipe& recipe, Index value) {
    return add_test(recipe, ExprKind::less, add_constant(recipe, 0), value);
}

constexpr Index add_choice(Recipe& recipe, Index condition, Index if_so, Index if_not) {
    const Type type = recipe.exprs[if_so].type;
    return add_operation(recipe, ExprKind::choice, condition,
                         add_operation(recipe, ExprKind::sides, if_so, if_not, {}, type), {}, type);
}

/// The counter of a loop that is yet to be made. Its own place names that loop.
constexpr Index add_counter(Recipe& recipe) {
    return add_expr(recipe, {ExprKind::counter, Type::number, absent, absent, recipe.exprs.size()});
}

/// Joins the values of `each` by `kind`, as `counter` goes through so many places.
constexpr Index add_loop(Recipe& recipe, ExprKind kind, Index counter, Index places, Index each,
                         Range source) {
    const Type type =
        kind >= ExprKind::both && kind <= ExprKind::either ? Type::truth : Type::number;
    const Index join = add_operation(recipe, kind, each, absent, source, type);
    return add_expr(recipe, {ExprKind::loop, type, places, join, counter, source});
}

}  // namespace cheryl::detail::recipe
