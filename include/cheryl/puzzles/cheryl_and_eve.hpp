// Cheryl and Eve, from Peter Norvig's notebook of that name. Eve listens to the usual dialogue.
// She has glimpsed the first letter of the month and the first digit of the day.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

inline constexpr auto cheryl_and_eve = [] {
    using enum Month;
    const std::array dates{Date{april, 16}, Date{april, 25}, Date{august, 10}, Date{june, 10},
                           Date{june, 19},  Date{march, 14}, Date{march, 17},  Date{march, 25},
                           Date{may, 16},   Date{may, 17}};
    const auto letter = [](Date date) { return *cheryl::to_text(date.month).c_str(); };
    const auto digit = [](Date date) { return date.day < 10 ? date.day : date.day / 10; };

    const auto albert = agent("Albert", &Date::month);
    const auto bernard = agent("Bernard", &Date::day);
    const auto eve = agent("Eve", label("the letter", letter), label("the digit", digit));
    const auto stranger = agent("a stranger");

    return puzzle(dates, albert.says(!albert.knows() && albert.knows_that(!bernard.knows())),
                  bernard.says(at_first(!bernard.knows()) && bernard.knows()),
                  albert.says(albert.knows()),
                  eve.says(at_first(!eve.knows()) && eve.knows() && !stranger.knows()));
}();

static_assert(expect<cheryl_and_eve, Date{Month::may, 17}>);
static_assert(counts<cheryl_and_eve> == std::array<std::size_t, 5>{10, 4, 2, 2, 1});

}  // namespace cheryl::puzzles
