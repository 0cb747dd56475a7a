#pragma once

#include "../02-constexpr/solution.hpp"

#include <algorithm>
#include <cstddef>

namespace mine {

/// It solves twice: once for the size of the array, and once to fill it.
template <const auto& Table>
inline constexpr auto survivors = [] {
    constexpr std::size_t size = solve({Table.begin(), Table.end()}).size();
    std::array<Date, size> result{};
    const Dates found = solve({Table.begin(), Table.end()});
    std::copy(found.begin(), found.end(), result.begin());
    return result;
}();

}  // namespace mine
