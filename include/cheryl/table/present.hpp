// A world is one row of a table, which has the values that it began with. Where steps change some
// fields, the row is a history, and those fields' present values are in columns.
#pragma once

#include <cheryl/table/column.hpp>

#include <cstdint>

namespace cheryl::detail::table {

/// The fields that can change, at one moment. It has none, until one has changed.
struct Present {
    Index count = 0;
    const Index* clues = nullptr;  // that read those fields
    const Column* columns = nullptr;
    const Index* halves = nullptr;  // for each field, the columns of its low and its high 32 bits

    [[nodiscard]] constexpr std::int64_t value(Index variable, Index world) const {
        const Index* const own = halves + 2 * std::size_t{variable};
        const std::uint64_t high = columns[own[1]].at[world];
        return static_cast<std::int64_t>(high << 32 | columns[own[0]].at[world]);
    }
};

/// A world as it is at some moment. A bare number is the world as it began.
struct WorldAt {
    Index place;
    Present present;

    constexpr WorldAt(Index world, Present then = {}) : place{world}, present{then} {}
};

}  // namespace cheryl::detail::table
