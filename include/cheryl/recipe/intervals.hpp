// Bounds on the value of an expression, and what a bound on that says of its fields.
//
// A search runs this for each operation of each demand, and Clang counts statements and calls. So
// `work_` is often charged after a comma, and small tests are written out.
#pragma once

#include <cheryl/recipe/evaluate.hpp>
#include <cheryl/recipe/interval_arithmetic.hpp>

#include <cstdint>

#include <bit>

namespace cheryl::detail::recipe {

/// What a search has taken a side of an "or" to be.
enum : Number { not_assumed, assumed_false, assumed_true };

/// The bounds of each field. It never rules out a world, but it may fail to rule out what is none.
class FieldBounds {
public:
    constexpr FieldBounds(const Recipe& recipe, List<Interval>& scratch, std::int64_t& work)
        : recipe_{recipe},
          exprs_{recipe.exprs.begin()},
          expr_bounds_{scratch.data()},
          work_{work} {}

    Interval* fields = nullptr;       // of one that is a list, these are the bounds of its members
    const Number* assumed = nullptr;  // for each expression
    bool changed = false;
    Index open_choice = absent;  // a side of an "or" that is not yet decided

    /// False if the expression cannot be within those bounds.
    constexpr bool require(Index expr, Interval wanted) {
        return bounds_of(expr), narrow(expr, wanted);
    }

    /// The bounds of an expression, from the fields up. It notes those of each part for `narrow`.
    constexpr Interval bounds_of(Index expr) {
        const Expr& it = exprs_[expr];
        if (it.kind == ExprKind::field)
            return work_ -= 8,
                   expr_bounds_[expr] = it.type != Type::bag ? fields[it.value] : Interval{};
        if (it.kind >= ExprKind::card_count)
            return work_ -= 30, expr_bounds_[expr] = of_members(it);
        if (it.kind == ExprKind::constant)
            return expr_bounds_[expr] = it.value < endless && it.value > -endless
                                            ? Interval{it.value, it.value}
                                            : Interval{};
        const Interval a = bounds_of(it.left);
        return work_ -= 30, expr_bounds_[expr] = of_operation(
                                it, a, it.right == absent ? Interval{0, 0} : bounds_of(it.right));
    }

private:
    static constexpr Number most_doublings = 62;  // of a number that has a bound
    static constexpr Number most_divisors_tried = 2'000;

    /// Nothing is narrowed by these, so they only keep a range from seeming to have no end.
    constexpr Interval of_members(const Expr& it) {
        if (it.type == Type::truth) return {0, 1};
        switch (it.kind) {
            case ExprKind::card_count:
            case ExprKind::bag_size: return sizes_of(exprs_[it.left].fields);
            case ExprKind::digit_count: return digit_counts(bounds_of(it.left));
            case ExprKind::digit_at: return {0, 9};
            case ExprKind::bag_at: return members_of(it.fields);
            case ExprKind::counter:
            case ExprKind::measure: return {0, endless};
            case ExprKind::choice: return bounds_of(it.right);
            case ExprKind::sides: return either_of(bounds_of(it.left), bounds_of(it.right));
            case ExprKind::loop: return of_loop(it, exprs_[it.right]);
            default: return {};
        }
    }

    /// How many members a field has that is a list or a hand.
    constexpr Interval sizes_of(std::uint64_t field) {
        for (const Recipe::Rule& rule : recipe_.rules) {
            if (field != std::uint64_t{1} << rule.field) continue;
            const Index first = rule.items.begin;
            if (rule.is(Recipe::Rule::bags))
                return {bounds_of(recipe_.operands[first]).low,
                        lesser(bounds_of(recipe_.operands[first + 1]).high, Bag::most_members)};
            if (!rule.is(Recipe::Rule::rows)) continue;
            const Number cards = recipe_.lexicon[static_cast<Index>(recipe_.cells[first])].cards;
            const Number size = std::popcount(static_cast<std::uint64_t>(cards));
            return {size, size};
        }
        return {0, limit::cards};
    }

