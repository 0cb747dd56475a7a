// The text of a C++ file that proves a puzzle file.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cheryl::detail::proof {

/// A backslash and three octal digits.
inline std::string octal_escape(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    const auto digit = [](int value) { return static_cast<char>('0' + value % 8); };
    return {'\\', digit(code / 64), digit(code / 8), digit(code)};
}

/// A string literal for each line. Only ASCII and European letters stand for themselves, so no text
/// can end a literal, make a trigraph or draw a compiler's warning.
inline std::string literals_of(std::string_view text) {
    std::string out = "    \"";
    for (std::size_t at = 0; at < text.size();) {
        const Letter letter = decode(text, at);
        const std::string_view bytes = text.substr(at, letter.bytes);
        at += letter.bytes;
        if (bytes == "\n") {
            out += at < text.size() ? "\\n\"\n    \"" : "\\n";
        } else if (bytes == "\"" || bytes == "\\" || (bytes == "?" && out.back() == '?')) {
            out.append("\\").append(bytes);
        } else if (between(letter.code, ' ', '~') || between(letter.code, U'À', U'ԯ')) {
            out += bytes;
        } else {
            for (const char byte : bytes) out += octal_escape(byte);
        }
    }
    return out + "\"sv";
}

inline std::string source_of(std::string_view text, const std::vector<std::size_t>& counts) {
    std::string listed;
    for (const std::size_t count : counts)
        listed += (listed.empty() ? "" : ", ") + std::to_string(count);
    // In two parts, so that Amalgamate.cmake does not take it for an include of this file's.
    return "// To compile this is the proof: c++ -std=c++20 -I cheryl/include proof.cpp\n#include "
           R"(<cheryl/parse.hpp>

#include <array>
#include <string_view>

using namespace std::string_view_literals;

inline constexpr std::string_view text =
)" + literals_of(text) +
           R"(;

inline constexpr auto puzzle = cheryl::parse<text>;

// Its checks hold, and what remains is what its Answer lines say.
static_assert(cheryl::prove<puzzle>);

// How many worlds there are at the start, and after each step.
static_assert(cheryl::counts<puzzle> == std::array<std::size_t, )" +
           std::to_string(counts.size()) + ">{" + listed + "});\n\nint main() {}\n";
}

}  // namespace cheryl::detail::proof
