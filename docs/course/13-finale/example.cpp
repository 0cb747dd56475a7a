// Sam is told the suit of a card. What must be so, and what might be, for all he knows?
#include <algorithm>
#include <array>

struct Card {
    char suit;
    int rank;
};
constexpr std::array<Card, 4> cards{{{'H', 2}, {'H', 7}, {'S', 7}, {'C', 9}}};

constexpr bool must_be(int rank, char suit) {
    return std::all_of(cards.begin(), cards.end(),
                       [&](Card card) { return card.suit != suit || card.rank == rank; });
}

constexpr bool might_be(int rank, char suit) {
    return std::any_of(cards.begin(), cards.end(),
                       [&](Card card) { return card.suit == suit && card.rank == rank; });
}

static_assert(might_be(7, 'H') && !must_be(7, 'H'));
static_assert(might_be(7, 'S') && must_be(7, 'S'));
static_assert(!might_be(7, 'C'));

int main() {}
