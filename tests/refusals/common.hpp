// The makings of the refusals: Cheryl's dates, her two friends, their first two lines, and dice.
#pragma once

#include <cheryl/birthday.hpp>
#include <cheryl/puzzle.hpp>

#include <array>

using cheryl::Date;
using cheryl::birthday::dates;

inline constexpr auto albert = cheryl::agent("Albert", &Date::month);
inline constexpr auto bernard = cheryl::agent("Bernard", &Date::day);

inline constexpr auto first = albert.says(!albert.knows() && albert.knows_that(!bernard.knows()));
inline constexpr auto second = bernard.says(cheryl::at_first(!bernard.knows()) && bernard.knows());

struct Roll {
    int red;
    int blue;
    constexpr bool operator==(const Roll&) const = default;
};

inline constexpr std::array rolls{Roll{1, 1}, Roll{1, 2}, Roll{2, 3}};
inline constexpr auto ann = cheryl::agent("Ann", &Roll::red);
inline constexpr auto high = cheryl::fact([](Roll roll) { return roll.blue == 3; });
