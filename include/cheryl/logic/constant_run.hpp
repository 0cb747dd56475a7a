// Runs a program in the compiler.
//
// A compiler's budget of steps is for one constant evaluation. So each column is a constant of its
// own, with a fresh budget.
#pragma once

#include <cheryl/logic/lower.hpp>
#include <cheryl/logic/passes.hpp>
#include <cheryl/logic/reckon.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/freeze.hpp>

#include <array>
#include <utility>

namespace cheryl::detail::logic {

/// All of a puzzle's columns have one type, so each pass is instantiated once. Compilers spend
/// nothing on the elements that stay zero.
template <Index Length>
struct Stored {
    using Array = Index[Length + 1];

    Array numbers{};
    Column column{};

    /// The constructor does the work, because Clang would copy an array that a function returned.
    /// GCC's -Wshadow holds its parameters against a user's globals, so they have unlikely names.
    constexpr Stored(const Stored& pass_blank, Op pass_op, const auto&... pass_inputs)
        : Stored{pass_blank} {
        fill(pass_op, pass_inputs...);
    }

    constexpr explicit Stored(Index zeros_in_order) {
        for (Lap lap{zeros_in_order}; lap.next();)
            for (Index i = lap.begin - 1, end = lap.end; ++i != end;) numbers[i] = 0;
    }

    constexpr void fill(Op op, const Stored& live, const Stored& a, const Stored& b,
                        const auto& source) {
        column = op.kind == OpKind::label && op.clue == absent
                     ? Column{numbers, 1, op.least}
                     : logic::run_pass(op, live.input(source.size()), a.input(), b.input(), source,
                                       numbers);
    }

    template <class Source>
    constexpr void fill(Op op, const Stored& live, const Stored& a, const Stored& /*b*/,
                        const Reckoning<Source>& source) {
        column = source.run(op, live.input(), a.input(), numbers);
    }

