// A program and the columns that it wrote. Verdicts and findings read this.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/table/source.hpp>

namespace cheryl::detail::logic {

struct Trace {
    const Program& program;
    const Column* columns;
    table::Extent extent{};

    [[nodiscard]] constexpr Index table_size() const { return columns[everything].size; }
    [[nodiscard]] constexpr Index last_moment() const { return program.moments.size() - 1; }

    /// The worlds that remain, for the reader.
    [[nodiscard]] constexpr Column left_at(Index moment) const {
        return columns[program.moments[moment].shown];
    }
    [[nodiscard]] constexpr Column survivors() const { return left_at(last_moment()); }

    /// The moment may be supposed.
    [[nodiscard]] constexpr table::Present present(Index moment) const {
        const Program::State& state = program.state(moment);
        if (state.changed == 0) return {};
        return program.present(columns, program.inputs.begin() + state.halves.begin);
    }

    [[nodiscard]] constexpr bool holds(Truth truth, Index world) const {
        return (columns[truth.marks].at[columns[truth.cells].at[world]] == marked) ==
               truth.if_marked;
    }
};

/// Where a world is, or would be. A binary search: a list is in table order.
constexpr Index place_in(Column list, Index world) {
    Index low = 0;
    for (Index high = list.size; low < high;) {
        const Index middle = low + (high - low) / 2;
        if (list.at[middle] < world) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

constexpr bool contains(Column list, Index world) {
    const Index place = place_in(list, world);
    return place < list.size && list.at[place] == world;
}

}  // namespace cheryl::detail::logic
