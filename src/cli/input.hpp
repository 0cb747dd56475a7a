// Reads a file in whatever encoding it was saved.
#pragma once

#include <string>
#include <string_view>

#include "console.hpp"

namespace cheryl::cli {

/// "-" is `standard_input`. Throws a Refusal.
std::string read_bytes(const std::string& path, std::istream& standard_input);

/// Converts from UTF-16, UTF-32 or an old code page, where the bytes leave no doubt which. What it
/// cannot tell comes back as it was, for a reader to point at the first bad byte.
std::string to_utf8(const std::string& bytes);

}  // namespace cheryl::cli
