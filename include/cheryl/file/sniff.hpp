// Tells a puzzle file from a bare list of dates.
#pragma once

#include <cheryl/file/vocabulary.hpp>

#include <string_view>

namespace cheryl::detail::file {

/// Judges by a line's first words. A title above a table may speak of who "is told" what, so that
/// counts only after a name, and "Dates:" may be a mere title too.
constexpr bool is_statement(std::string_view text, Range line, bool named_as_puzzle) {
    Lexer lexer{text, line};
    const Token first = lexer.next();
    const Token second = lexer.next();
    const Token third = lexer.next();
    if (second.is(":")) {
        if (first.is_any({"format", "given", "answer", "narrator", "aside", "check"})) return true;
        if (first.is_any({"dates", "table"}) && named_as_puzzle) return true;
        if (first.is("table") && Lexer{lexer}.next().is(",")) return true;
    }
    if (first.is("let") && third.is_any({"be", ",", "and"})) return true;
    if (first.is("repeat") && second.kind == Token::number) return true;
    if (second.is("sees") || (second.is("is") && third.is("told"))) return true;
    for (Token token = third; token.kind != Token::end; token = lexer.next())
        if ((second.is(":") && !first.is("title") && token.is_any(know_verbs)) ||
            (token.is("told") && second.is_any({",", "and"})))
            return true;
    return false;
}

/// "each have ... one of", "Deal ...: 3 to", and, once there has been a number, "is told" after any
/// words at all.
constexpr bool has_newer_form(std::string_view text, Range line, bool& after_number) {
    Lexer lexer{text, line};
    const Token first = lexer.next();
    bool each = false;
    bool numbered = first.digits > 0;
    for (Token before, last = first, token = lexer.next(); token.kind != Token::end;
         before = last, last = token, token = lexer.next()) {
        each = each || last.is("each");
        numbered = numbered || token.digits > 0;
        if (each && last.is(",") && token.is_any({"one", "from"})) return true;
        if (first.is("deal") && before.is(":") && token.is_any({"to", "each", "cards", "card"}))
            return true;
        if (after_number && last.is("is") && token.is("told")) return true;
    }
    after_number = after_number || numbered;
    return false;
}

constexpr bool resembles_puzzle(std::string_view text, bool named_as_puzzle) {
    const List<Line> lines = split_lines(text);
    bool after_number = false;
    for (const Line& line : lines)
        if (is_statement(text, line.content, named_as_puzzle) ||
            has_newer_form(text, line.content, after_number))
            return true;
    return false;
}

}  // namespace cheryl::detail::file
