// The compiler finds the last even number in a table.
#include <array>
#include <vector>

constexpr std::vector<int> evens(const std::vector<int>& numbers) {
    std::vector<int> kept;
    for (const int n : numbers)
        if (n % 2 == 0) kept.push_back(n);
    return kept;
}

inline constexpr std::array<int, 4> rolls{1, 4, 6, 3};

constexpr int last_even_roll() { return evens({rolls.begin(), rolls.end()}).back(); }

inline constexpr int best = last_even_roll();
static_assert(best == 6);

#ifdef MISUSE_PLAIN  // non-.?constexpr.? function
inline int bonus() { return 10; }
constexpr int score = best + bonus();
#endif

struct Size {
    int width;
    int height;
};
inline constexpr std::array<Size, 2> papers{{{210, 297}, {148, 210}}};
static_assert(papers[1].height == papers[0].width);

constinit int guesses = best / 2;
#ifdef MISUSE_LATE  // constinit|constant
constinit int late = guesses + 1;
#endif

const int* first_day() {
    static constexpr int days[]{14, 15};
    return days;
}
#ifdef MISUSE_STATIC  // static
constexpr int second_day() {
    static constexpr int days[]{14, 15};
    return days[1];
}
#endif

int main() { return ++guesses == 4 && *first_day() == 14 ? 0 : 1; }
