// A file that holds only dates, written however people paste them.
#pragma once

#include <cheryl/calendar.hpp>
#include <cheryl/remark.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cheryl::pasted {

using calendar::no_year;
using calendar::WrittenDate;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct BareTable {
    std::vector<WrittenDate> dates;  // without repeats
    std::vector<Remark> skipped;     // a title or a header, as it was written
    std::vector<Remark> warnings;
};

/// Throws a Remark for bad input, and never passes over something that might be a date.
BareTable read_table(std::string_view whole);

/// A puzzle file from "Dates:" on, with Albert and Bernard's usual dialogue.
std::string with_usual_dialogue(const std::vector<WrittenDate>& dates);

/// To UTF-8, or nothing if the bytes are not in that encoding.
std::optional<std::string> convert(const std::string& bytes, const char* encoding);

/// Where the first byte is that is not UTF-8, if there is one.
std::optional<std::size_t> first_bad_byte(std::string_view bytes);

inline constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

/// Converts from UTF-16, UTF-32 or an old code page, where the bytes leave no doubt which. What it
/// cannot tell comes back as it was, for a reader to point at the first bad byte. A Remark says why
/// the bytes are no text. The page shares this, and so it throws nothing.
std::variant<std::string, Remark> to_utf8(const std::string& bytes);

}  // namespace cheryl::pasted
