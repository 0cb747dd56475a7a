// A file that holds only dates, written however people write them.
#pragma once

#include <cheryl/file/dates.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "console.hpp"

namespace cheryl::cli {

using detail::WrittenDate;

struct BareTable {
    std::vector<WrittenDate> dates;  // without repeats
    std::vector<Range> skipped;      // a title or a header
    std::vector<Remark> warnings;
};

/// Throws a Refusal, and never passes over something that might be a date.
BareTable read_bare_table(std::string_view whole);

/// A puzzle file from "Dates:" on, with Albert and Bernard's usual dialogue.
std::string with_usual_dialogue(const std::vector<WrittenDate>& dates);

}  // namespace cheryl::cli
