// Finds where a bare table's dates begin.
#pragma once

#include <string_view>
#include <vector>

#include "table_tokens.hpp"

namespace cheryl::cli {

/// Takes a title and a header off the top of `lines`, and returns where they were.
/// Throws a Refusal if one could be a mistyped date, or if a word is left among the dates.
std::vector<Range> remove_heading(std::string_view text, std::vector<Pieces>& lines);

}  // namespace cheryl::cli
