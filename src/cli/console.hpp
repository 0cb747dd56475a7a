// The program's streams, and how it reports on them.
#pragma once

#include <cheryl/remark.hpp>

#include <chrono>
#include <iosfwd>
#include <string>
#include <string_view>

namespace cheryl::cli {

enum class Status { proven = 0, unproven = 1, bad_input = 2 };

/// A file's name and its text, in UTF-8.
struct Document {
    std::string name;
    std::string text;
};

struct Stream {
    std::ostream& text;
    bool is_terminal = false;
    bool colour = false;

    /// `style` is an ANSI code, such as "1" for bold.
    [[nodiscard]] std::string paint(std::string_view style, std::string_view words) const;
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
