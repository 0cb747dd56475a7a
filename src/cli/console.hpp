// The program's streams, and how it reports on them.
#pragma once

#include <cheryl/remark.hpp>

#include <chrono>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>

namespace cheryl::cli {

enum class Status { proven = 0, unproven = 1, bad_input = 2 };

/// A file's name and its text, in UTF-8.
struct Document {
    std::string name;
    std::string text;
};

/// A remark with no line is about the command, so one about a whole file stands at its start.
inline Remark about_the_file(std::string message) { return {std::move(message), 1, 1}; }

/// ANSI codes. The colours are bold too.
namespace style {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view red = "1;31";
inline constexpr std::string_view green = "1;32";
inline constexpr std::string_view magenta = "1;35";
inline constexpr std::string_view cyan = "1;36";
}  // namespace style

struct Stream {
    std::ostream& text;
    bool is_terminal = false;
    bool colour = false;

    /// The words in one of the styles above, if the stream has colour.
    [[nodiscard]] std::string paint(std::string_view code, std::string_view words) const;
};

struct Console {
    std::istream& in;
    Stream out;
    Stream err;

    enum class Level { note, warning, error };

    /// FILE:LINE:COLUMN and the message, then the line with a caret under the place.
    void report(Level level, const Document& document, const Remark& remark) const;

    void error(std::string_view subject, std::string_view message) const;

    /// One line on a terminal, once work has taken long enough to wonder about. 1 clears it.
    void progress(double done) const;

    using Clock = std::chrono::steady_clock;
    mutable Clock::time_point next_progress = Clock::now() + std::chrono::milliseconds{200};
    mutable bool progress_shown = false;
};

}  // namespace cheryl::cli
