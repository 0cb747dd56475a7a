#include "../marker.hpp"

#include <string_view>

namespace marker {

struct Opaque {};  // it has no ==
struct Card {
    std::string_view suit;
    int rank;
    Opaque back{};
};
constexpr auto is_high = [](Card card) { return card.rank > 9; };
constexpr long long worth(const Card& card) { return card.rank * 1'000'000'000LL; }

#if STEPS >= 1  // read
// Needed: read(clue, world) must be constexpr, and take a member pointer or a callable
constexpr Report reads() {
    const char* const advice = "read must give the clue's value";
    const Card card{"hearts", FEW};
    const auto plus_rank = [rank = card.rank](int n) { return n + rank; };
    return first_fault(
        compare(advice, FEW, mine::read(&Card::rank, card), "&Card::rank, of rank ", FEW),
        compare(advice, card.suit, mine::read(&Card::suit, card), "&Card::suit, of a heart"),
        compare(advice, false, mine::read(is_high, card), "a lambda for rank > 9, of rank ", FEW),
        compare(advice, worth(card), mine::read(worth, card), "a function that gives a long long"),
        compare(advice, 7 + FEW, mine::read(plus_rank, 7), "a lambda that adds ", FEW, ", of 7"));
}
const Check read{1, as_a_constant<reads>};
#endif

#if STEPS >= 2  // Clue
// Needed: it must be a concept of two types, the clue's and then the world's
template <class C, class World>
Report is_clue(bool expected, const char* advice, const char* what) {
    return compare(advice, expected, mine::Clue<C, World>, what);
}

Report applies() {
    const char* const yes = "Clue must hold of a member pointer, and of a callable";
    const char* const no = "a Clue must apply to the world";
    return first_fault(
        is_clue<int Card::*, Card>(true, yes, "Clue<int Card::*, Card>"),
        is_clue<std::string_view Card::*, Card>(true, yes, "Clue<std::string_view Card::*, Card>"),
        is_clue<decltype(is_high), Card>(true, yes, "a lambda of a Card, and a Card"),
        is_clue<decltype(&worth), Card>(true, yes, "a pointer to a function of a Card, and a Card"),
        is_clue<int (*)(int), int>(true, yes, "Clue<int (*)(int), int>"),
        is_clue<int, Card>(false, no, "Clue<int, Card>"),
        is_clue<Opaque, Card>(false, no, "an empty struct, and a Card"),
        is_clue<int mine::Date::*, Card>(false, no, "Clue<int Date::*, Card>"),
        is_clue<decltype(is_high), mine::Date>(false, no, "a lambda of a Card, and a Date"));
}
const Check clue{2, applies};
#endif

#if STEPS >= 3  // Clue
// Needed: it must be false, and no error, if the value has no ==
Report compares() {
    const char* const advice = "what a Clue gives must have ==";
    return first_fault(
        is_clue<Opaque (*)(Card), Card>(false, advice, "a function that gives a struct with no =="),
        is_clue<Opaque Card::*, Card>(false, advice, "a member that is a struct with no =="),
        is_clue<void (*)(Card), Card>(false, advice, "Clue<void (*)(Card), Card>"));
}
const Check equality{3, compares};
#endif

#if STEPS >= 4  // read
// Needed: constrain it with Clue, so that a wrong call is refused at the door
template <class C>
concept Readable = requires(C it, const Card& card) { mine::read(it, card); };

Report accepts_only_clues() {
    const char* const advice = "constrain read with Clue";
    return first_fault(
        compare(advice, false, Readable<Opaque Card::*>, "whether it takes a member with no =="),
        compare(advice, false, Readable<int>, "whether it takes an int as the clue"));
}
const Check constraint{4, accepts_only_clues};
#endif

}  // namespace marker
