// Bounds on the value of an expression, and what a bound on that says of its fields.
#pragma once

#include <cheryl/recipe/evaluate.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// No bound at all. A sum of two bounds still fits in 64 bits.
inline constexpr Number endless = (Number{1} << 62) - 1;

struct Interval {
    Number low = -endless;
    Number high = endless;
};

/// The bounds of each field. It never rules out a world, but it may fail to rule out what is none.
class FieldBounds {
public:
    constexpr FieldBounds(const Recipe& recipe, List<Interval>& scratch, std::int64_t& work)
        : recipe_{recipe}, exprs_{recipe.exprs.begin()}, of_{scratch.data()}, work_{work} {}

    Interval* fields = nullptr;
    const Number* assumed = nullptr;  // for each side of an "or", 1 more than its truth, or 0
    bool changed = false;
    Index open_choice = absent;  // a side of an "or" that is not yet decided

    /// False if the expression cannot be within those bounds.
    constexpr bool require(Index expr, Interval wanted) {
        return measure(expr), narrow(expr, wanted);
    }

private:
    static constexpr Number lesser(Number a, Number b) { return a < b ? a : b; }
    static constexpr Number greater(Number a, Number b) { return a < b ? b : a; }

    /// A bound that passes the range of numbers becomes a weaker one.
    static constexpr Interval sum(Interval a, Interval b) {
        return {a.low == -endless || b.low == -endless || a.low + b.low < -endless ? -endless
                : a.low + b.low < endless                                          ? a.low + b.low
                                                                                   : endless - 1,
                a.high == endless || b.high == endless || a.high + b.high > endless ? endless
                : a.high + b.high > -endless ? a.high + b.high
                                             : 1 - endless};
    }
    static constexpr Interval minus(Interval a) { return {-a.high, -a.low}; }

    static constexpr Number times(Number a, Number b) {
        const Number sign = (a < 0) == (b < 0) ? 1 : -1;
        return multiply_overflows(a, b, a) || a > endless || a < -endless ? sign * endless : a;
    }

    static constexpr Interval product(Interval a, Interval b) {
        if (a.low >= 0 && b.low >= 0)
            return {lesser(times(a.low, b.low), endless - 1), times(a.high, b.high)};
        const Number most = times(greater(-a.low, a.high), greater(-b.low, b.high));
        return {-most, most};
    }

    static constexpr Interval truth(bool surely, bool possibly) {
        return {Number{surely}, Number{possibly}};
    }

    /// From the fields up.
    constexpr Interval measure(Index expr) {
        const Expr& it = exprs_[expr];
        if (it.kind == ExprKind::field) return work_ -= 8, of_[expr] = fields[it.value];
        if (it.kind == ExprKind::constant)
            return of_[expr] = it.value < endless && it.value > -endless
                                   ? Interval{it.value, it.value}
                                   : Interval{};
        const Interval a = measure(it.left);
        return work_ -= 30, of_[expr] = of_operation(
                                it, a, it.right == absent ? Interval{0, 0} : measure(it.right));
    }

