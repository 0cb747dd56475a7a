#include "console.hpp"

#include <cheryl/file/lexer.hpp>
#include <cheryl/support/unicode.hpp>

#include <algorithm>
#include <ostream>

namespace cheryl::cli {
namespace {

std::string clean(std::string_view text) { return std::string{detail::printable(text).view()}; }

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
    const Index offset = std::min(remark.source.begin, static_cast<Index>(text.size()));
    const detail::Place place = detail::place_of(text, offset);
    const std::string kind = level == Level::error     ? err.paint("1;31", "error:")
                             : level == Level::warning ? err.paint("1;35", "warning:")
                                                       : err.paint("1;36", "note:");
    err.text << clean(document.name) << ':' << place.line << ':' << place.column << ": " << kind
             << ' ' << clean(remark.message) << '\n';
    if (level == Level::note) return;

    constexpr std::size_t context = 60;
    const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
    const std::size_t begin = offset - place.line_begin > context
                                  ? letter_start(text, offset - context)
                                  : place.line_begin;
    const std::size_t end =
        line_end - offset > context ? letter_start(text, offset + context) : line_end;
    if (end <= begin) return;
    const std::string before =
        (begin > place.line_begin ? "..." : "") + clean(text.substr(begin, offset - begin));
    err.text << "  " << before
             << clean(text.substr(offset, end - std::min<std::size_t>(offset, end)))
             << (end < line_end ? "..." : "") << "\n  "
             << std::string(detail::width_of(before), ' ') << err.paint("1;32", "^") << '\n';
}

void Console::error(std::string_view subject, std::string_view message) const {
    err.text << clean(subject) << ": " << err.paint("1;31", "error:") << ' ' << clean(message)
             << '\n';
}

Progress::~Progress() {
    if (shown_) stream_.text << '\r' << std::string(40, ' ') << '\r' << std::flush;
}

void Progress::show(std::string_view task, Index done, Index all) {
    if (!stream_.is_terminal || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds{100};
    shown_ = true;
    stream_.text << '\r' << task << ": " << 100ULL * done / all << "%        " << std::flush;
}

}  // namespace cheryl::cli
