// Runs a program in the compiler.
//
// A compiler's budget of steps is for one constant evaluation. So each column is a constant of its
// own, with a fresh budget.
#pragma once

#include <cheryl/engine/diagnose.hpp>
#include <cheryl/engine/lower.hpp>
#include <cheryl/engine/passes.hpp>
#include <cheryl/support/freeze.hpp>

#include <array>
#include <utility>

namespace cheryl::detail {

template <const auto& Puzzle>
struct ProgramMaker {
    static constexpr Program make() { return lower(Puzzle.script()); }
};

template <const auto& Puzzle>
inline constexpr const Program& program_of = Frozen<ProgramMaker<Puzzle>>::value;

template <const auto& Puzzle>
inline constexpr auto source_of = Puzzle.source();

/// GCC keeps a constant array as a sorted list of the elements that were written, so writing many
/// in no order is quadratic. Filling it first, in order, is cheaper.
constexpr void prepare_for_scattered_writes([[maybe_unused]] const auto& pass,
                                            [[maybe_unused]] auto& out) {
#if defined(__GNUC__) && !defined(__clang__)
    if (!pass.op.writes_marks() || pass.live.size < 30'000) return;
    for (Lap lap{pass.a.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) out[i] = 0;
#endif
}

/// All of a puzzle's columns have one type, so each pass is instantiated once. Compilers spend
/// nothing on the elements that stay zero.
template <Index Length>
struct Stored {
    using Array = Index[Length + 1];

    Array numbers{};
    Column column{};

    constexpr Stored() = default;

    /// The constructor does the work, because Clang would copy an array that a function returned.
    constexpr Stored(Op op, const Stored& live, const Stored& a, const Stored& b,
                     const auto& source) {
        const Pass<const Array&> pass{op, live.input(), a.input(), b.input()};
        prepare_for_scattered_writes(pass, numbers);
        column = pass.run(source, numbers);
    }

    [[nodiscard]] constexpr Input<const Array&> input() const { return {numbers, column.size}; }
};

template <const auto& Puzzle, Index I>
struct Computed {
    static constexpr Op op = program_of<Puzzle>.ops[I];
    static constexpr Stored<longest_column(source_of<Puzzle>.size())> stored{
        op, Computed<Puzzle, op.live>::stored, Computed<Puzzle, op.a>::stored,
        Computed<Puzzle, op.b>::stored, source_of<Puzzle>};
};

template <const auto& Puzzle>
struct Computed<Puzzle, absent> {
    static constexpr Stored<longest_column(source_of<Puzzle>.size())> stored{};
};

/// In order, so that each column finds those that it reads ready, and nothing recurses.
template <const auto& Puzzle, Index... I>
constexpr auto all_columns(std::integer_sequence<Index, I...> /*ops*/) {
    return std::array<Column, sizeof...(I)>{Computed<Puzzle, I>::stored.column...};
}

template <const auto& Puzzle>
inline constexpr auto columns_of =
    all_columns<Puzzle>(std::make_integer_sequence<Index, program_of<Puzzle>.ops.size()>{});

template <const auto& Puzzle>
inline constexpr Trace trace_of{program_of<Puzzle>, columns_of<Puzzle>.data()};

/// Nothing that writes sentences is even instantiated for a good verdict.
template <const auto& Puzzle, const Verdict& V>
inline constexpr Complaint complaint = [] {
    if constexpr (V.ok()) {
        return Complaint{};
    } else {
        return complain(trace_of<Puzzle>, source_of<Puzzle>, V);
    }
}();

}  // namespace cheryl::detail
