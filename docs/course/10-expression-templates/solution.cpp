// Lesson 10: Expression templates: a small language for "knows".
#include <cheryl/birthday.hpp>

using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// A claim is anything that can say whether it is true of one date, among those that remain.
template <class T>
concept Claim = requires(T claim, Dates dates, Date date) { claim.holds(dates, date); };

template <class Part>
struct Knows {
    Part part;
    constexpr bool holds(const Dates& dates, Date date) const {
        return know(tell(dates, date.*part));
    }
};

template <class Inner>
struct Not {
    Inner inner;
    constexpr bool holds(const Dates& dates, Date date) const { return !inner.holds(dates, date); }
};

template <Claim Inner>
constexpr Not<Inner> operator!(Inner inner) {
    return {inner};
}

template <class Part, class Inner>
struct KnowsThat {
    Part part;
    Inner inner;
    constexpr bool holds(const Dates& dates, Date date) const {
        for (const Date possible : tell(dates, date.*part))
            if (!inner.holds(dates, possible)) return false;
        return true;
    }
};

template <class Left, class Right>
struct Both {
    Left left;
    Right right;
    constexpr bool holds(const Dates& dates, Date date) const {
        return left.holds(dates, date) && right.holds(dates, date);
    }
};

template <Claim Left, Claim Right>
constexpr Both<Left, Right> operator&&(Left left, Right right) {
    return {left, right};
}

template <class Part>
struct Agent {
    Part part;
    constexpr Knows<Part> knows() const { return {part}; }
    template <Claim Inner>
    constexpr KnowsThat<Part, Inner> knows_that(Inner inner) const {
        return {part, inner};
    }
};

constexpr Dates hear(const Dates& dates, Claim auto claim) {
    return satisfy(dates, [&](Date date) { return claim.holds(dates, date); });
}

// ---- The checks. Leave them as they are. ----
constexpr Agent<cheryl::Month Date::*> albert{&Date::month};
constexpr Agent<int Date::*> bernard{&Date::day};

constexpr auto opening = !albert.knows() && albert.knows_that(!bernard.knows());

constexpr Dates solve(const Dates& table) {
    return hear(hear(hear(table, opening), bernard.knows()), albert.knows());
}

constexpr Dates tricky{{may, 14},  {may, 15},  {may, 16},    {june, 14},     {june, 15},
                       {july, 17}, {july, 18}, {august, 16}, {september, 17}};

static_assert(solve(cheryl::birthday::dates) == Dates{{july, 16}} &&
              solve(tricky) == Dates{{may, 16}});
