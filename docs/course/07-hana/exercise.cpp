// Lesson 7: Values against types: a Hana tuple of stages.
#include <cheryl/birthday.hpp>

#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>

namespace hana = boost::hana;
using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// A stage in which one person, who was told `part`, says "now I know".
constexpr auto now_knows(auto part) {
    return [part](const Dates& dates) {
        return satisfy(dates, [&](Date date) { return know(tell(dates, date.*part)); });
    };
}

constexpr auto albert_first = [](const Dates& dates) {
    return cheryl::birthday::neither_knows(dates);
};
constexpr auto bernard = now_knows(&Date::day);
constexpr auto albert_again = now_knows(&Date::month);
constexpr auto the_one = [](const Dates& dates) { return dates[0]; };

// A fold: ((0 + 1) + 2.5) + 'a', with a new type wherever one is needed.
static_assert(hana::fold_left(hana::make_tuple(1, 2.5, 'a'), 0,
                              [](auto sum, auto item) { return sum + item; }) == 100.5);

// TODO: hold all four stages, in order.
constexpr decltype(bernard) stages[] = {bernard, albert_again};

// TODO: run them.
constexpr Date solve(const Dates& table) { return the_one(table); }

// ---- The checks. Leave them as they are. ----
constexpr Dates tricky{{may, 14},  {may, 15},  {may, 16},    {june, 14},     {june, 15},
                       {july, 17}, {july, 18}, {august, 16}, {september, 17}};

static_assert(solve(cheryl::birthday::dates) == Date{july, 16} && solve(tricky) == Date{may, 16});
