// Whether the compiler can prove a file, judged at run time. docs/limits.md gives the limits.
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/logic/constant_search.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace cheryl::detail::proof {

/// How many slices the compiler takes to list the worlds, or `absent` if it refuses to.
inline Index slices_to_list(const LoadedFile& file) {
    if (file.recipe.is_search()) {
        const table::Route route = logic::route_of(file.program);
        table::Reached<recipe::Number> reached;
        Index slices = 0;
        while (!reached.done)
            logic::reach_a_slice(recipe::CellFinder{file.recipe}, route, reached, slices++);
        return reached.extent.fault == Fault::none ? slices : absent;
    }
    if (file.size > recipe::limit::compiled_worlds ||
        std::uint64_t{file.size} * file.recipe.fields.size() > recipe::limit::compiled_numbers)
        return absent;
    recipe::RowLister::State state;
    Index slices = 0;
    for (; !state.done && slices < most_slices; ++slices)
        recipe::RowLister::count(file.recipe, state, slice_budget);
    return state.done ? slices : absent;
}

// The rest is an estimate, which errs towards a warning. Puzzles at its edges compile with GCC 12
// and Clang 19 in half a minute or less.

/// The text is read in one constant, and by recursion.
inline bool is_easy_to_read(const LoadedFile& file) {
    const std::string_view text = file.recipe.words(file.recipe.source);
    std::size_t bytes = 0;
    for (const auto lines = english::split_lines(text); const english::Line& line : lines)
        bytes += line.content.size();
    const auto is_shallow = [](const meaning::Node& node) { return node.height <= 25; };
    return text.size() <= 10'000 && bytes <= 1'600 && file.recipe.exprs.size() <= 1'000 &&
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
        const std::uint64_t steps = 20 + file.recipe.exprs[expr].steps + 8 * evaluator.extra_cost;
        work.in_all += steps;
        work.in_one = std::max(work.in_one, steps);
    }
    return work;
}

/// A plain clue is read in slices. One that depends on knowledge or on a change has one constant.
inline bool has_easy_clues(const LoadedFile& file) {
    constexpr std::uint64_t half_a_slice = slice_budget / 2;
    std::uint64_t in_all = 0;
    for (const logic::Op& op : file.program.ops) {
        const bool reads_a_clue =
            op.kind == logic::OpKind::label || op.kind == logic::OpKind::assign;
        if (!reads_a_clue || op.clue == absent) continue;
        const Index expr =
            op.clue == file.program.whole_world ? absent : file.recipe.readings[op.clue];
        if (op.is_reckoned()) {
            const recipe::Expr it = expr == absent ? recipe::Expr{} : file.recipe.exprs[expr];
            const std::uint64_t steps = 60ULL * file.recipe.fields.size() + it.steps;
            if (it.has_loop || it.has_prime || file.size * steps > half_a_slice) return false;
            continue;
        }
        const Work work = work_of(file, expr);
        if (work.in_one > half_a_slice || (in_all += work.in_all) > 40ULL * slice_budget)
            return false;
    }
    return true;
}

/// All the survivors are held against the answers in one constant.
inline bool has_easy_answers(const LoadedFile& file, std::size_t survivors) {
    std::uint64_t steps = 0;
    for (const recipe::Recipe::Answer& answer : file.recipe.stated)
        steps += answer.fact == absent ? 60 : work_of(file, answer.fact).in_one;
    return steps * survivors <= slice_budget / 4;
}

/// Whether a file that the compiler can list is well within its reach in all else.
inline bool is_easy(const LoadedFile& file, std::size_t survivors) {
    const std::uint64_t passes = file.program.ops.size();
    const bool may_be_restless = !file.recipe.variables.empty() && !file.program.tests.empty();
    const std::uint64_t most_passes = may_be_restless ? logic::Plan{}.most_changing_ops / 2 : 1'200;
    return file.size <= 15'000 && passes <= most_passes && passes * file.size <= 2'000'000 &&
           is_easy_to_read(file) && has_easy_clues(file) && has_easy_answers(file, survivors);
}

}  // namespace cheryl::detail::proof
