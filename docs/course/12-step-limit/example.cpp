// How many pairs of guests share a birthday? Guest n was born on day n % 365.
#include <cstddef>
#include <vector>

constexpr int pairs_slowly(std::size_t guests) {
    int pairs = 0;
    for (std::size_t a = 0; a < guests; ++a)
        for (std::size_t b = 0; b < a; ++b)
            if (a % 365 == b % 365) ++pairs;
    return pairs;
}

#ifdef MISUSE_SLOW  // exceeds limit|maximum step limit
constexpr int pairs = pairs_slowly(3000);
#endif

constexpr int pairs_quickly(std::size_t guests) {
    std::vector<int> born_on(365, 0);
    for (std::size_t guest = 0; guest < guests; ++guest) ++born_on[guest % 365];
    int pairs = 0;
    for (const int twins : born_on) pairs += twins * (twins - 1) / 2;
    return pairs;
}
static_assert(pairs_quickly(3000) == 10'860);

int main() { return pairs_slowly(3000) == pairs_quickly(3000) ? 0 : 1; }
