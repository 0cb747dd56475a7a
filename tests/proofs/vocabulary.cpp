// Corners of the C++ notation.
#include <cheryl/birthday.hpp>
#include <cheryl/parse.hpp>
#include <cheryl/puzzle.hpp>

#include <boost/hana/transform.hpp>
#include <boost/hana/tuple.hpp>

#include <array>
#include <string_view>
#include <tuple>

namespace {

namespace hana = boost::hana;
using namespace cheryl;
using birthday::dates;

template <class... Counts>
constexpr auto are(Counts... numbers) {
    return std::array{static_cast<std::size_t>(numbers)...};
}

constexpr auto albert = agent("Albert", &Date::month);
constexpr auto bernard = agent("Bernard", &Date::day);

// Agents, clues and steps come in Hana tuples too.
constexpr auto both = hana::make_tuple(albert, bernard);
constexpr auto unsure = hana::transform(both, [](auto who) { return who.says(!who.knows()); });
constexpr auto oracle = agent("Oracle", hana::make_tuple(&Date::month, &Date::day));
constexpr auto in_turn = puzzle(dates, unsure, check(common_knowledge(oracle.knows(), both)));
constexpr auto at_once = puzzle(dates, repeat<2>(together(unsure)));
static_assert(counts<in_turn> == are(10, 10, 8));
static_assert(counts<at_once> == are(10, 8, 7));
static_assert(!proven<in_turn>);

// A world needs no default value, and a clue may be a member function.
class Card {
public:
    constexpr explicit Card(int rank) : rank_{rank} {}
    [[nodiscard]] constexpr int half() const { return rank_ / 2; }
    constexpr bool operator==(const Card&) const = default;

private:
    int rank_;
};
constexpr auto cards = worlds<Card>([](auto add) {
    for (const int rank : {2, 3, 4, 4}) add(Card{rank});
});
constexpr auto player = agent("Player", &Card::half);
constexpr auto repeated = puzzle(cards, player.says(player.knows()));
static_assert(answer<repeated> == Card{4} && survivors<repeated>.size() == 2);

// A fact is not read in worlds that are gone, or that the left of && or || has settled.
constexpr int numbers[] = {0, 1, 2, 5};
constexpr auto not_zero = fact([](int n) { return n != 0; });
constexpr auto divides_six = fact([](int n) { return 6 % n == 0; });
constexpr auto guarded =
    puzzle(numbers, announce(!not_zero || divides_six), aside(not_zero), check(divides_six));
static_assert(survivors<guarded> == std::array{1, 2});

// Clues that hash alike, or agree in their low bits, are still different.
constexpr auto wide = agent("Wide", [](int n) { return static_cast<long long>(n) << 32; });
constexpr auto split = agent("Split", [](int n) {
    constexpr std::string_view text = "abcde";
    return std::tuple{text.substr(0, static_cast<std::size_t>(n)),
                      text.substr(static_cast<std::size_t>(n))};
});
constexpr auto distinct = puzzle(numbers, check(wide.knows() && split.knows()));
static_assert(counts<distinct> == are(4));

// Lambdas of one type are told apart by what they capture.
constexpr auto modulo(int m) {
    return agent("Mo", [m](int n) { return n % m; });
}
constexpr auto one_agent = puzzle(numbers, modulo(3).says(modulo(3).knows()), aside(not_zero));
constexpr auto two_agents = puzzle(numbers, modulo(3).says(modulo(4).knows()), aside(!not_zero));
static_assert(answer<one_agent> == 1);
static_assert(!proven<two_agents>);

// A file's rows, and fifty levels of nesting in the compiler.
constexpr auto deep_text = [] {
    Text<1200> text;
    text << "Table: suit, rank\n  hearts: ace, 4\nAnn is told the rank\nAnn: ";
    for (int i = 0; i < 50; ++i) text << "I know that (";
    text << "rank = 4";
    for (int i = 0; i < 50; ++i) text << ')';
    return text;
}();
constexpr auto deep = parse<deep_text>;
static_assert(answer<deep>.number("rank") == 4 && answer<deep>.word("Suit") == "hearts");
static_assert(survivors<deep, 0>[0].word("rank") == "ace" && survivors<deep, 0>[1] == answer<deep>);

// A test for a prime may be slow, so its pass is tried first. Every compiler must find it fits.
constexpr std::string_view primes_text = "Let n be from 1 to 100\nAside: n is prime\nAnswer: any";
static_assert(counts<parse<primes_text>>[1] == 25);

}  // namespace
