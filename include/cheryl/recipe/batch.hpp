// The value of a plain expression in a batch of worlds, an operation at a time.
//
// An Evaluator makes six calls for `x + y`, which is what a compiler is slowest at. Where no
// operation can fail, none need be checked, and each is one short loop.
#pragma once

#include <cheryl/recipe/recipe.hpp>

#include <cstddef>
#include <cstdint>

namespace cheryl::detail::recipe {

constexpr std::uint64_t magnitude(Number value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

struct Batch {
    static constexpr Index most_worlds = 128;

    const Expr* exprs;
    const Number* worlds;  // one after another
    Index width;
    Index size;

    /// Whether `values` can take an expression, if no field is larger in magnitude than `largest`.
    static constexpr bool takes(const Recipe& recipe, Index expr, std::uint64_t largest) {
        return recipe.exprs[expr].cost <= most_cost &&
               largest_value(recipe.exprs.begin(), expr, largest) != unsafe;
    }

    /// Writes one value for each world.
    constexpr void values(Index expr, Number* out) const {
        const Expr& it = exprs[expr];
        Number left[most_worlds];
        Number right[most_worlds];
        const auto [a, a_stride] = it.left == absent ? operand(expr, left) : operand(it.left, left);
        const auto [b, b_stride] =
            it.right == absent ? Operand{a, a_stride} : operand(it.right, right);
        Index i = absent;  // so that `++i` begins at 0, and a turn of a loop is one statement
        const Index end = size;
        switch (it.kind) {
            case ExprKind::add:
                while (++i != end) out[i] = a[i * a_stride] + b[i * b_stride];
                return;
            case ExprKind::subtract:
                while (++i != end) out[i] = a[i * a_stride] - b[i * b_stride];
                return;
            case ExprKind::multiply:
            case ExprKind::both:  // of 0s and 1s
                while (++i != end) out[i] = a[i * a_stride] * b[i * b_stride];
                return;
            case ExprKind::equal:
            case ExprKind::unequal:
                while (++i != end)
                    out[i] = (a[i * a_stride] == b[i * b_stride]) == (it.kind == ExprKind::equal);
                return;
            case ExprKind::less:
                while (++i != end) out[i] = a[i * a_stride] < b[i * b_stride];
                return;
            case ExprKind::at_most:
                while (++i != end) out[i] = a[i * a_stride] <= b[i * b_stride];
                return;
            default:  // a field or a constant
                while (++i != end) out[i] = a[i * a_stride];
        }
    }

private:
    static constexpr Index most_cost = 40;
    static constexpr std::uint64_t unsafe = std::uint64_t{1} << 62;

    /// Numbers that stand `stride` apart.
    struct Operand {
        const Number* first;
        std::size_t stride;
    };

    /// Fields and constants are read where they are.
    constexpr Operand operand(Index expr, Number* room) const {
        const Expr& it = exprs[expr];
        if (it.kind == ExprKind::field) return {worlds + it.value, width};
        if (it.kind == ExprKind::constant) return {&it.value, 0};
        values(expr, room);
        return {room, 1};
    }

    /// The most that an expression can come to, in magnitude, or `unsafe`.
    static constexpr std::uint64_t largest_value(const Expr* exprs, Index expr,
                                                 std::uint64_t largest) {
        const Expr& it = exprs[expr];
        if (it.kind == ExprKind::field) return it.type == Type::bag ? unsafe : capped(largest);
        if (it.kind == ExprKind::constant) return capped(magnitude(it.value));
        if (it.right == absent) return unsafe;
        const std::uint64_t a = largest_value(exprs, it.left, largest);
        const std::uint64_t b = largest_value(exprs, it.right, largest);
        if (a == unsafe || b == unsafe) return unsafe;
        switch (it.kind) {
            case ExprKind::add:
            case ExprKind::subtract: return capped(a + b);
            case ExprKind::multiply: return a == 0 || b < unsafe / a ? a * b : unsafe;
            case ExprKind::equal:
            case ExprKind::unequal:
            case ExprKind::less:
            case ExprKind::at_most: return 1;
            case ExprKind::both: return a <= 1 && b <= 1 ? 1 : unsafe;
            default: return unsafe;
        }
    }

    static constexpr std::uint64_t capped(std::uint64_t size) {
        return size < unsafe ? size : unsafe;
    }
};

}  // namespace cheryl::detail::recipe