    [[nodiscard]] constexpr Input<const Array&> input(Index worlds = absent) const {
        return {numbers, column.size, column.size == worlds};
    }
};

/// GCC keeps a constant array as a sorted list of the elements that were written, so writing many
/// in no order is quadratic. Such a pass starts from a column whose zeros were written in order.
constexpr Index zeros_to_write(const Op& op, Column live, Column cells) {
    return is_gcc && op.is_by_cell() && live.size >= 30'000 ? cells.size : 0;
}

template <Index Length, Index Zeros = 0>
inline constexpr Stored<Length> blank{Zeros};

/// A puzzle, lowered by the Nth plan that is tried. Without an `until`, the first serves.
template <const auto& Puzzle, Index N>
struct Attempt;

template <const auto& Puzzle, Index N>
inline constexpr Plan plan_of = revised(plan_of<Puzzle, N - 1>, Attempt<Puzzle, N - 1>::trace);

template <const auto& Puzzle>
inline constexpr Plan plan_of<Puzzle, 0>{Searching<std::remove_cvref_t<decltype(Puzzle)>> ? 1 : 6};

template <const auto& Puzzle, Index N>
struct ProgramMaker {
    static constexpr Program make() { return lower(Puzzle.script(), plan_of<Puzzle, N>); }
};

template <const auto& Puzzle, Index N>
inline constexpr const Program& program_at = Frozen<ProgramMaker<Puzzle, N>>::value;

/// The worlds that a search reaches. It is in constant_search.hpp, which other puzzles do without.
template <const auto& Puzzle, const Program& P>
struct Searched;

template <const auto& Puzzle, Index N>
inline constexpr auto source_at = [] {
    if constexpr (Searching<std::remove_cvref_t<decltype(Puzzle)>>) {
        return Puzzle.source_of(Searched<Puzzle, program_at<Puzzle, N>>::worlds);
    } else {
        return Puzzle.source();
    }
}();

template <const auto& Puzzle, Index N>
inline constexpr Index length_at = table::longest_column(source_at<Puzzle, N>.size());

/// Reads a clue in one world, with the types that the pass will have: one instance serves both.
template <Index Length>
constexpr bool try_clue(Index clue, Index world, const auto& source) {
    const typename Stored<Length>::Array one{world};
    typename Stored<Length>::Array out{};
    return source.label(clue, Input<decltype(one)&>{one, 1}, out).size > 0;
}

template <Index Length>
constexpr bool try_pass(const Stored<Length>& start, const Op& op, const auto&... inputs) {
    return Stored<Length>{start, op, inputs...}.column.at != nullptr;
}

template <const auto& Puzzle, Index N, Index I>
struct Computed;

/// An operation that does nothing but report trouble with a world.
constexpr Op failed_at(Index world) {
    return {OpKind::label, absent, absent, absent, absent, false, world};
}

/// Whether a pass might be more than one constant's budget allows. GCC's is the smaller for the
/// plain passes, and Clang's for those that hash, join or count.
constexpr bool may_be_too_slow(const Op& op, Index live, std::uint64_t pairs, const auto& source) {
    switch (op.kind) {
        case OpKind::everything:
        case OpKind::one_cell:
        case OpKind::forbid:
        case OpKind::mark: return false;
        case OpKind::select: return live > 600'000 && live < source.size();
        case OpKind::label: return !source.is_quick(op.clue, live);
        case OpKind::refine:
            return live > (pairs < table::longest_column(source.size()) ? 100'000 : 10'000);
        case OpKind::distinct:
        case OpKind::join:
        case OpKind::weigh: return live > 10'000;
        case OpKind::doubt: return op.b != absent && live > 300'000;
        default: return source.size() > 100'000;
    }
}

/// The source, with one clue worked out beforehand, in slices.
template <const auto& Puzzle, Index N, Index Clue>
inline constexpr auto source_with = Puzzle.template source_with<Clue>();
template <const auto& Puzzle, Index N>
inline constexpr const auto& source_with<Puzzle, N, absent> = source_at<Puzzle, N>;

/// The columns that an operation has for inputs, and their places among themselves.
template <const auto& Puzzle, Index N, Index First, class Places>
struct Inputs;

template <const auto& Puzzle, Index N, Index First, Index... I>
struct Inputs<Puzzle, N, First, std::integer_sequence<Index, I...>> {
    static constexpr Column columns[sizeof...(I) + 1]{
        Computed<Puzzle, N, program_at<Puzzle, N>.inputs[First + I]>::stored.column...};
    static constexpr Index places[sizeof...(I) + 1]{I...};
    static constexpr Reckoning<std::remove_const_t<decltype(source_at<Puzzle, N>)>> source{
        source_at<Puzzle, N>, program_at<Puzzle, N>, columns, places};
};

/// What a pass takes for its source. If it is reckoned, it has `Count` inputs from `First` on.
template <const auto& Puzzle, Index N, Index Prepared, Index First, Index Count>
inline constexpr const auto& source_for =
    Inputs<Puzzle, N, First, std::make_integer_sequence<Index, Count>>::source;

template <const auto& Puzzle, Index N, Index Prepared>
inline constexpr const auto& source_for<Puzzle, N, Prepared, absent, 0> =
    source_with<Puzzle, N, Prepared>;

struct Job {
    Op op;
    Index prepared = absent;  // a clue
    Range inputs{absent, absent};
};

/// A clue that cannot run in the compiler would fail in every column that depends on it. So it is
/// tried first where failing is no error, and then becomes the trouble that the verdict reports. So
/// does a pass that is too slow for a file. That doubles its cost, so only those at risk are tried.
template <const auto& Puzzle, Index N, Index I>
constexpr Job vetted_job() {
    // Clang 14 and 16 fail a requirement that passes a local copy.
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr Index length = length_at<Puzzle, N>;
    if constexpr (op.is_reckoned()) {
        constexpr const auto& live = Computed<Puzzle, N, op.live>::stored;
        constexpr const auto& a = Computed<Puzzle, N, op.a>::stored;
        constexpr const auto& source = source_for<Puzzle, N, absent, op.least, op.inputs().size()>;
        if constexpr (source_at<Puzzle, N>.size() >= 100 && !program_at<Puzzle, N>.source.empty()) {
            if constexpr (!requires {
                              typename std::bool_constant<logic::try_pass(blank<length>, op, live,
                                                                          a, a, source)>;
                          })
                return {failed_at(table::too_slow)};
        }
        return {op, absent, op.inputs()};
    } else if constexpr (op.kind == OpKind::label && program_at<Puzzle, N>.source.empty()) {
        constexpr const auto& live = Computed<Puzzle, N, op.live>::stored;
        constexpr const auto& source = source_at<Puzzle, N>;
        if constexpr (live.column.size > 0 && !requires {
                          typename std::bool_constant<logic::try_clue<length>(
                              op.clue, live.numbers[0], source)>;
                      })
            return {failed_at(live.numbers[0])};
    } else if constexpr (!program_at<Puzzle, N>.source.empty() &&
                         (source_at<Puzzle, N>.size() >= 100 ||
                          (op.kind == OpKind::label &&
                           program_at<Puzzle, N>.clues[op.clue].is_slow))) {
        constexpr const auto& live = Computed<Puzzle, N, op.live>::stored;
        constexpr const auto& a = Computed<Puzzle, N, op.a>::stored;
        constexpr const auto& b = Computed<Puzzle, N, op.b>::stored;
        constexpr Index prepared =
            op.kind == OpKind::label &&
                    source_at<Puzzle, N>.is_worth_preparing(op.clue, live.column.size)
                ? op.clue
                : absent;
        constexpr const auto& source = source_with<Puzzle, N, prepared>;
        if constexpr (may_be_too_slow(op, live.column.size,
                                      std::uint64_t{a.column.size} * b.column.size, source)) {
            constexpr const auto& start = blank<length, zeros_to_write(op, live.column, a.column)>;
            if constexpr (!requires {
                              typename std::bool_constant<logic::try_pass(start, op, live, a, b,
                                                                          source)>;
                          })
                return {failed_at(table::too_slow)};
        }
        return {op, prepared};
    }
    return {op};
}

template <const auto& Puzzle, Index N, Index I>
struct Computed {
    static constexpr Job job = vetted_job<Puzzle, N, I>();
    using Live = Computed<Puzzle, N, job.op.live>;
    using A = Computed<Puzzle, N, job.op.a>;
    using B = Computed<Puzzle, N, job.op.b>;

