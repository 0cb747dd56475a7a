// Whether the compiler can prove a file, judged at run time. docs/limits.md gives the limits.
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/logic/constant_search.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::proof {

/// Whether the compiler will list the worlds. This goes slice by slice as it does, and must refuse
/// the tables that `recipe::refusal_for` does.
inline bool can_be_listed(const LoadedFile& file) {
    if (file.recipe.is_search()) {
        const table::Route route = logic::route_of(file.program);
        table::Reached<recipe::Number> reached;
        for (Index slice = 0; !reached.done; ++slice)
            logic::reach_a_slice(recipe::CellFinder{file.recipe}, route, reached, slice);
        return reached.extent.fault == Fault::none;
    }
    if (!recipe::limit::fits_the_compiler(file.size, file.recipe.fields.size())) return false;
    recipe::RowLister::State state;
    for (Index slice = 0; !state.done && slice < most_slices; ++slice)
        recipe::RowLister::count(file.recipe, state, slice_budget);
    return state.done;
}

// The rest is an estimate, which errs towards a warning. Puzzles at its edges compile with GCC 12
// and Clang 19 in half a minute or less.

/// The most that is well within reach.
namespace easy {
inline constexpr std::size_t file_bytes = 10'000;
inline constexpr std::size_t statement_bytes = 1'600;  // without indents and comments
inline constexpr Index expressions = 1'000;
inline constexpr Index height = 25;  // of a claim's tree
inline constexpr Index worlds = 15'000;
inline constexpr std::uint64_t passes = 1'200;
inline constexpr std::uint64_t worlds_in_all_passes = 2'000'000;
inline constexpr std::uint64_t steps_in_a_constant = slice_budget / 2;
inline constexpr std::uint64_t steps_for_clues = 40ULL * slice_budget;
inline constexpr std::uint64_t steps_for_answers = slice_budget / 4;
}  // namespace easy

// Clang's steps, in one world.
inline constexpr std::uint64_t steps_to_begin_an_expression = 20;
inline constexpr std::uint64_t steps_to_reckon_a_field = 60;
inline constexpr std::uint64_t steps_for_a_plain_answer = 60;

/// The text is read in one constant, and by recursion.
inline bool is_easy_to_read(const LoadedFile& file) {
    std::size_t bytes = 0;
    for (const auto lines = english::split_lines(file.text()); const english::Line& line : lines)
        bytes += line.content.size();
    const auto is_shallow = [](const meaning::Node& node) { return node.height <= easy::height; };
    return file.text().size() <= easy::file_bytes && bytes <= easy::statement_bytes &&
           file.recipe.exprs.size() <= easy::expressions &&
           std::all_of(file.plain.nodes.begin(), file.plain.nodes.end(), is_shallow);
}

/// Clang's steps to work an expression out in every world, and in the costliest of them.
struct Work {
    std::uint64_t in_all = 0;
    std::uint64_t in_one = 0;
};

inline Work work_of(const LoadedFile& file, Index expr) {
    Work work;
    for (Index world = 0; world < file.size; ++world) {
        recipe::Evaluator evaluator{file.recipe};
        evaluator.value(expr, file.rows().values(world));
        const std::uint64_t steps = steps_to_begin_an_expression + file.recipe.exprs[expr].steps +
                                    recipe::steps_per_addition * evaluator.extra_cost;
        work.in_all += steps;
        work.in_one = std::max(work.in_one, steps);
    }
    return work;
}

/// A clue that depends on knowledge or on a change has one constant for all the worlds.
inline bool is_easy_to_reckon(const LoadedFile& file, Index expr) {
    const recipe::Expr it = expr == absent ? recipe::Expr{} : file.recipe.exprs[expr];
    const std::uint64_t steps = steps_to_reckon_a_field * file.recipe.fields.size() + it.steps;
    return !it.has_loop && !it.has_prime && file.size * steps <= easy::steps_in_a_constant;
}

/// A plain clue is read in slices, each of one world at least.
inline bool has_easy_clues(const LoadedFile& file) {
    std::uint64_t in_all = 0;
    for (const logic::Op& op : file.program.ops) {
        const bool reads_a_clue =
            op.kind == logic::OpKind::label || op.kind == logic::OpKind::assign;
        if (!reads_a_clue || op.clue == absent) continue;
        const Index expr =
            op.clue == file.program.whole_world ? absent : file.recipe.readings[op.clue];
        if (op.is_reckoned()) {
            if (!is_easy_to_reckon(file, expr)) return false;
            continue;
        }
        const Work work = work_of(file, expr);
        in_all += work.in_all;
        if (work.in_one > easy::steps_in_a_constant || in_all > easy::steps_for_clues) return false;
    }
    return true;
}

/// All the survivors are held against the answers in one constant.
inline bool has_easy_answers(const LoadedFile& file, std::size_t survivors) {
    std::uint64_t steps = 0;
    for (const recipe::Recipe::Answer& answer : file.recipe.stated)
        steps +=
            answer.fact == absent ? steps_for_a_plain_answer : work_of(file, answer.fact).in_one;
    return steps * survivors <= easy::steps_for_answers;
}

/// Whether a file that the compiler can list is well within its reach in all else.
inline bool is_easy(const LoadedFile& file, std::size_t survivors) {
    const std::uint64_t passes = file.program.ops.size();
    const bool loops_and_changes = !file.recipe.variables.empty() && !file.program.tests.empty();
    const std::uint64_t most_passes =
        loops_and_changes ? logic::Plan{}.most_changing_ops / 2 : easy::passes;
    return file.size <= easy::worlds && passes <= most_passes &&
           passes * file.size <= easy::worlds_in_all_passes && is_easy_to_read(file) &&
           has_easy_clues(file) && has_easy_answers(file, survivors);
}

}  // namespace cheryl::detail::proof
