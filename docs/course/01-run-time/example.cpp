// Rae is told the rank of a card, and Sam its suit. Rae: "I don't know it." Sam: "Now I do."
#include <vector>

struct Card {
    char suit;
    int rank;
};
using Cards = std::vector<Card>;

Cards rae_does_not_know(const Cards& cards) {
    Cards kept;
    for (const Card card : cards) {  // suppose that it is this card
        int possible = 0;
        for (const Card other : cards)
            if (other.rank == card.rank) ++possible;
        if (possible > 1) kept.push_back(card);
    }
    return kept;
}

Cards sam_knows(const Cards& cards) {
    Cards kept;
    for (const Card card : cards) {
        int possible = 0;
        for (const Card other : cards)
            if (other.suit == card.suit) ++possible;
        if (possible == 1) kept.push_back(card);
    }
    return kept;
}

int main() {
    const Cards cards{{'H', 2}, {'H', 7}, {'S', 7}, {'S', 9}, {'C', 7}, {'C', 9}};
    const Cards first = rae_does_not_know(cards);  // all but the 2 of hearts
    const Cards second = sam_knows(first);         // the 7 of hearts
    const bool is_right = first.size() == 5 && first[0].rank == 7 && second.size() == 1 &&
                          second[0].suit == 'H' && sam_knows(cards).empty();
    return is_right ? 0 : 1;
}
