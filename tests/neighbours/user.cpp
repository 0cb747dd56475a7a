// A user's program, after the macros of <windows.h> and Qt.
// NOLINTBEGIN
#define near
#define far
#define pascal
#define small char
#define interface struct
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define emit
#define slots
#define signals public
#define forever for (;;)
#define foreach for
// NOLINTEND

// The standard library takes two of them away again.
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>
#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif

#include <cheryl/cheryl.hpp>
#include <cheryl/puzzles/russian_cards.hpp>

namespace user {

enum class Suit { hearts, spades };

struct Card {
    Suit suit;
    int rank;
    constexpr bool operator==(const Card&) const = default;
};

constexpr std::array cards{Card{Suit::hearts, 1}, Card{Suit::hearts, 2}, Card{Suit::spades, 2}};
constexpr auto ann = cheryl::agent("Ann", &Card::suit);
constexpr auto ben =
    cheryl::agent("Ben", [](Card card) { return std::pair{card.rank, card.suit > Suit::spades}; });
constexpr auto high = cheryl::fact([](Card card) { return card.rank > 1; });
constexpr auto game = cheryl::puzzle(
    cards, cheryl::check(cheryl::at_least(1, cheryl::pooled(ann, ben).knows(), high)),
    cheryl::together(ann.says(!ann.knows() && ann.allows(high))), ben.says_whether(high),
    cheryl::repeat_until(ann.knows(), ann.says(high)), cheryl::aside(high));

// A clue that can be gone over is a clue all the same.
struct Lookup : std::array<Suit, 3> {
    constexpr Suit operator()(auto card) const { return data()[card.rank]; }
};
constexpr auto looked_up = cheryl::puzzle(cards, ann.says(ann.knows(Lookup{})));
static_assert(cheryl::counts<looked_up>[1] == 3);

}  // namespace user

namespace namesakes {

constexpr auto high = cheryl::fact([](cheryl::Date date) { return date.day > 15; });

// Names that the library has too.
constexpr std::size_t check(cheryl::Date /*date*/, std::string_view why) { return why.size(); }
static_assert(check(cheryl::Date{}, "why") == 3);

constexpr int iff(const auto& /*one*/, const auto& /*other*/) { return 7; }
static_assert(iff(high, cheryl::Date{}) == 7);

template <class Claim>
    requires requires(Claim claim) { claim.least; }
constexpr auto operator^(const Claim& one, const Claim& other) {
    return cheryl::exactly(1, one, other);
}
static_assert((high ^ high).most == 1);

}  // namespace namesakes

constexpr std::string_view sums = R"(
Let n be one of 9223372036854775783, 4611686018427387904 + 4, -3 * -3
Ann is told whether n is prime
Ann: I know
)";
constexpr auto prime = cheryl::parse<sums>;

static_assert(cheryl::expect<user::game, user::Card{user::Suit::hearts, 2}>);
static_assert(cheryl::counts<user::game>[0] == cheryl::survivors<user::game, 0>.size());
static_assert(cheryl::explain<user::game>.size() > 100);
static_assert(cheryl::number<prime, "n"> == 9223372036854775783);

int main() {
    const auto solution = cheryl::solve(user::game);
    const auto overflows = [](const std::string& sum) {
        const auto file = cheryl::load("Let n be one of " + sum);
        return !file && file.error().message.find("overflows") != std::string::npos;
    };
    return solution.proven() && cheryl::explanation(solution) == cheryl::explain<user::game> &&
                   !cheryl::why_not(solution, user::cards[0]).empty() &&
                   overflows("9223372036854775807 + 1") && overflows("-9223372036854775807 - 2") &&
                   overflows("-4611686018427387904 * -2") && !overflows("4611686018427387904 * -2")
               ? 0
               : 1;
}
