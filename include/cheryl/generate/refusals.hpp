// Why a search for a new table is not worth beginning.
#pragma once

#include <cheryl/generate/worlds.hpp>
#include <cheryl/load.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

namespace cheryl::detail::generate {

/// `worlds` is how many were asked for, or 0.
inline std::optional<Remark> refusal_of_kind(const LoadedFile& file, std::size_t worlds) {
    const recipe::Recipe& recipe = file.recipe;
    if (recipe.focus != absent) return Remark{"a crowd or a search has no table to draw anew"};
    if (recipe.rounds == script::never)
        return Remark{
            "the point of this puzzle is that its loop never ends, and a new one must come to an "
            "answer"};
    const auto drops_worlds = [](const auto& step) { return step.traits().drops_worlds; };
    const bool can_narrow =
        recipe.changing != 0 || std::any_of(recipe.steps.begin(), recipe.steps.end(), drops_worlds);
    if (!can_narrow && worlds != 1 && file.size > 1)
        return Remark{
            "no line of this puzzle can remove a world, as a private clue removes none, so no "
            "table has one answer"};
    return std::nullopt;
}

inline std::optional<Remark> refusal_of_size(const LoadedFile& file, const WorldPool& pool,
                                             std::size_t size) {
    if (size > pool.largest_table())
        return Remark{"a new table for this puzzle can have at most " +
                      std::to_string(pool.largest_table()) + " worlds"};
    if (size == file.size && size == pool.size())
        return Remark{"this puzzle has all " + std::to_string(size) +
                      " of the worlds that a new table is drawn from; ask for fewer worlds"};
    return std::nullopt;
}

}  // namespace cheryl::detail::generate
