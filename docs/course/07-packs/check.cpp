#include "../marker.hpp"

struct Dice {
    int red;
    int green;
    int blue;
};

constexpr auto agrees = [](const Table& table) {
    const auto sum = [](Dice dice) { return dice.red + dice.green; };
    const auto worlds = table.as<Dice>();
    for (const Dice a : worlds)
        for (const Dice b : worlds)
            if (mine::agent(&Dice::red)(a, b) != (a.red == b.red) ||
                mine::agent(sum, &Dice::blue)(a, b) != (sum(a) == sum(b) && a.blue == b.blue))
                return false;
    return true;
};
static_assert(always<agrees>, "two worlds look the same only if every clue agrees");
static_assert(mine::agent()(1, 2), "with no clue, all worlds look the same");

int main() {}
