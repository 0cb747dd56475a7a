// Runs a program in the compiler.
//
// A compiler's budget of steps is for one constant evaluation, so a loop over all the operations
// would soon spend it. Here each column is a constant of its own, with a fresh budget, and reading
// one that is finished costs next to nothing. Without its special cases, this file is:
//
//     template <Index I>
//     constexpr Stored column{ops[I], column<ops[I].live>, column<ops[I].a>, column<ops[I].b>};
//
// `Computed` is that constant, `Result` does without it where it can, and `trace_of` gathers all.
//
// `I` is the number of an operation, and of the column that it writes. `N` is 0 unless the puzzle
// has an `until`, which takes several attempts: see constant_program.hpp.
#pragma once

#include <cheryl/logic/constant_job.hpp>
#include <cheryl/logic/parted.hpp>

#include <array>
#include <type_traits>
#include <utility>

namespace cheryl::detail::logic {

/// One pass, as one constant. To name the three columns that it reads is what makes the compiler
/// evaluate them, each just once. The constructor of `Stored` runs the pass.
template <const auto& Puzzle, Index N, Index I>
struct Computed {
    static constexpr Job job = vetted_job<Puzzle, N, I>();  // nearly always just `ops[I]`
    using Live = Result<Puzzle, N, list_for(job.op)>;
    using A = Result<Puzzle, N, job.op.a>;
    using B = Result<Puzzle, N, job.op.b>;

    static constexpr Stored<length_at<Puzzle, N>> stored{
        blank<length_at<Puzzle, N>, zeros_to_write(job.op, Live::stored.column, A::stored.column)>,
        job.op,
        Live::stored,
        A::stored,
        B::stored,
        source_for<Puzzle, N, job.prepared, job.inputs.begin, job.inputs.size()>};
};

/// The columns of two opposite selects, from one pass.
template <const auto& Puzzle, Index N, Index Marks, Index Cells>
inline constexpr Parted<length_at<Puzzle, N>> parted{source_at<Puzzle, N>.size(),
                                                     Result<Puzzle, N, Marks>::stored,
                                                     Result<Puzzle, N, Cells>::stored};

/// The operation that runs last before one, or `absent`.
constexpr Index op_before(const Program& program, Index op) {
    while (op-- > 0)
        if (!program.ops[op].is_spare) return op;
    return absent;
}

/// Column `I`. It is computed only if no other will serve: a branch of `if constexpr` that is not
/// taken instantiates nothing.
template <const auto& Puzzle, Index N, Index I>
constexpr const auto& result_of() {
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr bool is_search = Searching<std::remove_cvref_t<decltype(Puzzle)>>;
    using Before = Result<Puzzle, N, op_before(program_at<Puzzle, N>, I)>;
    if constexpr (I < plan_of<Puzzle, N>.shared_ops && !is_search) {
        // The last attempt began with the same operations.
        return Result<Puzzle, N - 1, I>::stored;
    } else if constexpr (Before::stored.column.first == table::reported) {
        // The compiler has refused an earlier column, and one error is enough.
        return Before::stored;
    } else if constexpr (op.kind == OpKind::select &&
                         Result<Puzzle, N, op.a>::stored.column.is_unmarked) {
        // No cell is marked, so it keeps all the live worlds, or none.
        constexpr Index all_or_none = op.if_marked ? absent : op.live;
        return Result<Puzzle, N, all_or_none>::stored;
    } else if constexpr (is_worth_parting(program_at<Puzzle, N>, op, source_at<Puzzle, N>.size())) {
        // Another select takes just the worlds that this leaves.
        constexpr const auto& both = parted<Puzzle, N, op.a, op.b>;
        return op.if_marked ? both.marked_worlds : both.other_worlds;
    } else if constexpr (requires { typename Known<Computed<Puzzle, N, I>::stored.column.size>; }) {
        // The usual case. If the compiler refuses the pass, it says why, and the test is false.
        return Computed<Puzzle, N, I>::stored;
    } else {
        return missing<length_at<Puzzle, N>>;
    }
}

template <const auto& Puzzle, Index N, Index I>
struct Result {
    static constexpr const Stored<length_at<Puzzle, N>>& stored = result_of<Puzzle, N, I>();
};

/// An input that an operation does not have is an empty column.
template <const auto& Puzzle, Index N>
struct Result<Puzzle, N, absent> {
    static constexpr const auto& stored = blank<length_at<Puzzle, N>>;
};

template <const auto& Puzzle, Index N>
struct Result<Puzzle, N, all_unlisted> {
    static constexpr const auto& stored =
        unlisted<length_at<Puzzle, N>, source_at<Puzzle, N>.size()>;
};

/// The column that a trace has for an operation. A verdict does without those that are spare.
constexpr Index column_for(const Program& program, Index op, Keep keep) {
    if (keep == Keep::all || !program.ops[op].is_spare) return op;
    return op == everything ? all_unlisted : absent;
}

/// It goes in order, so that each column finds those that it reads ready, and nothing recurses.
template <const auto& Puzzle, Index N, Keep Kept, Index... I>
constexpr auto all_columns(std::integer_sequence<Index, I...> /*ops*/) {
    return std::array<Column, sizeof...(I)>{
        Result<Puzzle, N, column_for(program_at<Puzzle, N>, I, Kept)>::stored.column...};
}

/// The run of the Nth program.
template <const auto& Puzzle, Index N, Keep Kept>
struct Attempt {
    static constexpr auto columns = all_columns<Puzzle, N, Kept>(
        std::make_integer_sequence<Index, program_at<Puzzle, N>.ops.size()>{});
    static constexpr Naming names =
        Kept == Keep::all && HasNaming<Puzzle> ? Naming::full : Naming::bare;
    static constexpr Trace trace{program_at<Puzzle, N, names>, columns.data(),
                                 source_at<Puzzle, N>.extent()};
};

/// The first attempt in which each `until` has as many rounds as it takes.
template <const auto& Puzzle, Index N = 0>
constexpr Index last_attempt() {
    if constexpr (is_settled(plan_of<Puzzle, N>, Attempt<Puzzle, N>::trace)) {
        return N;
    } else {
        return last_attempt<Puzzle, N + 1>();
    }
}

/// All that happens in a puzzle. To name this is to solve it.
template <const auto& Puzzle, Keep Kept = Keep::survivors>
inline constexpr const Trace& trace_of = Attempt<Puzzle, last_attempt<Puzzle>(), Kept>::trace;

template <const auto& Puzzle>
inline constexpr const auto& source_of = source_at<Puzzle, last_attempt<Puzzle>()>;

}  // namespace cheryl::detail::logic
