// Functions of any number of arguments.

constexpr auto sum_of_squares(auto... numbers) { return ((numbers * numbers) + ... + 0); }
static_assert(sum_of_squares(1, 2, 3) == 14 && sum_of_squares() == 0);

constexpr auto one_of(auto... choices) {
    return [=](const auto& value) { return ((value == choices) || ...); };
}
constexpr auto is_vowel = one_of('a', 'e', 'i', 'o', 'u');
static_assert(is_vowel('e') && !is_vowel('x'));

constexpr bool all(auto... tests) { return (tests && ...); }
constexpr bool any(auto... tests) { return (tests || ...); }
static_assert(all() && !any());

#ifdef MISUSE_BRACKETS  // fold
constexpr bool has_zero(auto... numbers) { return (numbers == 0 || ...); }
#endif

#ifdef MISUSE_REFERENCE  // constant expression
constexpr auto above(auto limit) {
    return [&](int n) { return n > limit; };
}
constexpr auto is_big = above(100);
#endif

int main() {}
