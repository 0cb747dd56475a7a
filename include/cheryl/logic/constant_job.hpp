// What the compiler is to do for operation `I` of a program: which source its pass reads, and
// whether the pass can be evaluated at all. One that cannot is replaced, so that the error is a
// sentence about the puzzle, and not pages about the engine.
#pragma once

#include <cheryl/logic/constant_program.hpp>
#include <cheryl/logic/trials.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace cheryl::detail::logic {

/// Column `I` of the Nth program, as `stored`. constant_run.hpp defines it.
template <const auto& Puzzle, Index N, Index I>
struct Result;

/// In place of `I`: the list of every world, where only its size is read.
inline constexpr Index all_unlisted = absent - 1;

/// The column that an operation gets for its live worlds.
constexpr Index list_for(const Op& op) { return op.needs_no_list() ? all_unlisted : op.live; }

/// The source, with one clue worked out beforehand, in slices. With `absent`, just the source.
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

/// Whether the compiler can evaluate the worlds' `==`.
template <const auto& Puzzle, Index N>
inline constexpr bool can_compare = source_at<Puzzle, N>.size() == 0 || requires {
    typename Known<logic::try_equality(source_at<Puzzle, N>)>;
};

struct Job {
    Op op;
    Index prepared = absent;       // a clue that the source works out beforehand
    Range inputs{absent, absent};  // of an operation that is reckoned
};

/// A `label` operation, in the form that `first_unreadable` takes.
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

inline constexpr Index fewest_worlds_at_risk = 100;  // of a file's pass being too slow
inline constexpr Index most_worlds_tried = 2'000;  // of more, a C++ clue is tried in just the first

/// The operation or, if a trial of it fails, one that reports why. A trial doubles the cost, so
/// only a C++ clue in a few worlds is tried, and those passes of a file that are at risk.
template <const auto& Puzzle, Index N, Index I>
constexpr Job vetted_job() {
    constexpr const Op& op = program_at<Puzzle, N>.ops[I];
    constexpr bool is_file = !program_at<Puzzle, N>.source.empty();
    constexpr bool is_large = source_at<Puzzle, N>.size() >= fewest_worlds_at_risk;
    if constexpr (op.is_reckoned()) {
        // A clue that depends on knowledge or on a change is slow, and cannot be read in slices.
        if constexpr (is_file && is_large)
            if (!passes_trial<Puzzle, N, I,
                              source_for<Puzzle, N, absent, op.least, op.inputs().size()>>())
                return {failed_at(table::too_slow)};
        return {op, absent, op.inputs()};
    } else if constexpr (!is_file && op.kind == OpKind::label) {
        // A C++ clue may not be constexpr, or may fail in some world.
        constexpr Index live = Labelling<Puzzle, N, I>::live.column.size;
        constexpr Index tried = live <= most_worlds_tried ? live : 1;
        constexpr Index world = first_unreadable<Labelling<Puzzle, N, I>, 0, tried>();
        if (world != absent) return {failed_at(world)};
    } else if constexpr (!is_file && op.compares_worlds()) {
        // Nor need `==` be constexpr, which is no fault if no two worlds come to be compared.
        if constexpr (!can_compare<Puzzle, N>)
            if (!passes_trial<Puzzle, N, I, source_at<Puzzle, N>>())
                return {failed_at(table::incomparable)};
    } else if constexpr (is_file && (is_large || (op.kind == OpKind::label &&
                                                  program_at<Puzzle, N>.clues[op.clue].is_slow))) {
        // A file's pass can always be evaluated, but perhaps not within the budget.
        constexpr Index live = Result<Puzzle, N, list_for(op)>::stored.column.size;
        constexpr std::uint64_t a_size = Result<Puzzle, N, op.a>::stored.column.size;
        constexpr std::uint64_t b_size = Result<Puzzle, N, op.b>::stored.column.size;
        constexpr bool prepares =
            op.kind == OpKind::label && source_at<Puzzle, N>.is_worth_preparing(op.clue, live);
        constexpr Index prepared = prepares ? op.clue : absent;
        if constexpr (may_be_too_slow(op, live, a_size * b_size, source_with<Puzzle, N, prepared>))
            if (!passes_trial<Puzzle, N, I, source_with<Puzzle, N, prepared>>())
                return {failed_at(table::too_slow)};
        return {op, prepared};
    }
    return {op};
}

}  // namespace cheryl::detail::logic
