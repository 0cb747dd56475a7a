// Tells a puzzle file from a bare list of dates, by what the grammar makes of its lines.
#pragma once

#include <cheryl/english/read_line.hpp>

#include <string_view>

namespace cheryl::detail::english {

/// A bare list may have headings above it, and those can read like a line of a puzzle: "Dates:", or
/// "Cheryl's birthday is one of these". So most kinds count only `below_table`.
constexpr bool belongs_to_puzzle(std::string_view text, const Syntax& line, bool named_as_puzzle,
                                 bool below_table) {
    const Lexer whole{text, line.source};
    Lexer lexer = whole;
    const Token first = lexer.next();
    const Token second = lexer.next();
    if (first.is(word::let) && lexer.next().is(word::after_a_let_name)) return true;
    switch (line.kind) {
        case LineKind::unknown:
        case LineKind::rules:
        case LineKind::change:
        case LineKind::conditional:
        case LineKind::title: return false;
        case LineKind::dates: return named_as_puzzle;
        case LineKind::table: return named_as_puzzle || line.names.size() > 1;
        case LineKind::speech:
        case LineKind::question:
            return has_word(whole, word::know) && (below_table || second.is(word::colon));
        case LineKind::telling:
            return below_table || (line.names[0].keys.size() == 1 &&
                                   line.names[0].source.begin == line.source.begin &&
                                   has_word(whole, word::plainly_told));
        case LineKind::alias:
        case LineKind::possession:
        case LineKind::narrator:
        case LineKind::revelation:
        case LineKind::secret:
        case LineKind::search: return below_table;
        case LineKind::each_has:
        case LineKind::crowd:
            return below_table || line.ok() ||
                   (has_word(whole, word::each) && has_word(whole, word::comma) &&
                    has_word(whole, word::domain_openers));
        case LineKind::deal:
            return below_table || (has_word(whole, word::colon) && has_word(whole, word::to));
        case LineKind::repeat: return below_table || second.is(Token::number);
        default: return below_table || second.is(word::colon);
    }
}

constexpr bool resembles_puzzle(std::string_view text, bool named_as_puzzle) {
    const Glossary no_names;
    bool has_heading = false;
    bool below_table = false;
    for (const List<Line> lines = split_lines(text); const Line& line : lines) {
        const Syntax syntax = read_line(text, line.content, no_names);
        if (belongs_to_puzzle(text, syntax, named_as_puzzle, below_table)) return true;
        const bool is_heading = syntax.is(LineKind::dates) || syntax.is(LineKind::table);
        below_table = has_heading || (is_heading && !syntax.dates.empty());
        has_heading = has_heading || is_heading;
    }
    return false;
}

}  // namespace cheryl::detail::english
