// What a puzzle file may ask for. docs/limits.md lists these.
#pragma once

#include <cheryl/script/script.hpp>

#include <cstdint>

namespace cheryl::detail::recipe::limit {

inline constexpr Index file_bytes = 4 << 20;
inline constexpr Index warnings = 20;  // later ones are not shown
inline constexpr Index fields = 64;
inline constexpr Index agents = 100;
inline constexpr Index answers = 1'000;
inline constexpr Index long_names = 300;  // of several words
inline constexpr Index possessions = 500;
inline constexpr Index nesting = 200;               // brackets, "not", "that", blocks
inline constexpr Index chain = 1'000;               // operators on top of one another
inline constexpr Index steps = script::most_steps;  // with every Repeat written out
inline constexpr Index claims = 200'000;            // and the parts of claims, likewise
inline constexpr Index parts = 1'000'000;   // that names, counts and ranges add when written out
inline constexpr Index span = 1'000'000;    // numbers in a range, as of a "for every"
inline constexpr Index cases = 1'000;       // and in one that has knowledge inside it
inline constexpr Index turns = 10'000'000;  // of ranges inside ranges, in one world
inline constexpr Index supposings = 20;     // one inside another
inline constexpr Index chosen_from = 10;    // values in "no two add up to 3"
inline constexpr Index habits = 20;         // rules about lying and assumptions, of one agent
inline constexpr Index cards = 60;
inline constexpr Index hands = 100'000;  // different ones, of one size
inline constexpr Index crowd = 1'000'000;
inline constexpr Index crowd_values = 8;
inline constexpr Index worlds = 20'000'000;
inline constexpr std::uint64_t combinations = 100'000'000;
inline constexpr std::uint64_t arithmetic = 500'000'000;  // operations, to list the worlds
inline constexpr std::uint64_t memory = 1'792ULL << 20;   // bytes, at run time

// In the compiler, which passes over the table in one constant, and holds it all in memory.
inline constexpr Index compiled_worlds = 750'000;
inline constexpr Index compiled_numbers = 1'500'000;

constexpr bool fits_the_compiler(std::uint64_t listed, std::uint64_t fields_of_each) {
    return listed <= compiled_worlds && listed * fields_of_each <= compiled_numbers;
}

inline constexpr const char* try_a_crowd =
    "; if they are all alike, see only each other's things and speak only all at once, write 'A "
    "crowd of 100 children each have a face, one of clean, muddy.'";

constexpr const char* advice_for(Index named_agents) {
    return named_agents > 10 ? try_a_crowd : "";
}

}  // namespace cheryl::detail::recipe::limit
