// A puzzle's program and its source of worlds, as constants.
//
// A puzzle with an `until` is lowered and run again and again, until its plan is right (plan.hpp).
// `N` counts those attempts. For any other puzzle it is always 0.
#pragma once

#include <cheryl/logic/lower.hpp>
#include <cheryl/support/freeze.hpp>
#include <cheryl/support/known.hpp>

#include <type_traits>

namespace cheryl::detail::logic {

/// The run of the Nth program, from which the next plan is made. constant_run.hpp defines it.
template <const auto& Puzzle, Index N, Keep Kept = Keep::survivors>
struct Attempt;

template <const auto& Puzzle, Index N>
inline constexpr Plan plan_of = revised(plan_of<Puzzle, N - 1>, Attempt<Puzzle, N - 1>::trace);

/// A search lists more worlds for each round, so it begins with the fewest.
template <const auto& Puzzle>
inline constexpr Plan plan_of<Puzzle, 0>{
    .horizon = Searching<std::remove_cvref_t<decltype(Puzzle)>> ? 1 : 6};

/// Whether a puzzle can write its script with or without the names of a world's members.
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

/// This asks only whether the compiler can work out `fits`, and not what it says.
template <class Maker>
concept CanBeMade = requires { typename Known<first_copy<Maker>.fits()>; };

/// The Nth program, copied off the compiler's heap.
template <const auto& Puzzle, Index N, Naming Names = Naming::bare,
          class Maker = ProgramMaker<Puzzle, N, Names>>
inline constexpr const Program& program_at =
    Frozen<std::conditional_t<CanBeMade<Maker>, Maker, LostProgram>>::value;

/// The worlds that a search reaches. It is in constant_search.hpp, which other puzzles do without.
template <const auto& Puzzle, const Program& P>
struct Searched;

/// The worlds on which the Nth program runs. Only a search has different ones for each.
template <const auto& Puzzle, Index N>
inline constexpr auto source_at = [] {
    if constexpr (Searching<std::remove_cvref_t<decltype(Puzzle)>>) {
        return Puzzle.source_of(Searched<Puzzle, program_at<Puzzle, N>>::worlds);
    } else {
        return Puzzle.source();
    }
}();

/// The room that each of its columns has.
template <const auto& Puzzle, Index N>
inline constexpr Index length_at = table::longest_column(source_at<Puzzle, N>.size());

}  // namespace cheryl::detail::logic
