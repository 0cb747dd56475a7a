// Denise's Revenge, Joseph Yeo's sequel (2015). Cheryl is told the year.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

struct FullDate {
    int day;
    Month month;
    int year;
    constexpr bool operator==(const FullDate&) const = default;
};

constexpr Text<48> to_text(FullDate date) {
    return Text<48>{} << date.day << ' ' << cheryl::to_text(date.month) << ' ' << date.year;
}

inline constexpr auto denises_revenge = [] {
    using enum Month;
    // clang-format off
    const std::array<FullDate, 20> dates{{
        {17, february, 2001}, {13, march, 2001}, {13, april, 2001}, {15, may, 2001},
        {17, june, 2001},
        {16, march, 2002}, {15, april, 2002}, {14, may, 2002}, {12, june, 2002},
        {16, august, 2002},
        {13, january, 2003}, {16, february, 2003}, {14, march, 2003}, {11, april, 2003},
        {16, july, 2003},
        {19, january, 2004}, {18, february, 2004}, {19, may, 2004}, {14, july, 2004},
        {18, august, 2004},
    }};
    // clang-format on
    const auto albert = agent("Albert", &FullDate::month);
    const auto bernard = agent("Bernard", &FullDate::day);
    const auto cheryl = agent("Cheryl", &FullDate::year);

    // Each "I don't know" is heard before the words that follow it, so it is a step of its own.
    return puzzle(dates,                                                          //
                  albert.says(!albert.knows()), albert.says(!bernard.knows()),    //
                  bernard.says(!bernard.knows()), bernard.says(!cheryl.knows()),  //
                  cheryl.says(!cheryl.knows()), cheryl.says(!albert.knows()),     //
                  albert.says(albert.knows()), bernard.says(bernard.knows()),
                  cheryl.says(cheryl.knows()));
}();

static_assert(expect<denises_revenge, FullDate{14, Month::may, 2002}>);
static_assert(counts<denises_revenge> ==
              std::array<std::size_t, 10>{20, 20, 15, 13, 11, 11, 6, 4, 1, 1});

}  // namespace cheryl::puzzles
