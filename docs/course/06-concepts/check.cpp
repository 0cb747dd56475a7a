#include "../marker.hpp"

struct Card {
    char suit;
    int rank;
};
struct Opaque {};
constexpr auto is_high = [](Card card) { return card.rank > 9; };
constexpr auto opaque = [](Card /*card*/) { return Opaque{}; };

static_assert(mine::Clue<char Card::*, Card> && mine::Clue<decltype(is_high), Card>,
              "a member pointer and a lambda are both clues");
static_assert(!mine::Clue<int, Card> && !mine::Clue<int mine::Date::*, Card>,
              "a clue must apply to the world");
static_assert(!mine::Clue<decltype(opaque), Card>, "what a clue gives must have ==");
static_assert(mine::read(&Card::suit, Card{'h', 4}) == 'h' && mine::read(is_high, Card{'h', 12}),
              "read must give the clue's value");

template <class C>
concept Readable = requires(C clue) { mine::read(clue, Card{}); };
static_assert(!Readable<int>, "constrain read with Clue");

int main() {}
