// What the lessons say that a compiler accepts, or refuses. `mark` builds it each way.
#include <boost/hana/tuple.hpp>

#include <array>
#include <climits>
#include <string_view>
#include <type_traits>
#include <vector>

// A constexpr function is run by the compiler or by the program.
constexpr int twice(int n) { return 2 * n; }
static_assert(twice(8) == 16);
constinit int guesses = twice(5);
enum { party = twice(8) };
#ifdef MISUSE_LATE  // constinit|constant: constinit took a value from run time
constinit int late = twice(guesses);
#endif

const int* first_day() {
    static constexpr int days[]{14, 15};
    return days;
}

// A vector may live inside an evaluation, and may not leave it.
constexpr std::vector<int> three() { return {1, 2, 3}; }
static_assert(three().size() == 3);
#ifdef MISUSE_KEPT  // constant expression: a vector's memory outlived the evaluation
constexpr std::vector<int> kept = three();
#endif

// A parameter's value is no constant. What its type alone decides can be.
constexpr auto size_of(auto table) { return std::array<int, table.size()>{}; }
static_assert(size_of(std::array{1, 2}).size() == 2);
#ifdef MISUSE_PARAMETER  // constant expression: a parameter's value was a constant
constexpr auto sized(int n) { return std::array<int, n>{}.size(); }
#endif

#ifdef MISUSE_INDEX  // bounds|past-the-end: an index past the end was let through
constexpr int days[31]{};
constexpr int last = days[twice(15) + 1];
#endif
#ifdef MISUSE_OVERFLOW  // overflow|outside the range: an overflow was let through
constexpr int huge = twice(INT_MAX);
#endif

// A consteval call needs constant arguments, wherever it stands.
consteval int checked(int day) { return day; }
#ifdef MISUSE_IMMEDIATE  // constant expression: a consteval function took a value from run time
int call(int day) { return checked(day); }
#endif

// A false concept is no error, and the branch not taken is not instantiated.
template <class T>
concept Sized = requires(T value) { value.size(); };
constexpr auto length(auto value) {
    if constexpr (Sized<decltype(value)>)
        return value.size();
    else
        return 1;
}
static_assert(length(7) == 1 && length(std::array{1, 2}) == 2);

constexpr bool all(auto... tests) { return (tests && ...); }
static_assert(all() && !all(true, false));

// Each lambda has a type of its own, and a tuple can hold them all.
constexpr auto one = [] { return 1; };
constexpr auto two = [] { return 2; };
static_assert(!std::is_same_v<decltype(one), decltype(two)>);
constexpr auto both = boost::hana::make_tuple(one, two);
static_assert(boost::hana::at_c<1>(both)() == 2);

// Structural types.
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
#ifdef MISUSE_PRIVATE  // structural: a class with private members was a template argument
Show<std::string_view{}> hidden;
#endif
#ifdef MISUSE_MUTABLE  // structural: a class with a mutable member was a template argument
struct Changing {
    mutable int number;
};
Show<Changing{}> changing;
#endif

int main() { return twice(guesses) == 20 && *first_day() == 14 && checked(party) == 16 ? 0 : 1; }
