// Runs a program in the compiler.
//
// A compiler's budget of steps is for one constant evaluation. So each column is a constant of its
// own, with a fresh budget.
#pragma once

#include <cheryl/logic/lower.hpp>
#include <cheryl/logic/parted.hpp>
#include <cheryl/logic/trials.hpp>
#include <cheryl/support/freeze.hpp>

#include <array>
#include <type_traits>
#include <utility>

namespace cheryl::detail::logic {

/// A puzzle, lowered by the Nth plan that is tried. Without an `until`, the first serves.
template <const auto& Puzzle, Index N, Keep K = Keep::survivors>
struct Attempt;

template <const auto& Puzzle, Index N>
inline constexpr Plan plan_of = revised(plan_of<Puzzle, N - 1>, Attempt<Puzzle, N - 1>::trace);

template <const auto& Puzzle>
inline constexpr Plan plan_of<Puzzle, 0>{Searching<std::remove_cvref_t<decltype(Puzzle)>> ? 1 : 6};

template <const auto& Puzzle>
concept HasNaming = requires { Puzzle.template script<Naming::bare>(); };

template <const auto& Puzzle, Index N, Naming Names>
struct ProgramMaker {
    static constexpr Program make() {
        if constexpr (HasNaming<Puzzle>)
            return lower(Puzzle.template script<Names>(), plan_of<Puzzle, N>);
        else
            return lower(Puzzle.script(), plan_of<Puzzle, N>);
    }
};

/// Takes the place of a maker that the compiler has refused, as for a dialogue that is too long.
struct LostProgram {
    static constexpr Program make() {
        Program none = lower(Script{}, Plan{});
        none.is_lost = true;
        return none;
    }
};

template <const auto& Puzzle, Index N, Naming Names = Naming::bare,
          class Maker = ProgramMaker<Puzzle, N, Names>>
inline constexpr const Program& program_at = Frozen<std::conditional_t<requires {
    typename Known<roomy<Maker>.fits()>;
}, Maker, LostProgram>>::value;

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

/// Column `I` of a program, as `stored`.
template <const auto& Puzzle, Index N, Index I>
struct Result;

/// In place of `I`: the list of every world, where only its size is read.
inline constexpr Index all_unlisted = absent - 1;

constexpr Index list_for(const Op& op) { return op.needs_no_list() ? all_unlisted : op.live; }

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
        Result<Puzzle, N, program_at<Puzzle, N>.inputs[First + I]>::stored.column...};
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

template <const auto& Puzzle, Index N>
inline constexpr bool can_compare = source_at<Puzzle, N>.size() == 0 || requires {
    typename Known<logic::try_equality(source_at<Puzzle, N>)>;
};

struct Job {
    Op op;
    Index prepared = absent;  // a clue
    Range inputs{absent, absent};
};

template <const auto& Puzzle, Index N, Index I>
struct Labelling {
    static constexpr Index clue = program_at<Puzzle, N>.ops[I].clue;
    static constexpr const auto& live =
        Result<Puzzle, N, list_for(program_at<Puzzle, N>.ops[I])>::stored;
    static constexpr const auto& source = source_at<Puzzle, N>;
};

/// Whether the compiler can carry out an operation on a source.
template <const auto& Puzzle, Index N, Index I, const auto& Source>
constexpr bool passes_trial() {
    // Clang 14 and 16 fail a requirement that passes a local copy.
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr const auto& live = Result<Puzzle, N, list_for(op)>::stored;
    constexpr const auto& a = Result<Puzzle, N, op.a>::stored;
    constexpr const auto& b = Result<Puzzle, N, op.b>::stored;
    constexpr const auto& start =
        blank<length_at<Puzzle, N>, zeros_to_write(op, live.column, a.column)>;
    return requires { typename Known<logic::try_pass(start, op, live, a, b, Source)>; };
}

/// The operation or, if a trial of it fails, one that reports why. A trial doubles the cost, so
/// only a C++ clue in a few worlds is tried, and those passes of a file that are at risk.
template <const auto& Puzzle, Index N, Index I>
constexpr Job vetted_job() {
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr bool is_file = !program_at<Puzzle, N>.source.empty();
    constexpr bool is_large = source_at<Puzzle, N>.size() >= 100;
    if constexpr (op.is_reckoned()) {
        if constexpr (is_file && is_large)
            if (!passes_trial<Puzzle, N, I,
                              source_for<Puzzle, N, absent, op.least, op.inputs().size()>>())
                return {failed_at(table::too_slow)};
        return {op, absent, op.inputs()};
    } else if constexpr (!is_file && op.kind == OpKind::label) {
        constexpr Index live = Labelling<Puzzle, N, I>::live.column.size;
        constexpr Index tried = live <= 2'000 ? live : 1;
        constexpr Index world = first_unreadable<Labelling<Puzzle, N, I>, 0, tried>();
        if (world != absent) return {failed_at(world)};
    } else if constexpr (!is_file && op.compares_worlds()) {
        if constexpr (!can_compare<Puzzle, N>)  // which is no fault if no two are compared
            if (!passes_trial<Puzzle, N, I, source_at<Puzzle, N>>())
                return {failed_at(table::incomparable)};
    } else if constexpr (is_file && (is_large || (op.kind == OpKind::label &&
                                                  program_at<Puzzle, N>.clues[op.clue].is_slow))) {
        constexpr Index live = Result<Puzzle, N, list_for(op)>::stored.column.size;
        constexpr std::uint64_t a = Result<Puzzle, N, op.a>::stored.column.size;
        constexpr std::uint64_t b = Result<Puzzle, N, op.b>::stored.column.size;
        constexpr bool prepares =
            op.kind == OpKind::label && source_at<Puzzle, N>.is_worth_preparing(op.clue, live);
        constexpr Index prepared = prepares ? op.clue : absent;
        if constexpr (may_be_too_slow(op, live, a * b, source_with<Puzzle, N, prepared>))
            if (!passes_trial<Puzzle, N, I, source_with<Puzzle, N, prepared>>())
                return {failed_at(table::too_slow)};
        return {op, prepared};
    }
    return {op};
}

