// Where the parser is in a line, and the first error that it met.
//
// A constant expression cannot throw. So an error is recorded, the line then seems to have ended,
// and every loop of the parser stops by itself.
#pragma once

#include <cheryl/file/lexer.hpp>
#include <cheryl/file/limits.hpp>
#include <cheryl/support/suggest.hpp>

#include <string_view>

namespace cheryl::detail::file {

inline constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

class Cursor {
public:
    Sheet sheet;
    List<Token> tokens;  // of the current line; the last is its end
    Index next = 0;

    constexpr explicit Cursor(std::string_view text) : text_{text} {
        sheet.source = sheet.store(text);
    }

    [[nodiscard]] constexpr bool ok() const { return !failed_; }

    constexpr void fail(Range source, const auto&... cause) {
        if (!failed_) record(source, String::of(cause...));
    }

    constexpr void warn(Range source, const String& cause) {
        if (sheet.warnings.size() < limit::warnings)
            sheet.warnings.push({source, sheet.store(cause.view())});
    }

    [[nodiscard]] constexpr std::string_view text(Range range) const {
        return text_.substr(range.begin, range.size());
    }
    [[nodiscard]] constexpr String quote(Range range) const { return quoted(text(range)); }

    [[nodiscard]] constexpr const Token& peek(Index ahead = 0) const {
        const Index last = tokens.size() - 1;
        return tokens[failed_ || next + ahead > last ? last : next + ahead];
    }

    [[nodiscard]] constexpr bool at_end() const { return peek().kind == Token::end; }

    constexpr Token take() {
        const Token token = peek();
        if (token.kind != Token::end) ++next;
        return token;
    }

    constexpr bool accept(Key key) {
        if (failed_ || !tokens[next].is(key)) return false;
        ++next;
        return true;
    }

    /// Takes what stands between the items of "a, b and c".
    constexpr bool list_goes_on() {
        const bool comma = accept(",");
        return accept("and") || comma;
    }

    /// From the start of a token to the end of the last one taken.
    [[nodiscard]] constexpr Range since(const Token& first) const {
        const Index end = next > 0 ? tokens[next - 1].source.end : 0;
        return {first.source.begin, end > first.source.end ? end : first.source.end};
    }

    /// `meant` lists the words that the next token may be a slip for.
    constexpr void expected(std::string_view what, std::string_view meant = "") {
        const Token found = peek();
        if (failed_) return;
        if (found.kind == Token::end)
            return fail(found.source, "expected ", what, " at the end of the line");
        fail(found.source, "expected ", what, ", found ", quote(found.source),
             Suggestion{text(found.source)}.offer_all(meant).hint());
    }

    /// `spelling` is the key again, for the error.
    constexpr void expect(Key key, std::string_view spelling) {
        if (!accept(key)) expected(quoted(spelling).view(), spelling);
    }

    constexpr void expect_end() {
        if (!at_end()) expected("the end of the line", "and but then either");
    }

    constexpr Number take_number() {
        if (peek().kind != Token::number) expected("a number");
        const Token token = take();
        if (token.value < 0) fail(token.source, quote(token.source), " does not fit in 64 bits");
        return failed_ ? 0 : token.value;
    }

    /// Makes this the current line, without its final stop.
    constexpr void start(Range line) {
        tokens.shrink_to(0);
        next = 0;
        Lexer lexer{text_, line};
        for (Token token = lexer.next(); token.kind != Token::end && !failed_;
             token = lexer.next()) {
            tokens.push(token);
            if (token.kind == Token::invalid) refuse_letter(token);
            if (token.kind == Token::number && tokens.size() > 2) refuse_fraction();
        }
        end_line(tokens.size(), line.end);
    }

    /// Drops the tokens from `size` on, and any stops before them.
    constexpr void end_line(Index size, Index offset) {
        while (size > 0 && tokens[size - 1].is_any({".", "!"}))
            offset = tokens[--size].source.begin;
        tokens.shrink_to(size);
        tokens.push({Token::end, {offset, offset}});
    }

private:
    constexpr void record(Range source, const String& cause) {
        failed_ = true;
        sheet.error = {source, sheet.store(cause.view())};
    }

    constexpr void refuse_letter(const Token& token) {
        const Letter letter = decode(text_, token.source.begin);
        if (!letter.valid() || letter.code == 0) return fail(token.source, not_utf8);
        if (is_control(letter.code))
            return fail(token.source, "unexpected control character ", Index{letter.code});
        fail(token.source, "unexpected character ", quote(token.source));
    }

    /// "1.5" and "1,000" would otherwise pass as two numbers.
    constexpr void refuse_fraction() {
        const Token* const last = tokens.end() - 3;
        const Range whole{last[0].source.begin, last[2].source.end};
        if (last[0].kind != Token::number || whole.size() != last[0].digits + 1 + last[2].digits)
            return;
        if (last[1].is(".") || (last[1].is(",") && last[2].digits == 3 && last[2].value < 100))
            fail(whole, quote(whole), " is not a whole number in plain digits");
    }

    std::string_view text_;
    bool failed_ = false;
};

}  // namespace cheryl::detail::file
