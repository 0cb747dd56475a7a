#include "console.hpp"

#include <cheryl/spelling.hpp>

#include <algorithm>
#include <ostream>
#include <utility>

namespace cheryl::cli {
namespace {

/// The nearest start of a letter, at or before `at`.
std::size_t letter_start(std::string_view text, std::size_t at) {
    while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
    return at;
}

}  // namespace

std::string Stream::paint(std::string_view style, std::string_view words) const {
    if (!colour) return std::string{words};
    return std::string{"\x1b["}.append(style).append("m").append(words).append("\x1b[0m");
}

void Console::report(Level level, const Document& document, const Remark& remark) const {
    const std::string_view text = document.text;
    const std::size_t offset = std::min(remark.offset, text.size());
    std::size_t line_begin = text.substr(0, offset).find_last_of("\r\n") + 1;
    if (line_begin == 0 && offset >= 3 && text.starts_with("\xEF\xBB\xBF")) line_begin = 3;
    const std::string kind = level == Level::error     ? err.paint("1;31", "error:")
                             : level == Level::warning ? err.paint("1;35", "warning:")
                                                       : err.paint("1;36", "note:");
    err.text << spelling::printable(document.name) << ':' << remark.line << ':' << remark.column
             << ": " << kind << ' ' << spelling::printable(remark.message) << '\n';
    if (level == Level::note) return;

    constexpr std::size_t context = 60;
    const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
    const std::size_t begin =
        offset - line_begin > context ? letter_start(text, offset - context) : line_begin;
    const std::size_t end =
        line_end - offset > context ? letter_start(text, offset + context) : line_end;
    if (end <= begin) return;
    const std::string before =
        (begin > line_begin ? "..." : "") + spelling::printable(text.substr(begin, offset - begin));
    err.text << "  " << before
             << spelling::printable(text.substr(offset, end - std::min<std::size_t>(offset, end)))
             << (end < line_end ? "..." : "") << "\n  "
             << std::string(spelling::width_of(before), ' ') << err.paint("1;32", "^") << '\n';
}

void Console::error(std::string_view subject, std::string_view message) const {
    err.text << spelling::printable(subject) << ": " << err.paint("1;31", "error:") << ' '
             << spelling::printable(message) << '\n';
}

void Console::progress(double done) const {
    if (done >= 1 && std::exchange(progress_shown, false))
        err.text << '\r' << std::string(40, ' ') << '\r' << std::flush;
    if (done >= 1 || !err.is_terminal || Clock::now() < next_progress) return;
    next_progress = Clock::now() + std::chrono::milliseconds{100};
    progress_shown = true;
    const int tenths = static_cast<int>(done * 1000);
    err.text << "\rWorking: " << tenths / 10 << '.' << tenths % 10 << "%   " << std::flush;
}

}  // namespace cheryl::cli
