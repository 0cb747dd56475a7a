// What a puzzle file may ask for. docs/limits.md lists these.
#pragma once

#include <cheryl/support/list.hpp>

#include <cstdint>

namespace cheryl::detail::file::limit {

inline constexpr Index file_bytes = 4 << 20;
inline constexpr const char* file_too_large = "the file is larger than the limit of 4 MiB";
inline constexpr Index warnings = 20;  // later ones are not shown
inline constexpr Index fields = 64;
inline constexpr Index agents = 100;
inline constexpr Index answers = 1'000;
inline constexpr Index nesting = 200;     // brackets, "not", "that", blocks
inline constexpr Index chain = 1'000;     // operators on top of one another
inline constexpr Index steps = 10'000;    // with every Repeat written out
inline constexpr Index claims = 200'000;  // and the parts of claims, likewise
inline constexpr Index worlds = 20'000'000;
inline constexpr std::uint64_t combinations = 100'000'000;
inline constexpr std::uint64_t arithmetic = 500'000'000;  // operations, to list the worlds
inline constexpr std::uint64_t memory = 1'792ULL << 20;   // bytes, at run time

}  // namespace cheryl::detail::file::limit
