// Text to a puzzle, in the compiler. Reading, counting and listing each get their own budget.
#pragma once

#include <cheryl/file/census.hpp>
#include <cheryl/file/expand.hpp>
#include <cheryl/file/rows.hpp>
#include <cheryl/support/freeze.hpp>

#include <string_view>
#include <type_traits>

namespace cheryl::detail::file {

template <const auto& Source>
struct SheetMaker {
    static constexpr Sheet make() { return read_sheet(std::string_view{Source}); }
};

template <const auto& Source>
inline constexpr const Sheet& sheet_of = Frozen<SheetMaker<Source>>::value;

template <const auto& Source>
inline constexpr Census::Result census_of = Census::count(sheet_of<Source>);

template <const auto& Source>
inline constexpr const Refusal& refusal_of = census_of<Source>.refusal;

template <const auto& Source>
struct Listed {
    Number values[census_of<Source>.worlds * sheet_of<Source>.fields.size()]{};
    constexpr Listed() { Census::write(sheet_of<Source>, values); }
};

template <const auto& Source>
inline constexpr Listed<Source> listed{};

inline constexpr std::string_view no_name;

template <const auto& Source, const auto& Name>
struct File {
    static constexpr std::string_view file{Name};

    static constexpr Script script() { return sheet_of<Source>; }

    static constexpr Rows source() {
        return {sheet_of<Source>, listed<Source>.values, census_of<Source>.worlds};
    }
};

/// What a refused file is taken for, so that no second error follows the first.
inline constexpr std::string_view nothing_much = "Let x be one of 0";

template <const auto& Name>
struct StandIn : File<nothing_much, Name> {
    static constexpr bool stands_in = true;
};

template <const auto& Source, const auto& Name>
using FileOrStandIn =
    std::conditional_t<refusal_of<Source>.cause.size() == 0, File<Source, Name>, StandIn<Name>>;

}  // namespace cheryl::detail::file
