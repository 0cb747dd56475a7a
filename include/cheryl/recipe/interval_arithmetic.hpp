// Arithmetic on bounds. A bound that passes the range of numbers becomes a weaker one.
#pragma once

#include <cheryl/recipe/operations.hpp>
#include <cheryl/support/builtins.hpp>

namespace cheryl::detail::recipe {

/// Both ends are included.
struct Interval {
    Number low = -endless;
    Number high = endless;
};

constexpr Number lesser(Number a, Number b) { return a < b ? a : b; }
constexpr Number greater(Number a, Number b) { return a < b ? b : a; }

/// It goes no further out than `endless`.
constexpr Number capped_product(Number a, Number b) {
    const Number sign = (a < 0) == (b < 0) ? 1 : -1;
    return multiply_overflows(a, b, a) || a > endless || a < -endless ? sign * endless : a;
}

/// The same, of a base that is not negative.
constexpr Number capped_power(Number base, Number exponent) {
    Number result = 1;
    for (; exponent > 0 && base > 1 && result != endless; --exponent)
        result = capped_product(result, base);
    return base == 0 ? 0 : result;
}

/// A fact is 0 or 1.
constexpr Interval truth(bool surely, bool possibly) { return {Number{surely}, Number{possibly}}; }

constexpr Interval either_of(Interval a, Interval b) {
    return {lesser(a.low, b.low), greater(a.high, b.high)};
}

constexpr Interval negated(Interval a) { return {-a.high, -a.low}; }

/// An end that has no bound still has none. It is one statement, to save a search steps.
constexpr Interval sum(Interval a, Interval b) {
    return {a.low == -endless || b.low == -endless || a.low + b.low < -endless ? -endless
            : a.low + b.low < endless                                          ? a.low + b.low
                                                                               : endless - 1,
            a.high == endless || b.high == endless || a.high + b.high > endless ? endless
            : a.high + b.high > -endless                                        ? a.high + b.high
                                                                                : 1 - endless};
}

constexpr Interval product(Interval a, Interval b) {
    if (a.low >= 0 && b.low >= 0)
        return {lesser(capped_product(a.low, b.low), endless - 1), capped_product(a.high, b.high)};
    const Number most = capped_product(greater(-a.low, a.high), greater(-b.low, b.high));
    return {-most, most};
}

constexpr Interval digit_counts(Interval number) {
    Interval counts{1, 1};
    for (Number rest = greater(number.low, -number.high); rest > 9; rest /= 10) ++counts.low;
    for (Number rest = greater(-number.low, number.high); rest > 9; rest /= 10) ++counts.high;
    return counts;
}

}  // namespace cheryl::detail::recipe
