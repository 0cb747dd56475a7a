// Cheryl's Age. Her age and those of her two younger brothers multiply to 144.
#pragma once

#include <cheryl/puzzle.hpp>

#include <boost/hana/define_struct.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

struct Ages {
    BOOST_HANA_DEFINE_STRUCT(Ages, (int, age), (int, first), (int, second));
    constexpr bool operator==(const Ages&) const = default;
};

inline constexpr auto cheryls_age = [] {
    const auto ages = worlds<Ages>([](auto add) {
        for (int age = 1; age <= 144; ++age)
            for (int first = 1; first < age && age * first <= 144; ++first) {
                const int second = 144 / (age * first);
                if (age * first * second == 144 && second < age) add(Ages{age, first, second});
            }
    });
    const auto albert = agent("Albert");
    const auto bernard = agent("Bernard");
    const auto sum = label("the sum", [](Ages a) { return a.age + a.first + a.second; });
    const auto twins = label("the brothers are twins", [](Ages a) { return a.first == a.second; });

    return puzzle(
        ages, albert.says(!albert.knows(&Ages::age)),
        together(albert.learns(sum), bernard.learns(sum)), bernard.says(!bernard.knows(&Ages::age)),
        announce(fact(twins)),
        together(albert.says(albert.knows(&Ages::age)), bernard.says(bernard.knows(&Ages::age))));
}();

static_assert(expect<cheryls_age, Ages{9, 4, 4}>);
static_assert(counts<cheryls_age> == std::array<std::size_t, 6>{28, 28, 28, 7, 1, 1});

}  // namespace cheryl::puzzles
