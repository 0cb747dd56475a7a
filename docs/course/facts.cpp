// What the lessons say and their examples do not show. Each MISUSE must fail as its comment says.
#include <array>
#include <climits>
#include <type_traits>

#define SEED 1U
#include "marker/tables.hpp"

// Lesson 2: some places that ask for a constant.
constexpr int twice(int n) { return 2 * n; }
enum { party = twice(8) };
static_assert(std::integral_constant<int, twice(8)>::value == party);

// Lesson 3: what a parameter's type alone decides is a constant.
constexpr auto size_of(auto table) { return std::array<int, table.size()>{}; }
static_assert(size_of(std::array{1, 2}).size() == 2);

// Lesson 4.
#ifdef MISUSE_EARLY  // static.assert
void asks_too_early() {
    const bool is_compiling = std::is_constant_evaluated();
    static_assert(!is_compiling);
}
#endif
#ifdef MISUSE_OVERFLOW  // overflow|outside the range
constexpr int huge = twice(INT_MAX);
#endif

// Lesson 8: if Albert's first line were merely true, no date would be left.
constexpr bool merely_true_leaves_none() {
    using namespace marker;
    const Table dates{{5, 15, 0}, {5, 16, 0}, {5, 19, 0}, {6, 17, 0}, {6, 18, 0},
                      {7, 14, 0}, {7, 16, 0}, {8, 14, 0}, {8, 15, 0}, {8, 17, 0}};
    const Table first = where(dates, [&](const Row& date) {
        return alike(dates, month, date) > 1 && alike(dates, day, date) > 1;
    });
    return first.size() == 8 && knowing(first, day).empty() && after(1, dates).size() == 5;
}
static_assert(merely_true_leaves_none());

// Lesson 9: each lambda has a type of its own.
constexpr auto one = [] { return 1; };
constexpr auto two = [] { return 2; };
static_assert(!std::is_same_v<decltype(one), decltype(two)>);

// Lesson 10: structural types.
template <auto Value>
struct Show {};
enum class Month { may };
struct Base {
    int number;
};
struct Open : Base {
    Month month;
    const int* pointer;
    int Base::* member;
    char letters[4];
};
Show<Open{}> structural;
#ifdef MISUSE_MUTABLE  // structural
struct Changing {
    mutable int number;
};
Show<Changing{}> changing;
#endif

// Lesson 12: the size of Sum and Product.
constexpr int pairs_up_to(int most) {
    int pairs = 0;
    for (int x = 2; x + x < most; ++x) pairs += most - x - x;
    return pairs;
}
static_assert(pairs_up_to(100) == 2352);

int main() {}
