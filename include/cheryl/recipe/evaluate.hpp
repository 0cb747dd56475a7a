// The value of a plain expression in one world, with every fault of arithmetic caught.
//
// This runs for each operation in each world, and Clang counts statements and calls. So it often
// chooses with `?:`, and one function serves several operations.
#pragma once

#include <cheryl/recipe/bag.hpp>
#include <cheryl/recipe/limits.hpp>
#include <cheryl/recipe/recipe.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/prime.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

class Evaluator {
public:
    enum class Trouble { none, overflow, zero_divisor, inexact, empty, long_range, long_work };

    // The first fault. After one, values mean nothing.
    Trouble trouble = Trouble::none;
    Index troubled_expr = absent;

    /// Work that `Expr::cost` cannot foresee.
    std::uint64_t extra_cost = 0;

    /// What each measure comes to, for a clue that has any.
    const Index* measures = nullptr;

    /// How the world began, if it has changed since.
    const Number* start = nullptr;

    constexpr explicit Evaluator(const Recipe& recipe)
        : exprs_{recipe.exprs.begin()}, lexicon_{recipe.lexicon.begin()}, deck_{recipe.deck} {}

    constexpr Number value(Index expr, const Number* world) {
        return exprs_[expr].kind == ExprKind::field      ? world[exprs_[expr].value]
               : exprs_[expr].kind == ExprKind::constant ? exprs_[expr].value
               : exprs_[expr].kind < ExprKind::counter   ? apply(exprs_[expr], world)
                                                         : control(exprs_[expr], world);
    }

    /// A fact that cannot be worked out does not hold.
    constexpr bool holds(Index fact, const Number* world) {
        return value(fact, world) != 0 && trouble == Trouble::none;
    }

    /// An operation, on the values of its two sides.
    [[gnu::always_inline]] constexpr Number combine(const Expr& it, Number a, Number b) {
        switch (it.kind) {
            case ExprKind::add: return add_overflows(a, b, a) ? fail(it) : a;
            case ExprKind::subtract: return subtract_overflows(a, b, a) ? fail(it) : a;
            case ExprKind::multiply: return multiply_overflows(a, b, a) ? fail(it) : a;
            case ExprKind::equal: return Number{a == b};
            case ExprKind::unequal: return Number{a != b};
            case ExprKind::less: return Number{a < b};
            case ExprKind::at_most: return Number{a <= b};
            case ExprKind::minimum: return a < b ? a : b;
            case ExprKind::maximum: return a < b ? b : a;
            case ExprKind::negate: return negate(it, a);
            case ExprKind::absolute: return a < 0 ? negate(it, a) : a;
            case ExprKind::negation: return Number{a == 0};
            case ExprKind::even: return Number{a % 2 == 0};
            case ExprKind::odd: return Number{a % 2 != 0};
            case ExprKind::spells: return Number{lexicon_[a].numeric && lexicon_[a].number == b};
            case ExprKind::divide:
            case ExprKind::floor_divide:
            case ExprKind::remainder: return divide(it, a, b);
            default:
                return it.kind < ExprKind::cards   ? of_numbers(it, a, b)
                       : it.kind <= ExprKind::take ? of_cards(it.kind, a, b)
                                                   : of_members(it.kind, a, b);
        }
    }

private:
    /// Where a loop has got to, and the loops around it.
    struct Turn {
        Number loop;  // its counter's `value`
        Number place;
        const Turn* outer;
    };

    /// "and", "or" and "if" work out their right side only where the left does not decide.
    ///
    /// If GCC merges this into `value`, every field and constant pays for a recursive call.
    [[gnu::noinline]] constexpr Number apply(const Expr& it, const Number* world) {
        const Number a = value(it.left, world);
        return it.kind < ExprKind::both || it.kind > ExprKind::implies
                   ? combine(it, a, it.right == absent ? 0 : value(it.right, world))
               : (a != 0) != (it.kind == ExprKind::either) ? value(it.right, world)
                                                           : Number{it.kind != ExprKind::both};
    }

    /// The expressions that decide which others are worked out, and those that they give values to.
    [[gnu::noinline]] constexpr Number control(const Expr& it, const Number* world) {
        if (it.kind == ExprKind::counter) {
            const Turn* turn = turn_;
            while (turn->loop != it.value) turn = turn->outer;
            return turn->place;
        }
        if (it.kind == ExprKind::loop) return loop(it, exprs_[it.right], world);
        if (it.kind == ExprKind::measure) return measures[it.value];
        if (it.kind == ExprKind::first_field) return (start != nullptr ? start : world)[it.value];
        const Expr& sides = exprs_[it.right];
        return value(value(it.left, world) != 0 ? sides.left : sides.right, world);
    }

