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
    constexpr void part(Index worlds, const auto& marks, const auto& cells, auto& in, auto& out) {
        Index ins = 0;
        Index outs = 0;
        for (Lap lap{worlds}; lap.next();)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                marks[cells[w]] == marked ? in[ins++] = w : out[outs++] = w;
        marked_worlds.column = list_of(in, ins);
        other_worlds.column = list_of(out, outs);
    }
};

}  // namespace cheryl::detail::logic
