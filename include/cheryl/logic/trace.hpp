// A program and the columns that it wrote. Verdicts and findings read this.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/support/order.hpp>
#include <cheryl/table/source.hpp>

namespace cheryl::detail::logic {

/// A verdict needs only the survivors and the size of each column. An explanation needs it all.
enum class Keep { survivors, all };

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

    /// A check fails in some world, or because there is none.
    [[nodiscard]] constexpr bool fails(const Program::Check& check) const {
        return columns[check.counter_examples].size > 0 || left_at(check.moment).size == 0;
    }

    /// Whether the compiler has raised an error of its own about the program or some column.
    [[nodiscard]] constexpr bool is_cut_short() const {
        for (Index i = 0, size = program.ops.size(); i < size; ++i)
            if (columns[i].first == table::reported) return true;
        return program.is_lost;
    }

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

/// Where a world is, or would be. A list is in table order.
constexpr Index place_in(Column list, Index world) {
    return first_where(0, list.size, [&](Index i) { return list.at[i] >= world; });
}

constexpr bool contains(Column list, Index world) {
    const Index place = place_in(list, world);
    return place < list.size && list.at[place] == world;
}

}  // namespace cheryl::detail::logic
