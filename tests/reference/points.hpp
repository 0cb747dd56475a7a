// The worlds of random puzzles, and their clues.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "set.hpp"

namespace reference {

using namespace cheryl::detail::logic;
namespace dialogue = cheryl::detail::dialogue;

struct Point {
    int a;
    int b;
    int c;
    constexpr bool operator==(const Point&) const = default;
};

constexpr cheryl::Text<8> to_text(Point p) { return cheryl::Text<8>{} << p.a << p.b << p.c; }

inline constexpr Index agent_count = 3;
inline constexpr Index most_worlds = 18;
inline constexpr Index first_fact = 6;
inline constexpr Index clue_count = 9;

// Only puzzles with events have the rest: a clue for each field, and then new values for them.
inline constexpr Index first_variable = clue_count;
inline constexpr Index first_new_value = first_variable + 3;
inline constexpr Index eventful_clue_count = first_new_value + 3;

/// The fields that each clue reads.
inline constexpr std::string_view fields_read[eventful_clue_count] = {
    "a", "b", "c", "ab", "ac", "b", "ab", "c", "ac", "a", "b", "c", "a", "bc", ""};

/// What each clue tells, as a plain number. The engine gets the same in awkward types.
constexpr int clue_value(Index clue, Point p) {
    const int values[] = {p.a,
                          p.b,
                          p.c,
                          (p.a + p.b) % 3,
                          p.a * 9 + p.c,
                          p.b % 2,
                          p.a < p.b ? 1 : 0,
                          p.c % 2,
                          p.a != p.c ? 1 : 0,
                          p.a,
                          p.b,
                          p.c,
                          (p.a + 1) % 3,
                          (p.b + p.c) % 4,
                          1};
    return values[clue];
}

enum class Colour : char { red = -1, green, blue };

inline constexpr int Point::* point_fields[] = {&Point::a, &Point::b, &Point::c};

constexpr auto variable(Index field) {
    return dialogue::Clue<dialogue::Variable<int Point::*>>{{}, {{point_fields[field]}}};
}

inline constexpr auto engine_clues =
    dialogue::clues_in(dialogue::as_part(boost::hana::make_basic_tuple(
        &Point::a, [](Point p) { return -(std::int64_t{p.b} << 32); },
        [](Point p) { return std::string_view{"xxxx", static_cast<std::size_t>(p.c)}; },
        [](Point p) { return static_cast<Colour>((p.a + p.b) % 3 - 1); },
        [](Point p) { return std::pair{p.a, std::array{p.c, 0}}; },
        [](Point p) { return p.b % 2 == 1; }, cheryl::fact([](Point p) { return p.a < p.b; }),
        cheryl::fact([](Point p) { return p.c % 2 * 7; }),
        cheryl::fact([](Point p) { return p.a != p.c; }), variable(0), variable(1), variable(2),
        [](Point p) { return (p.a + 1) % 3; }, [](Point p) { return (p.b + p.c) % 4; },
        [](Point /*p*/) { return 1; })));

}  // namespace reference
