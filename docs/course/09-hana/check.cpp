#include "../marker.hpp"

#include <boost/hana/tuple.hpp>

#include <array>
#include <cstddef>

namespace marker {

using Numbers = std::vector<int>;

/// A stage of a type of its own, whose work depends on all the stages before it.
template <std::size_t Place>
constexpr auto drop = [](const Numbers& numbers) {
    Numbers kept;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        if (i % Place != Place - 1) kept.push_back(numbers[i]);
    return kept;
};

/// Gives a check the numbers, and stages that drop every so many of them.
template <class Test, std::size_t... Place>
constexpr Report with_stages() {
    Numbers numbers;
    for (int n = 1; n <= 12 + FEW; ++n) numbers.push_back(n);
    Numbers left = numbers;
    std::vector<std::size_t> sizes{left.size()};
    (sizes.push_back((left = drop<Place>(left)).size()), ...);

    Report given;
    given << "the numbers 1 to " << numbers.size()
          << "\n  stages    each drops every nth, where n is: "
          << std::vector<std::size_t>{Place...};
    return Test{}(numbers, boost::hana::make_tuple(drop<Place>...), left, sizes, given);
}

template <class Test>
constexpr Report with_any_stages() {
    return first_fault(with_stages<Test, 2>(), with_stages<Test, 3, 2>(),
                       with_stages<Test, 4, 3, 2>(), with_stages<Test, 6, 5, 7, 3, 4, 2>(),
                       with_stages<Test, 2, 1, 3>(), with_stages<Test>());
}

constexpr auto albert = mine::agent(&mine::Date::month);
constexpr auto bernard = mine::agent(&mine::Date::day);
constexpr auto dialogue = boost::hana::make_tuple(
    mine::says(albert, mine::both(mine::no(mine::knows(albert)), mine::no(mine::knows(bernard)))),
    mine::says(bernard, mine::knows(bernard)), mine::says(albert, mine::knows(albert)));

#if STEPS >= 1  // hear
// Needed: it must be constexpr, and take any vector and a Hana tuple of any length
struct Hears {
    constexpr Report operator()(const Numbers& numbers, const auto& stages, const Numbers& left,
                                const auto& /*sizes*/, const Report& given) const {
        return compare("hear must apply all the stages, from first to last", left,
                       mine::hear(numbers, stages), given);
    }
};
const Check hear{1, as_a_constant<with_any_stages<Hears>>};

Report hears_cheryl(const Table& table) {
    return compare("hear must solve Cheryl's dialogue", as<mine::Date>(after(3, table)),
                   mine::hear(as<mine::Date>(table), dialogue), as<mine::Date>(table));
}
const Check hear_dates{1, in_a_program<mine::Date, hears_cheryl>};
#endif

#if STEPS >= 2  // counts
// Needed: it must be constexpr, and give a std::array of std::size_t
struct Counts {
    constexpr Report operator()(const Numbers& numbers, const auto& stages, const Numbers& /*left*/,
                                const auto& sizes, const Report& given) const {
        const std::array found = mine::counts(numbers, stages);
        return compare("counts must give each stage what the one before it left", sizes,
                       std::vector<std::size_t>(found.begin(), found.end()), given);
    }
};
const Check counts{2, as_a_constant<with_any_stages<Counts>>};
const Check counts_at_run_time{2, with_any_stages<Counts>};
#endif

}  // namespace marker
