#include "../marker.hpp"

#include <string_view>

namespace marker {

#if STEPS >= 1  // agent
// Needed: it takes any number of clues of any types, and its result must own them
struct Throw {
    int red;
    int green;
    int blue;
};
constexpr int total(Throw it) { return it.red + it.green + it.blue; }
constexpr auto red_is_odd = [](Throw it) { return it.red % 2 == 1; };
constexpr auto green_wins = [](Throw it) { return it.green > it.blue; };

/// Holds an agent against each pair of throws in which the dice show 1 or 2.
constexpr Report sees(const char* clues, const auto& agent, const auto& look_alike) {
    const auto throw_for = [](int n) { return Throw{1 + n / 4, 1 + n / 2 % 2, 1 + n % 2}; };
    for (int pair = 0; pair < 64; ++pair) {
        const Throw a = throw_for(pair / 8);
        const Throw b = throw_for(pair % 8);
        if (agent(a, b) == look_alike(a, b)) continue;
        return compare("two worlds look the same if, and only if, every clue agrees",
                       look_alike(a, b), agent(a, b), clues, ", when (red, green, blue) is ", a,
                       " or ", b);
    }
    return {};
}

constexpr auto of_none = mine::agent();
constexpr auto of_one = mine::agent(&Throw::red);
constexpr auto of_two = mine::agent(total, &Throw::blue);
constexpr auto of_three = mine::agent(&Throw::red, &Throw::green, &Throw::blue);
constexpr auto of_five = mine::agent(red_is_odd, &Throw::red, green_wins, red_is_odd, &Throw::blue);

constexpr std::string_view word_for_green(Throw it) { return it.green == 1 ? "one" : "two"; }
constexpr auto of_words = mine::agent(&Throw::red, word_for_green);

constexpr Report tells_apart() {
    return first_fault(
        sees("agent(red)", of_one, [](Throw a, Throw b) { return a.red == b.red; }),
        sees("agent(total, blue)", of_two,
             [](Throw a, Throw b) { return total(a) == total(b) && a.blue == b.blue; }),
        sees("agent(red, green, blue)", of_three,
             [](Throw a, Throw b) {
                 return a.red == b.red && a.green == b.green && a.blue == b.blue;
             }),
        sees("agent(red is odd, red, green > blue, red is odd, blue)", of_five,
             [](Throw a, Throw b) {
                 return a.red == b.red && green_wins(a) == green_wins(b) && a.blue == b.blue;
             }),
        sees("agent(red, green as a word)", of_words,
             [](Throw a, Throw b) { return a.red == b.red && a.green == b.green; }),
        sees("agent()", of_none, [](Throw /*a*/, Throw /*b*/) { return true; }));
}
const Check agent{1, as_a_constant<tells_apart>};
#endif

}  // namespace marker