    constexpr Interval of_operation(const Expr& it, Interval a, Interval b) {
        switch (it.kind) {
            case ExprKind::add: return sum(a, b);
            case ExprKind::equal:
                return {Number{a.low == a.high && b.low == b.high && a.low == b.low},
                        Number{a.low <= b.high && b.low <= a.high}};
            case ExprKind::either: return {a.low | b.low, a.high | b.high};
            case ExprKind::both: return {a.low & b.low, a.high & b.high};
            case ExprKind::at_most: return truth(a.high <= b.low, a.low <= b.high);
            case ExprKind::less: return truth(a.high < b.low, a.low < b.high);
            case ExprKind::unequal:
                return truth(a.low > b.high || b.low > a.high,
                             a.low != a.high || b.low != b.high || a.low != b.low);
            case ExprKind::implies: return {(1 - a.high) | b.low, (1 - a.low) | b.high};
            case ExprKind::negation: return {1 - a.high, 1 - a.low};
            case ExprKind::subtract: return sum(a, minus(b));
            case ExprKind::negate: return minus(a);
            case ExprKind::multiply:
                return a.low == a.high && b.low == b.high ? exactly(it, a, b) : product(a, b);
            case ExprKind::minimum: return {lesser(a.low, b.low), lesser(a.high, b.high)};
            case ExprKind::maximum: return {greater(a.low, b.low), greater(a.high, b.high)};
            case ExprKind::absolute:
                return {greater(0, greater(a.low, -a.high)), greater(-a.low, a.high)};
            default: break;
        }
        if (a.low == a.high && b.low == b.high) return exactly(it, a, b);
        if (it.type == Type::truth) return {0, 1};
        const bool divides = it.kind == ExprKind::divide || it.kind == ExprKind::floor_divide;
        if (it.kind == ExprKind::remainder && b.low > 0) return {0, b.high};
        if (divides && a.low >= 0 && b.low > 0)
            return {a.low / b.high, a.high == endless ? endless : a.high / b.low};
        if (it.kind == ExprKind::power && a.low >= 1 && b.low >= 0)
            return {lesser(raised(a.low, b.low), endless - 1), raised(a.high, b.high)};
        if (it.kind == ExprKind::power && b.low == b.high && b.low > 0 &&
            (a.low >= 0 || b.low % 2 == 0))
            return {0, raised(greater(-a.low, a.high), b.low)};
        return it.kind >= ExprKind::gcd ? Interval{0, endless} : Interval{};
    }

    static constexpr Number raised(Number base, Number exponent) {
        Number result = 1;
        for (; exponent > 0 && base > 1 && result != endless; --exponent)
            result = times(result, base);
        return base == 0 ? 0 : result;
    }

    constexpr Interval exactly(const Expr& it, Interval a, Interval b) {
        Evaluator evaluator{recipe_};
        const Number value = evaluator.combine(it, a.low, b.low);
        work_ -= 40 + 8 * static_cast<std::int64_t>(evaluator.extra_cost);
        if (evaluator.trouble == Evaluator::Trouble::none && value < endless && value > -endless)
            return {value, value};
        return it.type == Type::truth ? Interval{0, 1} : Interval{};
    }

    /// From the top down, with the bounds that `measure` left.
    constexpr bool narrow(Index expr, Interval wanted) {
        const Interval old = of_[expr];
        if (wanted.low <= old.low && wanted.high >= old.high) return true;
        const Expr& it = exprs_[expr];
        const Interval known = it.kind == ExprKind::field ? fields[it.value] : old;
        wanted = {wanted.low < known.low ? known.low : wanted.low,
                  wanted.high > known.high ? known.high : wanted.high};
        if (work_ -= 30, wanted.low > wanted.high) return false;
        if (it.kind == ExprKind::field) return fields[it.value] = wanted, changed = true;
        if (it.left == absent) return true;
        const Interval b = it.right == absent ? Interval{} : of_[it.right];
        return it.type == Type::truth ? decide(it, wanted.low == 1, of_[it.left], b)
                                      : narrow_parts(it, wanted, of_[it.left], b);
    }

