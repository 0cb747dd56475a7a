// Tells a puzzle file from a bare list of dates, by what the grammar makes of its lines.
#pragma once

#include <cheryl/english/read_line.hpp>

#include <string_view>

namespace cheryl::detail::english {

constexpr bool has_word(std::string_view text, Range line, const Phrase& words) {
    Lexer lexer{text, line};
    for (Token token = lexer.next(); !token.is(Token::end); token = lexer.next())
        if (token.is(words)) return true;
    return false;
}

/// A bare list may have headings above it, and those can read like a line of a puzzle: "Dates:", or
/// "Cheryl's birthday is one of these". So most kinds count only `below_table`.
constexpr bool belongs_to_puzzle(std::string_view text, const Syntax& line, bool named_as_puzzle,
                                 bool below_table) {
    Lexer lexer{text, line.source};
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
            return has_word(text, line.source, word::know) &&
                   (below_table || second.is(word::colon));
        case LineKind::telling:
            return below_table || (line.names[0].keys.size() == 1 &&
                                   line.names[0].source.begin == line.source.begin &&
                                   has_word(text, line.source, word::plainly_told));
        case LineKind::alias:
        case LineKind::possession:
        case LineKind::narrator:
        case LineKind::revelation:
        case LineKind::secret:
        case LineKind::search: return below_table;
        case LineKind::each_has:
        case LineKind::crowd:
            return below_table || line.ok() ||
                   (has_word(text, line.source, word::each) &&
                    has_word(text, line.source, word::comma) &&
                    has_word(text, line.source, word::domain_openers));
        case LineKind::deal:
            return below_table || (has_word(text, line.source, word::colon) &&
                                   has_word(text, line.source, word::to));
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
