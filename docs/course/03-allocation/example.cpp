// The divisors of a number, as a constant.
#include <array>
#include <cstddef>
#include <vector>

constexpr std::vector<int> divisors_of(int number) {
    std::vector<int> found;
    for (int n = 1; n <= number; ++n)
        if (number % n == 0) found.push_back(n);
    return found;
}

#ifdef MISUSE_KEPT  // constant expression
constexpr std::vector<int> kept = divisors_of(12);
#endif

#ifdef MISUSE_PARAMETER  // constant expression
constexpr auto array_for(int number) {
    constexpr std::size_t size = divisors_of(number).size();
    return std::array<int, size>{};
}
#endif

template <int Number>
inline constexpr auto divisors = [] {
    constexpr std::size_t size = divisors_of(Number).size();  // one evaluation
    std::array<int, size> result{};
    const std::vector<int> found = divisors_of(Number);  // and part of another
    for (std::size_t i = 0; i < size; ++i) result[i] = found[i];
    return result;
}();
static_assert(divisors<12> == std::array{1, 2, 3, 4, 6, 12});

template <const auto& Numbers>
inline constexpr int last_of = Numbers.back();
static_assert(last_of<divisors<12>> == 12);

int main() {}
