// Spreadsheets carry more than dates: names, notes, row numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console.hpp"

namespace cheryl::cli {

struct DateColumns {
    std::string text;            // with spaces in place of the other columns, so places still hold
    std::vector<Range> ignored;  // their headers
};

/// Acts only if a header names the month and day columns, or a date column, among others.
/// Throws a Refusal if a column that it would ignore holds what might be a date.
DateColumns keep_date_columns(std::string_view text);

}  // namespace cheryl::cli