    [[nodiscard]] constexpr Interval members_of(std::uint64_t some_fields) const {
        Interval all{endless, -endless};
        for (Index i = 0; i < recipe_.fields.size(); ++i)
            if ((some_fields >> i & 1) != 0 && recipe_.fields[i].type == Type::bag)
                all = either_of(all, fields[i]);
        return all.low <= all.high ? all : Interval{};
    }

    constexpr Interval of_loop(const Expr& it, const Expr& join) {
        if (join.is(ExprKind::minimum) || join.is(ExprKind::maximum)) return bounds_of(join.left);
        if (!join.is(ExprKind::add)) return {};
        return product({0, greater(0, bounds_of(it.left).high)}, bounds_of(join.left));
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
            case ExprKind::subtract: return sum(a, negated(b));
            case ExprKind::negate: return negated(a);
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
            return {lesser(capped_power(a.low, b.low), endless - 1), capped_power(a.high, b.high)};
        if (it.kind == ExprKind::power && b.low == b.high && b.low > 0 &&
            (a.low >= 0 || b.low % 2 == 0))
            return {0, capped_power(greater(-a.low, a.high), b.low)};
        if (it.kind == ExprKind::face) return faces();
        return it.kind >= ExprKind::gcd && it.kind != ExprKind::reversal ? Interval{0, endless}
                                                                         : Interval{};
    }

    /// Of the numbers on the cards.
    [[nodiscard]] constexpr Interval faces() const {
        Interval all{0, 0};
        for (const Recipe::Card& card : recipe_.deck) {
            const Number face = recipe_.lexicon[card.word].number;
            all = either_of(all,
                            face < endless && face > -endless ? Interval{face, face} : Interval{});
        }
        return all;
    }

    /// Of an operation whose sides are both known.
    constexpr Interval exactly(const Expr& it, Interval a, Interval b) {
        Evaluator evaluator{recipe_};
        const Number value = evaluator.combine(it, a.low, b.low);
        work_ -= 40 + steps_per_addition * static_cast<std::int64_t>(evaluator.extra_cost);
        if (evaluator.trouble == Evaluator::Trouble::none && value < endless && value > -endless)
            return {value, value};
        return it.type == Type::truth ? Interval{0, 1} : Interval{};
    }

    /// From the top down, with the bounds that `bounds_of` left.
    constexpr bool narrow(Index expr, Interval wanted) {
        const Interval old = expr_bounds_[expr];
        if (wanted.low <= old.low && wanted.high >= old.high) return true;
        const Expr& it = exprs_[expr];
        const Interval known = it.kind == ExprKind::field ? fields[it.value] : old;
        wanted = {wanted.low < known.low ? known.low : wanted.low,
                  wanted.high > known.high ? known.high : wanted.high};
        if (work_ -= 30, wanted.low > wanted.high) return false;
        if (it.kind == ExprKind::field) return fields[it.value] = wanted, changed = true;
        if (it.left == absent || it.kind >= ExprKind::card_count) return true;
        const Interval b = it.right == absent ? Interval{} : expr_bounds_[it.right];
        return it.type == Type::truth ? decide(it, wanted.low == 1, expr_bounds_[it.left], b)
                                      : narrow_parts(it, wanted, expr_bounds_[it.left], b);
    }

    /// Narrows the sides of a fact that must hold, or must not.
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
                // 1 if the order is strict.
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
        // `left` and `yes` are the truths of the two sides that tend to the result that is wanted.
        const Number left = it.kind == ExprKind::implies ? 1 - yes : yes;
        if (holds == (it.kind == ExprKind::both))
            return narrow(it.left, {left, left}) && narrow(it.right, {yes, yes});
        // Otherwise one side is enough.
        if (const Number side = assumed[it.left]; side != not_assumed)
            return (side == assumed_true) == (left == 1) || narrow(it.right, {yes, yes});
        if (a.low == a.high) return narrow(it.right, {yes, yes});
        if (b.low == b.high) return narrow(it.left, {left, left});
        if (open_choice == absent) open_choice = it.left;
        return true;
    }

