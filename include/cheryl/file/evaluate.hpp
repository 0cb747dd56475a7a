// The value of a plain expression in one world, with every fault of arithmetic caught.
#pragma once

#include <cheryl/file/limits.hpp>
#include <cheryl/file/sheet.hpp>
#include <cheryl/support/prime.hpp>

#include <cstdint>

namespace cheryl::detail::file {

class Evaluator {
public:
    enum class Trouble { none, overflow, zero_divisor, inexact };

    // The first fault. After one, values mean nothing.
    Trouble trouble = Trouble::none;
    Index troubled_expr = absent;

    /// Work that `Expr::cost` cannot foresee.
    std::uint64_t extra_cost = 0;

    constexpr explicit Evaluator(const Sheet& sheet)
        : exprs_{sheet.exprs.begin()}, lexicon_{sheet.lexicon.begin()} {}

    constexpr Number value(Index expr, const Number* world) {
        const Expr& it = exprs_[expr];
        return it.kind == ExprKind::field      ? world[it.value]
               : it.kind == ExprKind::constant ? it.value
                                               : apply(it, world);
    }

    /// A fact that cannot be worked out does not hold.
    constexpr bool holds(Index fact, const Number* world) {
        return value(fact, world) != 0 && trouble == Trouble::none;
    }

private:
    /// If GCC merges this into `value`, every field and constant pays for a recursive call.
    [[gnu::noinline]] constexpr Number apply(const Expr& it, const Number* world) {
        const Number a = value(it.left, world);
        switch (it.kind) {  // those that may not need a right side
            case ExprKind::both: return a != 0 ? value(it.right, world) : 0;
            case ExprKind::either: return a != 0 ? 1 : value(it.right, world);
            case ExprKind::implies: return a != 0 ? value(it.right, world) : 1;
            default: return combine(it, a, it.right == absent ? 0 : value(it.right, world));
        }
    }

    [[gnu::always_inline]] constexpr Number combine(const Expr& it, Number a, Number b) {
        const bool wanted = it.value != 0;
        Number result = 0;
        switch (it.kind) {
            case ExprKind::add: return add_overflows(a, b, result) ? fail(it) : result;
            case ExprKind::subtract: return subtract_overflows(a, b, result) ? fail(it) : result;
            case ExprKind::multiply: return multiply_overflows(a, b, result) ? fail(it) : result;
            case ExprKind::equal: return Number{a == b};
            case ExprKind::unequal: return Number{a != b};
            case ExprKind::less: return Number{a < b};
            case ExprKind::at_most: return Number{a <= b};
            case ExprKind::minimum: return a < b ? a : b;
            case ExprKind::maximum: return a < b ? b : a;
            case ExprKind::negate: return negate(it, a);
            case ExprKind::absolute: return a < 0 ? negate(it, a) : a;
            case ExprKind::negation: return Number{a == 0};
            case ExprKind::even: return Number{(a % 2 == 0) == wanted};
            case ExprKind::odd: return Number{(a % 2 != 0) == wanted};
            case ExprKind::spells:
                return Number{(lexicon_[a].numeric && lexicon_[a].number == b) == wanted};
            case ExprKind::prime: return Number{is_prime(a, extra_cost) == wanted};
            default: return divide(it, a, b);
        }
    }

    constexpr Number negate(const Expr& it, Number a) { return a == INT64_MIN ? fail(it) : -a; }

    /// C++ rounds towards zero, and a puzzle file rounds down.
    constexpr Number divide(const Expr& it, Number a, Number b) {
        if (b == 0) return fail(it, Trouble::zero_divisor);
        if (b == -1) return it.kind == ExprKind::remainder ? 0 : negate(it, a);
        const Number rest = a % b;
        const bool rounded_up = rest != 0 && (rest < 0) != (b < 0);
        if (it.kind == ExprKind::remainder) return rounded_up ? rest + b : rest;
        if (it.kind == ExprKind::divide && rest != 0) return fail(it, Trouble::inexact);
        return a / b - (rounded_up ? 1 : 0);
    }

    constexpr Number fail(const Expr& it, Trouble kind = Trouble::overflow) {
        if (trouble == Trouble::none) {
            trouble = kind;
            troubled_expr = static_cast<Index>(&it - exprs_);
        }
        return 0;
    }

    const Expr* exprs_;
    const Sheet::Word* lexicon_;
};

}  // namespace cheryl::detail::file
