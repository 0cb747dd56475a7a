// Three ways to see what an evaluation does.
#include <type_traits>

inline constexpr int prices[]{3, 5, 8};

#ifdef MISUSE_INDEX  // bounds|past-the-end
constexpr int total() {
    int sum = 0;
    for (int i = 0; i <= 3; ++i) sum += prices[i];
    return sum;
}
constexpr int bill = total();
#endif

template <auto Value>
struct Show;

#ifdef MISUSE_SHOW  // Show<40>
Show<prices[1] * prices[2]> shown;
#endif

inline int calls = 0;

constexpr int twice(int n) {
    if (!std::is_constant_evaluated()) ++calls;
    return 2 * n;
}
static_assert(twice(4) == 8);

int main() {
    const int before = calls;
    return twice(before + 4) == 8 && before == 0 && calls == 1 ? 0 : 1;
}
