// The puzzles that the manual shows. They leave nothing in an object file, in any build type.
#include <cheryl/birthday.hpp>
#include <cheryl/parse.hpp>
#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>
#include <string_view>

using cheryl::Date;

inline constexpr auto albert = cheryl::agent("Albert", &Date::month);
inline constexpr auto bernard = cheryl::agent("Bernard", &Date::day);

inline constexpr auto classic =
    cheryl::puzzle(cheryl::birthday::dates,
                   albert.says(!albert.knows() && albert.knows_that(!bernard.knows())),
                   bernard.says(cheryl::at_first(!bernard.knows()) && bernard.knows()),
                   albert.says(albert.knows()));

static_assert(cheryl::answer<classic> == Date{cheryl::Month::july, 16});

struct Pair {
    int x;
    int y;
    constexpr bool operator==(const Pair&) const = default;
};

inline constexpr auto sam = cheryl::agent("Sam", [](Pair p) { return p.x + p.y; });
inline constexpr auto pat = cheryl::agent("Pat", [](Pair p) { return p.x * p.y; });

inline constexpr auto pairs = cheryl::worlds<Pair>([](auto add) {
    for (int x = 2; x < 100; ++x)
        for (int y = x + 1; x + y <= 100; ++y) add(Pair{x, y});
});

inline constexpr auto sum_and_product =
    cheryl::puzzle(pairs,
                   pat.says(!pat.knows()),
                   sam.says(cheryl::at_first(sam.knows_that(!pat.knows()))),
                   pat.says(pat.knows()),
                   sam.says(sam.knows()));

static_assert(cheryl::answer<sum_and_product> == Pair{4, 13});

inline constexpr std::array<std::string_view, 3> names{"Ann", "Ben", "Cid"};
inline constexpr std::array faces{0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U};  // a bit for each that is muddy

constexpr auto child(unsigned i) {
    return cheryl::agent(names[i], [i](unsigned muddy) { return muddy & ~(1U << i); });
}
constexpr auto is_unsure(unsigned i) { return child(i).says(!child(i).knows()); }

inline constexpr std::array children{child(0), child(1), child(2)};
inline constexpr std::array silence{is_unsure(0), is_unsure(1), is_unsure(2)};
inline constexpr auto some_mud = cheryl::fact([](unsigned muddy) { return muddy != 0; });

inline constexpr auto one_round =
    cheryl::puzzle(faces, cheryl::announce(some_mud), cheryl::together(silence),
                   cheryl::check(cheryl::common_knowledge(some_mud, children)));

static_assert(cheryl::prove_checks<one_round>);

inline constexpr std::string_view text = R"(
Dates:
  January 4, January 15, March 13, March 24
  May 11, May 17, May 30, July 13, July 24, July 30
Albert is told the month.
Bernard is told the day.
Albert: I don't know, but I know that Bernard doesn't know either.
Bernard: At first I didn't know, but now I know.
Albert: Now I know too.
)";
inline constexpr auto gabe = cheryl::parse<text>;

static_assert(cheryl::proven<gabe>);
static_assert(cheryl::counts<gabe> == std::array<std::size_t, 4>{10, 5, 1, 1});
static_assert(cheryl::answer<gabe>.word("month") == "July");
static_assert(cheryl::answer<gabe>.number("day") == 30);

int main() {}
