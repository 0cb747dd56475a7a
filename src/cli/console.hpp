// The program's streams, and how it reports on them.
#pragma once

#include <cheryl/support/list.hpp>

#include <chrono>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace cheryl::cli {

using detail::Index;
using detail::Range;

enum class Status { proven = 0, unproven = 1, bad_input = 2 };

/// A file's name and its text, in UTF-8.
struct Document {
    std::string name;
    std::string text;
};

/// Something to say of a place in a document.
struct Remark {
    Range source;
    std::string message;
};

/// Thrown for bad input. Without a place, it is about the whole file or the command line.
struct Refusal {
    std::string message;
    std::optional<Range> source{};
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
};

/// One line on a terminal, once work has taken long enough to wonder about.
class Progress {
public:
    explicit Progress(const Stream& stream) : stream_{stream} {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(std::string_view task, Index done, Index all);

private:
    using Clock = std::chrono::steady_clock;

    const Stream& stream_;
    Clock::time_point next_ = Clock::now() + std::chrono::milliseconds{200};
    bool shown_ = false;
};

}  // namespace cheryl::cli
