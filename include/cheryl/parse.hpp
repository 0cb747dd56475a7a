// A puzzle in the file format, read by the compiler. docs/puzzle-format.md describes the format.
#pragma once

#include <cheryl/support/refuse.hpp>  // first, to keep "included from" lines out of errors

#include <cheryl/dialogue/queries.hpp>
#include <cheryl/file/compile_time.hpp>

namespace cheryl {

/// The puzzle that a constexpr string spells out. Its worlds are `Row`s. A mistake in the text is a
/// compiler error with its line, and with `Name` as the name of the file, if that is given.
template <const auto& Source, const auto& Name = detail::no_name>
inline constexpr auto parse = detail::unless(detail::refuse<detail::file_complaint<Source, Name>>,
                                             detail::FileOrStandIn<Source, Name>{});

}  // namespace cheryl
