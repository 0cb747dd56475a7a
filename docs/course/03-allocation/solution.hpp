#pragma once

#include "../02-constexpr/solution.hpp"

#include <algorithm>

namespace mine {

/// It solves twice: once for the size of the array, and once to fill it.
template <const auto& Table>
inline constexpr auto survivors = [] {
    constexpr auto left = [] { return solve({Table.begin(), Table.end()}); };
    std::array<Date, left().size()> result{};
    const Dates found = left();
    std::copy(found.begin(), found.end(), result.begin());
    return result;
}();

}  // namespace mine
