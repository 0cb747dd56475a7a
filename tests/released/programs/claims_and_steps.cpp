// The claims, steps, queries and gallery headers that release 1.1 added.
#include <cheryl/birthday.hpp>
#include <cheryl/puzzle.hpp>
#include <cheryl/puzzles/fifty_hat.hpp>
#include <cheryl/puzzles/hundred_children.hpp>
#include <cheryl/queries.hpp>
#include <cheryl/version.hpp>

#include <boost/hana/tuple.hpp>

#include <array>
#include <cstddef>

#if CHERYL_VERSION < 10100
#error "the preprocessor reads CHERYL_VERSION"
#endif

namespace user {

using namespace cheryl;

constexpr Dates ten = birthday::dates;
static_assert(ten.with(&Date::day, 16) == Dates{{Month::may, 16}, {Month::july, 16}});
static_assert(ten.with(&Date::month, Month::june).size() == 2);
static_assert(ten.where([](Date it) { return it.day > 16; },
                        [](Date it) { return it.month == Month::may; }) == Dates{{Month::may, 19}});

struct Point {
    int x;
    int y;
    constexpr bool operator==(const Point&) const = default;
};

constexpr std::array points{Point{1, 1}, Point{1, 2}, Point{1, 3},
                            Point{2, 2}, Point{2, 3}, Point{3, 3}};
constexpr auto ann = agent("Ann", &Point::x);
constexpr auto ben = agent("Ben", &Point::y);
constexpr auto cid = agent("Cid");
constexpr auto twins = fact([](Point it) { return it.x == it.y; });
constexpr auto low = fact([](Point it) { return it.y == 1; });
constexpr auto at(int x, int y) {
    return fact([=](Point it) { return it == Point{x, y}; });
}
constexpr auto alike(auto one, auto other) { return check((one && other) || (!one && !other)); }

// Each claim, against the worlds in which it is true.
constexpr auto three = boost::hana::make_tuple(twins, low, ann.knows());
constexpr auto meanings = puzzle(
    points, alike(ann.allows(low), at(1, 1) || at(1, 2) || at(1, 3)),
    alike(exactly(1, twins, low, ann.knows()), at(2, 2)),
    alike(at_least(2, three), at(1, 1) || at(3, 3)), alike(at_most(0, three), !twins),
    check(pooled(ann, ben).knows() && pooled(ann, cid).knows(&Point::x)),
    check(pooled(ann, ben).knows_whether(twins)), alike(pooled(ben, cid).knows_that(twins), low),
    alike(pooled(ben, cid).allows(low), low));
static_assert(checks_hold<meanings> && prove_checks<meanings> && !proven<meanings>);

constexpr auto mistaken = puzzle(points, check(twins));
static_assert(!checks_hold<mistaken>);

// Ben knows in (1, 2) only once (2, 2) is gone, so the two pasts differ there.
constexpr auto past = puzzle(points, announce(!at(2, 2)), ben.says(ben.knows()),
                             announce(just_before(ben.knows()) && !at_first(ben.knows())));
static_assert(counts<past> == std::array<std::size_t, 4>{6, 5, 2, 1});
static_assert(prove<past> && expect<past, Point{1, 2}>);

constexpr auto told = puzzle(points, cid.learns(twins), check(cid.knows_whether(twins)),
                             ben.says_whether(low), announce(cid.knows()));
static_assert(counts<told> == std::array<std::size_t, 4>{6, 6, 6, 1} && expect<told, Point{1, 1}>);

// Ben can reveal x only where he knows it.
constexpr auto shown =
    puzzle(points, ben.reveals(&Point::y), check(ann.knows()), ben.reveals(&Point::x));
static_assert(counts<shown> == std::array<std::size_t, 3>{6, 6, 1});

constexpr auto loop =
    puzzle(points, announce(!at(1, 3)), aside(at(2, 3)),
           repeat_until(ben.knows(), ben.says(!ben.knows()), ann.says(!ann.knows())));
static_assert(rounds<loop> == 1 && expect<loop, Point{2, 3}>);

constexpr puzzles::Hats hats = answer<puzzles::fifty_hat>;
static_assert(hats.ann == 50 && hats.ben == 20 && hats.cid == 30);
static_assert(answer<puzzles::hundred_children>[puzzles::Face::muddy] == 60);
static_assert(answer<puzzles::hundred_children>[puzzles::Face::clean] == 40);

}  // namespace user

int main() {}
