// A new puzzle with the agents and the dialogue of a file, and a new table.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/generate/judge.hpp>
#include <cheryl/generate/refusals.hpp>
#include <cheryl/generate/search.hpp>
#include <cheryl/generate/worlds.hpp>
#include <cheryl/load.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace cheryl {

/// The text of a whole puzzle with another table and one answer, in which each line that removes
/// something in `file` still does. It has as many worlds as the file, unless `worlds` says
/// otherwise.
inline Loaded<std::string> generate_like(const PuzzleFile& file, std::uint64_t seed,
                                         std::size_t worlds = 0) {
    namespace generate = detail::generate;
    const detail::LoadedFile& original = *inside(file);
    const Solution<Row> solution = solve(file);
    if (solution.refused()) return solution.cause();
    if (const auto refusal = generate::refusal_of_kind(original, worlds)) return *refusal;

    const generate::WorldPool pool{original};
    const std::size_t size = worlds > 0 ? worlds : original.size;
    if (const auto refusal = generate::refusal_of_size(original, pool, size)) return *refusal;

    const generate::Judge judge{original, solution.counts()};
    const auto text = generate::TableSearch{original, pool, judge, seed}.run(size);
    if (!text)
        return Remark{"found no table of " + std::to_string(size) +
                      " worlds with one answer, in which each line still removes something; try "
                      "another seed or size"};
    return "Title: A new puzzle, from seed " + std::to_string(seed) + "\n\n" + *text;
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