    /// An expression must differ from another. That can only shave an end, once the other is known.
    constexpr bool avoid(Index expr, Interval own, Interval other) {
        return other.low != other.high || narrow(expr, {own.low + Number{own.low == other.low},
                                                        own.high - Number{own.high == other.low}});
    }

    /// Narrows the sides of an operation on numbers.
    constexpr bool narrow_parts(const Expr& it, Interval wanted, Interval a, Interval b) {
        const Interval around{-greater(-wanted.low, wanted.high),
                              greater(-wanted.low, wanted.high)};
        switch (it.kind) {
            case ExprKind::add:
                return narrow(it.left, sum(wanted, negated(b))) &&
                       narrow(it.right, sum(wanted, negated(a)));
            case ExprKind::subtract:
                return narrow(it.left, sum(wanted, b)) && narrow(it.right, sum(a, negated(wanted)));
            case ExprKind::negate: return narrow(it.left, negated(wanted));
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
                // A factor is no larger than the product, unless both that and the other may be 0.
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
                        narrow(it.right,
                               {-endless, wanted.high == endless ? endless : most_doublings}));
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
        while (whole.low == whole.high && low <= high && low - start < most_divisors_tried &&
               low <= whole.low / low && whole.low % low != 0)
            ++low;
        work_ -= 20 + 2 * (low - start);
        return {low, high};
    }

    const Recipe& recipe_;
    const Expr* exprs_;
    Interval* expr_bounds_;
    std::int64_t& work_;
};

/// The bounds of the fields of a rule that lists rows.
constexpr void bound_by_rows(const Recipe& recipe, const Recipe::Rule& rule, Interval* fields) {
    for (Index i = 0; i < rule.items.size(); ++i) {
        Interval& range = fields[rule.field + i % rule.width];
        const Number cell = recipe.cells[rule.items.begin + i];
        range = i < rule.width ? Interval{cell, cell} : either_of(range, {cell, cell});
    }
}

/// Bounds that an expression keeps within in every world, by the ranges of the fields alone.
constexpr Interval bounds_in_any_world(const Recipe& recipe, Index expr) {
    List<Interval> fields(recipe.fields.size());
    List<Interval> scratch(recipe.exprs.size());
    std::int64_t work = 0;
    FieldBounds bounds{recipe, scratch, work};
    bounds.fields = fields.data();
    for (const Recipe::Rule& rule : recipe.rules) {
        // A rule that is still being written out can only speak of the fields before it.
        if (!rule.is(Recipe::Rule::rows) && rule.items.end > recipe.operands.size()) break;
        const auto operand = [&](Index i) {
            return bounds.bounds_of(recipe.operands[rule.items.begin + i]);
        };
        Interval& field = fields[rule.field];
        switch (rule.kind) {
            case Recipe::Rule::given: break;
            case Recipe::Rule::rows: bound_by_rows(recipe, rule, fields.data()); break;
            case Recipe::Rule::range:
                field = {operand(0).low, rule.is_endless() ? endless : operand(1).high};
                break;
            case Recipe::Rule::choice:
                field = operand(0);
                for (Index i = 1; i < rule.items.size(); ++i) field = either_of(field, operand(i));
                break;
            case Recipe::Rule::bags:  // the `low`, `high` and `sum` of its `BagShape`
                field = {operand(2).low, operand(3).high};
                if (field.low >= 0 && operand(4).high < field.high) field.high = operand(4).high;
        }
    }
    // A field that changes may leave its range.
    for (Index i = 0; i < fields.size(); ++i)
        if ((recipe.changing >> i & 1) != 0 && recipe.fields[i].type != Type::word) fields[i] = {};
    return bounds.bounds_of(expr);
}

}  // namespace cheryl::detail::recipe