    static constexpr Stored<length_at<Puzzle, N>> stored{
        blank<length_at<Puzzle, N>, zeros_to_write(job.op, Live::stored.column, A::stored.column)>,
        job.op,
        Live::stored,
        A::stored,
        B::stored,
        source_for<Puzzle, N, job.prepared, job.inputs.begin, job.inputs.size()>};
};

template <const auto& Puzzle, Index N>
struct Computed<Puzzle, N, absent> {
    static constexpr const auto& stored = blank<length_at<Puzzle, N>>;
};

/// In order, so that each column finds those that it reads ready, and nothing recurses.
template <const auto& Puzzle, Index N, Index... I>
constexpr auto all_columns(std::integer_sequence<Index, I...> /*ops*/) {
    return std::array<Column, sizeof...(I)>{Computed<Puzzle, N, I>::stored.column...};
}

template <const auto& Puzzle, Index N>
struct Attempt {
    static constexpr auto columns = all_columns<Puzzle, N>(
        std::make_integer_sequence<Index, program_at<Puzzle, N>.ops.size()>{});
    static constexpr Trace trace{program_at<Puzzle, N>, columns.data(),
                                 source_at<Puzzle, N>.extent()};
};

template <const auto& Puzzle, Index N = 0>
constexpr Index last_attempt() {
    if constexpr (is_settled(plan_of<Puzzle, N>, Attempt<Puzzle, N>::trace)) {
        return N;
    } else {
        return last_attempt<Puzzle, N + 1>();
    }
}

template <const auto& Puzzle>
inline constexpr const Trace& trace_of = Attempt<Puzzle, last_attempt<Puzzle>()>::trace;

template <const auto& Puzzle>
inline constexpr const auto& source_of = source_at<Puzzle, last_attempt<Puzzle>()>;

}  // namespace cheryl::detail::logic
