// Text to a puzzle, in the compiler. Reading it is one constant. Counting its worlds, listing them
// and reading each clue in them take as many slices as they need.
#pragma once

#include <cheryl/meaning/expand.hpp>
#include <cheryl/meaning/read.hpp>
#include <cheryl/recipe/cell_finder.hpp>
#include <cheryl/recipe/constant_rows.hpp>
#include <cheryl/support/freeze.hpp>

#include <string_view>
#include <type_traits>
#include <utility>

namespace cheryl::detail::meaning {

using recipe::CellFinder;
using recipe::Listed;
using recipe::Rows;
using recipe::worlds_in;

template <const auto& Source>
struct RecipeMaker {
    static constexpr Recipe make() { return expand(read(std::string_view{Source})); }
};

template <const auto& Source>
inline constexpr const Recipe& recipe_of = Frozen<RecipeMaker<Source>>::value;

template <const auto& Source>
inline constexpr recipe::Refusal refusal_of = recipe::refusal_for<recipe_of<Source>>();

inline constexpr std::string_view no_name;

template <const auto& Source, const auto& Name>
struct File {
    static constexpr const Recipe& recipe = recipe_of<Source>;
    static constexpr std::string_view file{Name};
    static constexpr bool is_search = recipe.is_search();

    static constexpr script::Script script() { return recipe; }

    static constexpr Rows source() {
        if constexpr (is_search) {
            return {recipe, nullptr, 0};
        } else {
            return {recipe, Listed<recipe_of<Source>>::pages, worlds_in<recipe_of<Source>>};
        }
    }

    /// The same, with one clue worked out beforehand.
    template <Index Clue>
    static constexpr Rows source_with() {
        return {recipe, Listed<recipe_of<Source>>::pages, worlds_in<recipe_of<Source>>,
                recipe::prepared<recipe_of<Source>, Clue>()};
    }

    static constexpr CellFinder space() { return CellFinder{recipe}; }
    static constexpr Rows source_of(const table::Reached<Number>& reached) {
        return {recipe, reached};
    }
};

/// What a refused file is taken for, so that no second error follows the first.
inline constexpr std::string_view stand_in_text = "Let x be one of 0";

template <const auto& Name>
struct StandIn : File<stand_in_text, Name> {
    static constexpr bool stands_in = true;
};

template <const auto& Source, const auto& Name>
using FileOrStandIn =
    std::conditional_t<refusal_of<Source>.cause.size() == 0, File<Source, Name>, StandIn<Name>>;

}  // namespace cheryl::detail::meaning
