// Two selects for the price of one, in the compiler.
//
// "I don't know" keeps the worlds in which the speaker is in doubt, and "I knew that you didn't"
// weighs the rest. Each needs a pass over the whole table, and one pass can list both.
#pragma once

#include <cheryl/logic/stored.hpp>

namespace cheryl::detail::logic {

/// Whether an operation selects from a large table, and another selects just what it leaves.
constexpr bool is_worth_parting(const Program& program, const Op& op, Index worlds) {
    constexpr Index large = 10'000;
    if (op.kind != OpKind::select || op.live != everything || worlds < large) return false;
    Op opposite = op;
    opposite.if_marked = !op.if_marked;
    return program.ops.contains(opposite);
}

/// The worlds whose cells are marked, and the others.
template <Index Length>
struct Parted {
    Stored<Length> marked_worlds{Column{}};
    Stored<Length> other_worlds{Column{}};

    /// It takes copies, for the reason that `Stored::fill` gives.
    constexpr Parted(Index worlds, Stored<Length> marks, Stored<Length> cells) {
        part(worlds, marks.numbers, cells.numbers, marked_worlds.numbers, other_worlds.numbers);
    }

private:
    /// The loop is terse for the reasons that passes.hpp gives.
    constexpr void part(Index worlds, const auto& marks, const auto& cells, auto& taken,
                        auto& left) {
        Index taken_size = 0;
        Index left_size = 0;
        for (Lap lap{worlds}; lap.next();)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                marks[cells[w]] == marked ? taken[taken_size++] = w : left[left_size++] = w;
        marked_worlds.column = list_of(taken, taken_size);
        other_worlds.column = list_of(left, left_size);
    }
};

}  // namespace cheryl::detail::logic