    constexpr bool decide(const Expr& it, bool holds, Interval a, Interval b) {
        const Number yes = Number{holds};
        switch (it.kind) {
            case ExprKind::negation: return narrow(it.left, {1 - yes, 1 - yes});
            case ExprKind::equal:
            case ExprKind::unequal:
                if (holds == (it.kind == ExprKind::equal))
                    return narrow(it.left, b) && narrow(it.right, a);
                return avoid(it.left, a, b) && avoid(it.right, b, a);
            case ExprKind::less:
            case ExprKind::at_most: {
                const Number gap = Number{holds == (it.kind == ExprKind::less)};
                return holds ? narrow(it.left, sum({-endless, b.high}, {-gap, -gap})) &&
                                   narrow(it.right, sum({a.low, endless}, {gap, gap}))
                             : narrow(it.right, sum({-endless, a.high}, {-gap, -gap})) &&
                                   narrow(it.left, sum({b.low, endless}, {gap, gap}));
            }
            case ExprKind::multiple:
                return !holds || a.low <= 0 || narrow(it.right, {-a.high, a.high});
            case ExprKind::both:
            case ExprKind::either:
            case ExprKind::implies: break;
            default: return true;
        }
        const Number left = it.kind == ExprKind::implies ? 1 - yes : yes;
        if (holds == (it.kind == ExprKind::both))
            return narrow(it.left, {left, left}) && narrow(it.right, {yes, yes});
        if (const Number side = assumed[it.left]; side != 0)
            return side - 1 == left || narrow(it.right, {yes, yes});
        if (a.low == a.high) return narrow(it.right, {yes, yes});
        if (b.low == b.high) return narrow(it.left, {left, left});
        if (open_choice == absent) open_choice = it.left;
        return true;
    }

    constexpr bool avoid(Index expr, Interval own, Interval other) {
        return other.low != other.high || narrow(expr, {own.low + Number{own.low == other.low},
                                                        own.high - Number{own.high == other.low}});
    }

    constexpr bool narrow_parts(const Expr& it, Interval wanted, Interval a, Interval b) {
        const Interval around{-greater(-wanted.low, wanted.high),
                              greater(-wanted.low, wanted.high)};
        switch (it.kind) {
            case ExprKind::add:
                return narrow(it.left, sum(wanted, minus(b))) &&
                       narrow(it.right, sum(wanted, minus(a)));
            case ExprKind::subtract:
                return narrow(it.left, sum(wanted, b)) && narrow(it.right, sum(a, minus(wanted)));
            case ExprKind::negate: return narrow(it.left, minus(wanted));
            case ExprKind::absolute: return narrow(it.left, around);
            case ExprKind::minimum:
                return narrow(it.left, {wanted.low, endless}) &&
                       narrow(it.right, {wanted.low, endless});
            case ExprKind::maximum:
                return narrow(it.left, {-endless, wanted.high}) &&
                       narrow(it.right, {-endless, wanted.high});
            case ExprKind::lcm:
                return wanted.low <= 0 || (narrow(it.left, around) && narrow(it.right, around));
            case ExprKind::multiply:
                if (a.low > 0 && b.low > 0)
                    return narrow(it.left, factor(wanted, a, b)) &&
                           narrow(it.right, factor(wanted, b, a));
                return ((b.low <= 0 && b.high >= 0 && wanted.low <= 0 && wanted.high >= 0) ||
                        narrow(it.left, around)) &&
                       ((a.low <= 0 && a.high >= 0 && wanted.low <= 0 && wanted.high >= 0) ||
                        narrow(it.right, around));
            case ExprKind::divide:
            case ExprKind::floor_divide:
                return a.low < 0 || b.low <= 0 ||
                       narrow(it.left,
                              product(sum({greater(wanted.low, 0), wanted.high}, {0, 1}), b));
            case ExprKind::power:
                return (b.low < 1 || narrow(it.left, around)) &&
                       (a.low < 2 ||
                        narrow(it.right, {-endless, wanted.high == endless ? endless : 62}));
            default: return true;
        }
    }

    /// The bounds on one positive factor. If the product is known, the lower one divides it.
    constexpr Interval factor(Interval whole, Interval own, Interval other) {
        Number low =
            greater(own.low, other.high == endless ? 1 : (whole.low + other.high - 1) / other.high);
        const Number high =
            lesser(own.high, whole.high == endless ? endless : whole.high / other.low);
        const Number start = low;
        while (whole.low == whole.high && low <= high && low - start < 2000 &&
               low <= whole.low / low && whole.low % low != 0)
            ++low;
        work_ -= 20 + 2 * (low - start);
        return {low, high};
    }

    const Recipe& recipe_;
    const Expr* exprs_;
    Interval* of_;  // each expression
    std::int64_t& work_;
};

}  // namespace cheryl::detail::recipe
