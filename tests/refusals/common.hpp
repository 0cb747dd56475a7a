// The makings of the refusals: Cheryl's dates, her two friends, and their first two lines.
#pragma once

#include <cheryl/birthday.hpp>
#include <cheryl/puzzle.hpp>

using cheryl::Date;
using cheryl::birthday::dates;

inline constexpr auto albert = cheryl::agent("Albert", &Date::month);
inline constexpr auto bernard = cheryl::agent("Bernard", &Date::day);

inline constexpr auto first = albert.says(!albert.knows() && albert.knows_that(!bernard.knows()));
inline constexpr auto second = bernard.says(cheryl::at_first(!bernard.knows()) && bernard.knows());
