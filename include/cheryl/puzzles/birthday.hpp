// Cheryl's Birthday (Singapore and Asian Schools Math Olympiad, 2015), as a dialogue.
#pragma once

#include <cheryl/birthday.hpp>
#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

inline constexpr auto birthday = [] {
    const auto albert = agent("Albert", &Date::month);
    const auto bernard = agent("Bernard", &Date::day);
    return puzzle(cheryl::birthday::dates,
                  albert.says(!albert.knows() && albert.knows_that(!bernard.knows())),
                  bernard.says(at_first(!bernard.knows()) && bernard.knows()),
                  albert.says(albert.knows()));
}();

static_assert(expect<birthday, Date{Month::july, 16}>);
static_assert(counts<birthday> == std::array<std::size_t, 4>{10, 5, 3, 1});

// The engine agrees with birthday.hpp at every stage.
static_assert(cheryl::birthday::neither_knows(survivors<birthday, 0>) == survivors<birthday, 1>);
static_assert(cheryl::birthday::bernard_now_knows(survivors<birthday, 1>) ==
              survivors<birthday, 2>);
static_assert(cheryl::birthday::albert_now_knows(survivors<birthday, 2>) == survivors<birthday, 3>);

}  // namespace cheryl::puzzles
