// The parts of a puzzle file that may give its answer away.
#pragma once

#include <cheryl/english/lexer.hpp>
#include <cheryl/english/words/lines.hpp>
#include <cheryl/meaning/read.hpp>
#include <cheryl/remark.hpp>
#include <cheryl/support/line_index.hpp>
#include <cheryl/support/suggest.hpp>
#include <cheryl/teach/lines.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cheryl::detail::teach {

/// Each runs from a '#' to the end of its line.
inline std::vector<Range> comments_in(std::string_view text) {
    std::vector<Range> all;
    for (std::size_t begin = text.find('#'); begin != text.npos;) {
        const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
        all.push_back({static_cast<Index>(begin), static_cast<Index>(end)});
        begin = text.find('#', end);
    }
    return all;
}

/// "answer", "check" or nothing, by how a line that could not be read begins: "Answers July 16",
/// "The answer is 4", "Anwser: 4".
inline std::string_view kind_by_opening(const Line& line, std::string_view text) {
    english::Lexer lexer{text, line.words};
    const english::Token first = lexer.next();
    if (first.is(english::word::check_headings)) return "check";
    const english::Token second = lexer.next();
    const std::string_view opening = text.substr(first.source.begin, first.source.size());
    const bool is_near = !Suggestion{opening}.offer("answer").hint().empty();
    const bool is_answer = is_near || first.is(english::word::answer_headings) ||
                           second.is(english::word::answer_headings);
    return is_answer ? "answer" : "";
}

/// "answer", "check" or nothing.
inline std::string_view spoiler_kind(const Line& line, std::string_view text) {
    if (line.is_answer()) return "answer";
    if (line.is_check()) return "check";
    return line.is_read() ? "" : kind_by_opening(line, text);
}

inline std::vector<Remark> spoilers_in(std::string_view text) {
    const meaning::PlainForm plain = meaning::read(text);
    const LineIndex index{text};
    std::vector<Remark> all;
    const auto add = [&](Range words, std::string_view kind) {
        const std::size_t line = index.line_at(words.begin);
        const auto into_line = static_cast<Index>(words.begin - index.start_of(line));
        const Index column = place_of(index.words_of(line), into_line).column;
        all.push_back({std::string{kind}, line, column, words.begin, words.size()});
    };
    std::string_view above;  // the kind of a line that ends in a colon, which goes on below it
    for (const Line& line : lines_of(plain, text)) {
        const std::string_view kind = above.empty() ? spoiler_kind(line, text) : above;
        if (!kind.empty()) add(line.words, kind);
        above = text[line.words.end - 1] == ':' ? kind : "";
    }
    for (const Range comment : comments_in(text)) add(comment, "comment");
    std::ranges::sort(all, {}, &Remark::offset);
    return all;
}

}  // namespace cheryl::detail::teach