    /// "and" and "or" stop at the first value that decides.
    constexpr Number loop(const Expr& it, const Expr& join, const Number* world) {
        const Number places = value(it.left, world);
        const bool starts_at_one = join.kind == ExprKind::multiply || join.kind == ExprKind::both;
        const bool has_start =
            starts_at_one || join.kind == ExprKind::add || join.kind == ExprKind::either;
        if (places <= 0) return has_start ? Number{starts_at_one} : fail(it, Trouble::empty);
        if (places > limit::span) return fail(it, Trouble::long_range);
        if (turn_ == nullptr) inner_turns_ = 0;
        if (inner_turns_ > limit::turns) return fail(it, Trouble::long_work);

        const Number decisive = join.kind == ExprKind::both ? 0 : 1;
        const bool is_test = join.type == Type::truth;
        Turn turn{it.value, 0, turn_};
        turn_ = &turn;
        Number result = value(join.left, world);
        while (++turn.place < places && trouble == Trouble::none &&
               !(is_test && result == decisive))
            result =
                is_test ? value(join.left, world) : combine(join, result, value(join.left, world));
        turn_ = turn.outer;
        inner_turns_ += turn.place;
        extra_cost +=
            static_cast<std::uint64_t>(turn.place) * (join.steps / steps_per_addition + 1);
        return result;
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

    constexpr Number of_numbers(const Expr& it, Number a, Number b) {
        switch (it.kind) {
            case ExprKind::prime: return Number{is_prime(a, extra_cost)};
            case ExprKind::multiple: return Number{b == 0 ? a == 0 : b == -1 || a % b == 0};
            case ExprKind::power: return power(it, a, b);
            case ExprKind::reversal: return reversed(it, a);
            case ExprKind::square: return Number{a >= 0 && is_power(a, 2)};
            case ExprKind::cube: return Number{a == INT64_MIN || is_power(a < 0 ? -a : a, 3)};
            default: break;
        }
        // The rest ignore signs.
        a = a < 0 ? negate(it, a) : a;
        b = b < 0 ? negate(it, b) : b;
        if (it.kind == ExprKind::gcd || it.kind == ExprKind::lcm) {
            // Euclid's algorithm.
            Number common = a;
            for (Number rest = b; rest != 0; extra_cost += 4)
                rest = std::exchange(common, rest) % rest;
            if (it.kind == ExprKind::gcd || common == 0) return common;
            return multiply_overflows(a / common, b, a) ? fail(it) : a;
        }
        // The sum of the digits, their product, or the first of them.
        Number result = a % 10;
        while ((a /= 10) != 0)
            result = it.kind == ExprKind::digit_sum       ? result + a % 10
                     : it.kind == ExprKind::digit_product ? result * (a % 10)
                                                          : a % 10;
        return result;
    }

    constexpr Number reversed(const Expr& it, Number n) {
        Number result = 0;
        for (; n != 0; n /= 10)
            if (multiply_overflows(result, 10, result) || add_overflows(result, n % 10, result))
                return fail(it);
        return result;
    }

    /// By repeated squaring.
    constexpr Number power(const Expr& it, Number base, Number exponent) {
        if (exponent < 0 && base != 1 && base != -1)
            return fail(it, base == 0 ? Trouble::zero_divisor : Trouble::inexact);
        Number result = 1;
        for (; exponent != 0; exponent /= 2)
            if ((exponent % 2 != 0 && multiply_overflows(result, base, result)) ||
                (exponent / 2 != 0 && multiply_overflows(base, base, base)))
                return fail(it);
        return result;
    }

    /// Whether `n` is a square or a cube. It finds the root a bit at a time.
    static constexpr bool is_power(Number n, int degree) {
        const auto raised = [degree](std::uint64_t x) { return degree == 2 ? x * x : x * x * x; };
        std::uint64_t step = 1;
        while (step < (degree == 2 ? 1U << 31 : 1U << 20) &&
               raised(2 * step) <= static_cast<std::uint64_t>(n))
            step *= 2;
        std::uint64_t root = 0;
        for (; step != 0; step /= 2)
            root += raised(root + step) <= static_cast<std::uint64_t>(n) ? step : 0;
        return raised(root) == static_cast<std::uint64_t>(n);
    }

    [[nodiscard]] constexpr Number of_cards(ExprKind kind, Number a, Number b) const {
        if (kind == ExprKind::cards) return lexicon_[a].cards;
        if (kind == ExprKind::face) return lexicon_[a].number;
        if (kind == ExprKind::within) return Number{(a & ~b) == 0};
        for (const Recipe::Card& card : deck_) {
            if (kind == ExprKind::card && lexicon_[card.word].numeric &&
                lexicon_[card.word].number == a)
                return card.bits & -card.bits;  // the lowest of them
            // For each of these cards that is taken, the run of bits loses its highest.
            for (Number taken = kind == ExprKind::take ? b & card.bits : 0; taken != 0;
                 taken &= taken - 1)
                a = (a & ~card.bits) | ((a & card.bits) >> 1 & card.bits);
        }
        return kind == ExprKind::take ? a : Number{1} << limit::cards;  // a card that nobody holds
    }

    /// Digits are counted from the units.
    [[nodiscard]] constexpr Number of_members(ExprKind kind, Number a, Number place) const {
        if (trouble != Trouble::none) return 0;  // `a` may then be no bag at all
        if (kind == ExprKind::bag_at) return bag_at(a, place);
        if (kind == ExprKind::bag_size) return bag_size(a);
        if (kind == ExprKind::digit_at) {
            for (; place > 0; --place) a /= 10;
            return a < 0 ? -(a % 10) : a % 10;
        }
        Number count = 0;
        if (kind == ExprKind::digit_count) {
            do ++count;
            while ((a /= 10) != 0);
            return count;
        }
        // `card_at`, or `card_count`.
        for (const Recipe::Card& card : deck_)
            for (Number held = a & card.bits; held != 0; held &= held - 1)
                if (count++ == place && kind == ExprKind::card_at) return card.word;
        return count;
    }

    constexpr Number fail(const Expr& it, Trouble kind = Trouble::overflow) {
        if (trouble == Trouble::none) {
            trouble = kind;
            troubled_expr = static_cast<Index>(&it - exprs_);
        }
        return 0;
    }

    const Expr* exprs_;
    const Recipe::Word* lexicon_;
    const List<Recipe::Card>& deck_;
    const Turn* turn_ = nullptr;
    Number inner_turns_ = 0;  // since the outermost loop began
};

}  // namespace cheryl::detail::recipe
