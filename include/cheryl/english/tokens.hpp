// The tokens of a line, once it is sure that they are text and that its numbers are whole.
#pragma once

#include <cheryl/english/cursor.hpp>
#include <cheryl/english/words/lines.hpp>

namespace cheryl::detail::english {

inline constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

constexpr void refuse_letter(Cursor& in, const Token& token) {
    const Letter letter = decode(in.text(token.source), 0);
    if (!letter.valid() || letter.code == 0) return in.fail(token.source, not_utf8);
    if (is_control(letter.code))
        return in.fail(token.source, "unexpected control character {}", Index{letter.code});
    in.fail(token.source, "unexpected character {this}{}",
            token.is(word::question_mark)
                ? "; a question stands on its own line, as in \"Question: do you know {your "
                  "value}?\", and a reply such as \"{speaker}: No\" on the next"
                : "");
}

/// Whether three tokens are two numbers with a sign and no space between them.
constexpr bool is_tight(const Token* three) {
    return three[0].kind == Token::number && three[2].kind == Token::number &&
           three[2].source.end - three[0].source.begin == three[0].digits + 1 + three[2].digits;
}

/// The commas of a list, so far.
struct Commas {
    Range in_number{};  // the first that stands as in "1,200", with its digits
    bool some_are_spaced = false;
};

/// "1,200" is surely one number in a list whose other commas have spaces. Otherwise it is two.
constexpr void check_thousands(Cursor& in, const List<Token>& tokens) {
    List<Commas> open(1);  // for the line, and for each open bracket
    for (Index i = 1; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        Commas& commas = open[open.size() - 1];
        if (token.is(word::comma)) {
            const Token& before = tokens[i - 1];
            const Token& after = tokens[i + 1];
            if (after.source.begin > token.source.end) commas.some_are_spaced = true;
            if (is_tight(&before) && before.digits <= 3 && after.digits == 3 &&
                commas.in_number.empty())
                commas.in_number = {before.source.begin, after.source.end};
        } else if (token.is(word::opening)) {
            open.push({});
        } else if (token.kind == Token::end || token.is(word::before_a_list)) {
            if (!commas.in_number.empty() && commas.some_are_spaced)
                in.fail(commas.in_number,
                        "{this} is not a whole number in plain digits; take out the comma, or put "
                        "a space after it");
            if (!commas.in_number.empty()) in.syntax.split_numbers.push(commas.in_number);
            commas = {};
            if (token.is(word::closing) && open.size() > 1) open.shrink_to(open.size() - 1);
        }
    }
}

/// Drops the stops at the end of a line, and marks its end.
constexpr void finish_line(List<Token>& tokens, Index offset) {
    while (!tokens.empty() &&
           (tokens.back().is(word::stops) || tokens.back().is(word::question_mark))) {
        offset = tokens.back().source.begin;
        tokens.shrink_to(tokens.size() - 1);
    }
    tokens.push({Token::end, {offset, offset}});
}

constexpr List<Token> tokens_of(Cursor& in, Range line) {
    List<Token> tokens;
    tokens.reserve(line.size() / 4 + 4);  // a guess, which is enough for most lines
    bool has_thousands = false;
    Lexer lexer{in.text({0, line.end}), line};
    for (Token token = lexer.next(); token.kind != Token::end; token = lexer.next()) {
        tokens.push(token);
        if (token.kind == Token::invalid &&
            !(token.is(word::question_mark) && tokens[0].is(word::question))) {
            refuse_letter(in, token);
            break;
        }
        // "1.5" and "1,000" would otherwise pass as two numbers.
        if (token.kind != Token::number || tokens.size() < 3 || !is_tight(tokens.end() - 3))
            continue;
        const Token* const three = tokens.end() - 3;
        const bool thousands = three[1].is(word::comma) && token.digits == 3;
        has_thousands = has_thousands || thousands;
        const bool has_leading_zero = thousands && token.value < 100;
        if (three[1].is(word::dot) || has_leading_zero)
            in.fail({three[0].source.begin, token.source.end},
                    "{this} is not a whole number in plain digits");
    }
    finish_line(tokens, line.end);
    if (has_thousands) check_thousands(in, tokens);
    return tokens;
}

}  // namespace cheryl::detail::english
