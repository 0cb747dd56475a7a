#include "console.hpp"

#include <cheryl/spelling.hpp>

#include <algorithm>
#include <ostream>

#include "import/import.hpp"

namespace cheryl::cli {
namespace {

/// The nearest start of a letter, at or before `at`.
std::size_t letter_start(std::string_view text, std::size_t at) {
    while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
    return at;
}

std::string label_of(Console::Level level, const Stream& err) {
    if (level == Console::Level::error) return err.paint(style::red, "error:");
    if (level == Console::Level::warning) return err.paint(style::magenta, "warning:");
    return err.paint(style::cyan, "note:");
}

/// The line that holds an offset, cut short on both sides, with a caret under the place.
void show_place(const Stream& err, std::string_view text, std::size_t offset) {
    constexpr std::size_t context = 60;  // bytes, on each side
    std::size_t line_begin = text.substr(0, offset).find_last_of("\r\n") + 1;
    if (line_begin == 0 && text.substr(0, offset).starts_with(pasted::byte_order_mark))
        line_begin = pasted::byte_order_mark.size();
    const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
    const std::size_t begin =
        offset - line_begin > context ? letter_start(text, offset - context) : line_begin;
    const std::size_t end =
        line_end - offset > context ? letter_start(text, offset + context) : line_end;
    if (end <= begin) return;
    const std::string before =
        (begin > line_begin ? "..." : "") + spelling::printable(text.substr(begin, offset - begin));
    const std::string after =
        spelling::printable(text.substr(offset, end - std::min(offset, end))) +
        (end < line_end ? "..." : "");
    err.text << "  " << before << after << "\n  " << std::string(spelling::width_of(before), ' ')
             << err.paint(style::green, "^") << '\n';
}

}  // namespace

std::string Stream::paint(std::string_view code, std::string_view words) const {
    if (!colour) return std::string{words};
    return std::string{"\x1b["}.append(code).append("m").append(words).append("\x1b[0m");
}

void Console::report(Level level, const Document& document, const Remark& remark) const {
    err.text << spelling::printable(document.name) << ':' << remark.line << ':' << remark.column
             << ": " << label_of(level, err) << ' ' << spelling::printable(remark.message) << '\n';
    if (level != Level::note)
        show_place(err, document.text, std::min(remark.offset, document.text.size()));
}

void Console::error(std::string_view subject, std::string_view message) const {
    err.text << spelling::printable(subject) << ": " << label_of(Level::error, err) << ' '
             << spelling::printable(message) << '\n';
}

void Console::progress(double done) const {
    if (done >= 1) {
        if (progress_shown) err.text << '\r' << std::string(40, ' ') << '\r' << std::flush;
        progress_shown = false;
        return;
    }
    if (!err.is_terminal || Clock::now() < next_progress) return;
    next_progress = Clock::now() + std::chrono::milliseconds{100};
    progress_shown = true;
    const int tenths = static_cast<int>(done * 1000);
    err.text << "\rWorking: " << tenths / 10 << '.' << tenths % 10 << "%   " << std::flush;
}

}  // namespace cheryl::cli