template <const auto& Puzzle, Index N, Index I>
struct Computed {
    static constexpr Job job = vetted_job<Puzzle, N, I>();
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

template <const auto& Puzzle, Index N, Index Marks, Index Cells>
inline constexpr Parted<length_at<Puzzle, N>> parted{source_at<Puzzle, N>.size(),
                                                     Result<Puzzle, N, Marks>::stored,
                                                     Result<Puzzle, N, Cells>::stored};

/// The operation that runs last before one, or `absent`.
constexpr Index op_before(const Program& program, Index op) {
    while (op-- > 0 && program.ops[op].is_spare) {
    }
    return op;
}

/// A column is computed only if no other will serve. If the compiler refuses one, it says why,
/// once.
template <const auto& Puzzle, Index N, Index I>
constexpr const auto& result_of() {
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr bool is_search = Searching<std::remove_cvref_t<decltype(Puzzle)>>;
    using Before = Result<Puzzle, N, op_before(program_at<Puzzle, N>, I)>;
    if constexpr (I < plan_of<Puzzle, N>.shared_ops && !is_search) {
        return Result<Puzzle, N - 1, I>::stored;
    } else if constexpr (Before::stored.column.first == table::reported) {
        return Before::stored;
    } else if constexpr (op.kind == OpKind::select &&
                         Result<Puzzle, N, op.a>::stored.column.is_unmarked) {
        constexpr Index all_or_none = op.if_marked ? absent : op.live;
        return Result<Puzzle, N, all_or_none>::stored;
    } else if constexpr (is_worth_parting(program_at<Puzzle, N>, op, source_at<Puzzle, N>.size())) {
        constexpr const auto& both = parted<Puzzle, N, op.a, op.b>;
        return op.if_marked ? both.marked_worlds : both.other_worlds;
    } else if constexpr (requires { typename Known<Computed<Puzzle, N, I>::stored.column.size>; }) {
        return Computed<Puzzle, N, I>::stored;
    } else {
        return missing<length_at<Puzzle, N>>;
    }
}

template <const auto& Puzzle, Index N, Index I>
struct Result {
    static constexpr const Stored<length_at<Puzzle, N>>& stored = result_of<Puzzle, N, I>();
};

template <const auto& Puzzle, Index N>
struct Result<Puzzle, N, absent> {
    static constexpr const auto& stored = blank<length_at<Puzzle, N>>;
};

template <const auto& Puzzle, Index N>
struct Result<Puzzle, N, all_unlisted> {
    static constexpr const auto& stored =
        unlisted<length_at<Puzzle, N>, source_at<Puzzle, N>.size()>;
};

/// The column that a trace has for an operation.
constexpr Index column_for(const Program& program, Index op, Keep keep) {
    if (keep == Keep::all || !program.ops[op].is_spare) return op;
    return op == everything ? all_unlisted : absent;
}

/// In order, so that each column finds those that it reads ready, and nothing recurses.
template <const auto& Puzzle, Index N, Keep K, Index... I>
constexpr auto all_columns(std::integer_sequence<Index, I...> /*ops*/) {
    return std::array<Column, sizeof...(I)>{
        Result<Puzzle, N, column_for(program_at<Puzzle, N>, I, K)>::stored.column...};
}

template <const auto& Puzzle, Index N, Keep K>
struct Attempt {
    static constexpr auto columns = all_columns<Puzzle, N, K>(
        std::make_integer_sequence<Index, program_at<Puzzle, N>.ops.size()>{});
    static constexpr Naming names =
        K == Keep::all && HasNaming<Puzzle> ? Naming::full : Naming::bare;
    static constexpr Trace trace{program_at<Puzzle, N, names>, columns.data(),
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

template <const auto& Puzzle, Keep K = Keep::survivors>
inline constexpr const Trace& trace_of = Attempt<Puzzle, last_attempt<Puzzle>(), K>::trace;

template <const auto& Puzzle>
inline constexpr const auto& source_of = source_at<Puzzle, last_attempt<Puzzle>()>;

}  // namespace cheryl::detail::logic
