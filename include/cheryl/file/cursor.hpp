// Where the parser is in a line, and the first error that it met.
//
// A constant expression cannot throw. So an error is recorded, the line then seems to have ended,
// and every loop of the parser stops by itself.
#pragma once

#include <cheryl/file/tree.hpp>
#include <cheryl/file/vocabulary.hpp>
#include <cheryl/support/suggest.hpp>

#include <string_view>

namespace cheryl::detail::file {

inline constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

class Cursor {
public:
    Tree& tree;
    Recipe& recipe;
    List<Token> tokens;  // of the current line; the last is its end
    Index next = 0;

    /// The text must be where the recipe's own begins, or a copy of that.
    constexpr Cursor(Tree& grown, std::string_view text)
        : tree{grown}, recipe{grown.recipe}, text_{text} {}

    [[nodiscard]] constexpr bool ok() const { return !failed_; }

    constexpr void fail(Range source, const auto&... cause) {
        if (!failed_) tree.fail(source, String::of(cause...));
        failed_ = true;
    }
    constexpr void warn(Range source, const auto&... cause) {
        if (!failed_) tree.warn(source, String::of(cause...));
    }

    /// Forgets the error, to try another reading from a place.
    constexpr void retry_from(Index place) {
        failed_ = false;
        recipe.error = {};
        next = place;
    }

    [[nodiscard]] constexpr std::string_view text(Range range) const {
        return text_.substr(range.begin, range.size());
    }
    [[nodiscard]] constexpr String quote(Range range) const { return quoted(text(range)); }

    [[nodiscard]] constexpr const Token& peek(Index ahead = 0) const {
        return line_[failed_ || next + ahead > last_ ? last_ : next + ahead];
    }

    [[nodiscard]] constexpr bool at_end() const { return failed_ || next == last_; }

    constexpr Token take() { return at_end() ? line_[last_] : line_[next++]; }

    constexpr bool accept(Key key) {
        return !failed_ && line_[next].key.hash == key.hash && ++next > 0;
    }

    template <std::size_t N>
    constexpr bool accept_any(const Key (&keys)[N]) {
        return peek().is_any(keys) && ++next > 0;
    }

    /// How many tokens a phrase matches, or 0. A declared name is no phrase by itself, unless what
    /// follows could not follow a name.
    [[nodiscard]] constexpr Index sees(const Phrase& phrase, Index ahead = 0) const {
        return failed_ || next + ahead >= last_ ||
                       (phrase.firsts >> (line_[next + ahead].key.hash >> 58) & 1U) == 0
                   ? 0
                   : length_of(phrase.pattern, ahead);
    }

    constexpr bool match(const Phrase& phrase) {
        const Index length = sees(phrase);
        return next += length, length > 0;
    }

    /// Takes the first phrase of a table that matches, and gives its row or null.
    template <class Row, std::size_t N>
    constexpr const Row* match_any(const Row (&table)[N]) {
        const std::uint64_t bit = std::uint64_t{1} << (peek().key.hash >> 58);
        for (const Row* row = table; row != table + N; ++row) {
            if constexpr (std::is_same_v<Row, Phrase>) {
                if ((row->firsts & bit) != 0 && match(*row)) return row;
            } else {
                if ((row->phrase.firsts & bit) != 0 && match(row->phrase)) return row;
            }
        }
        return nullptr;
    }

    /// Takes what stands between the items of "a, b and c".
    constexpr bool list_goes_on() {
        const bool comma = accept(",");
        return accept("and") || comma;
    }

    /// From the start of a token to the end of the last one taken.
    [[nodiscard]] constexpr Range since(const Token& first) const {
        const Index end = next > 0 ? line_[next - 1].source.end : 0;
        return {first.source.begin, end > first.source.end ? end : first.source.end};
    }

    /// The same, with any "the" before it.
    [[nodiscard]] constexpr Range span(const Token& first) const {
        return {first.article != absent ? first.article : first.source.begin, since(first).end};
    }

    /// The words from here to the end of the clause.
    [[nodiscard]] constexpr Range clause() const {
        Index length = 1;
        while (length < 6 && peek(length).kind != Token::end &&
               !peek(length).is_any({",", ".", "!", "but", ":"}))
            ++length;
        return {peek().source.begin, peek(length - 1).source.end};
    }

    /// `meant` lists the words that the next token may be a slip for.
    constexpr void expected(std::string_view what, std::string_view meant = "") {
        const Token found = peek();
        if (failed_) return;
        if (found.kind == Token::end)
            return fail(found.source, "expected ", what, " at the end of the line");
        const String hint = Suggestion{text(found.source)}.offer_all(meant).hint();
        const Range words = hint.empty() ? clause() : found.source;
        fail(words, "expected ", what, ", found ", quote(words), hint);
    }

    /// `spelling` is the key again, for the error.
    constexpr void expect(Key key, std::string_view spelling) {
        if (!accept(key)) expected(quoted(spelling).view(), spelling);
    }

    constexpr void expect_end() {
        if (!at_end())
            expected("the end of the line, or 'and', 'but' or a comma before another claim",
                     "and but then either");
    }

    constexpr Number take_number() {
        if (peek().kind != Token::number) expected("a number");
        const Token token = take();
        if (token.value < 0) fail(token.source, quote(token.source), " does not fit in 64 bits");
        return failed_ ? 0 : token.value;
    }

    /// The number that a token gives in digits or as a word, or -1.
    static constexpr Number count_in(const Token& token) {
        if (token.kind != Token::word) return token.kind == Token::number ? token.value : -1;
        Number count = 20;
        while (count >= 0 && token.key.hash != number_words[count].hash) --count;
        return count;
    }

    constexpr Number take_count() {
        return peek().kind == Token::word && count_in(peek()) >= 0 ? count_in(take())
                                                                   : take_number();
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
        tree.words.append(tokens.begin(), tokens.size());
        end_line(tokens.size(), line.end);
        if (has_thousands_) check_thousands();
    }

    /// Drops the tokens from `size` on, and any stops before them.
    constexpr void end_line(Index size, Index offset) {
        while (size > 0 && tokens[size - 1].is_any({".", "!", "?"}))
            offset = tokens[--size].source.begin;
        tokens.shrink_to(size);
        tokens.push({Token::end, {offset, offset}});
        replace(tokens);
    }

    /// Goes on with these tokens, of which the last is an end.
    constexpr void replace(const List<Token>& line) {
        if (&line != &tokens) tokens = line;
        line_ = tokens.begin();
        last_ = tokens.size() - 1;
    }

private:
    [[nodiscard]] constexpr Index length_of(const char* pattern, Index ahead) const {
        Index length = 0;
        for (bool found = false; *pattern != '\0'; pattern += *pattern == '\0' ? 0 : 1) {
            std::uint64_t hash = 0;
            for (; *pattern > ' ' && *pattern != '/' && *pattern != '?'; ++pattern)
                hash = (hash + static_cast<char32_t>(*pattern)) * Key::factor, hash ^= hash >> 29;
            found = found || hash == peek(ahead + length).key.hash;
            if (*pattern == '/') continue;
            if (*pattern == '?') {
                ++pattern;
            } else if (!found) {
                return 0;
            }
            length += found ? 1 : 0;
            found = false;
        }
        return length == 1 && is_name_here(ahead) ? 0 : length;
    }

    [[nodiscard]] constexpr bool is_name_here(Index ahead) const {
        const Token& after = peek(ahead + 1);
        const Index name = peek(ahead).name;
        return name != absent && (tree.meanings[name].person || after.kind == Token::end ||
                                  after.kind == Token::symbol || after.is_any(linking_words) ||
                                  after.is_any({"to", "'s"}));
    }

    constexpr void refuse_letter(const Token& token) {
        if (token.is("?") && tokens[0].is("question")) return;
        const Letter letter = decode(text_, token.source.begin);
        if (!letter.valid() || letter.code == 0) return fail(token.source, not_utf8);
        if (is_control(letter.code))
            return fail(token.source, "unexpected control character ", Index{letter.code});
        fail(token.source, "unexpected character ", quote(token.source),
             token.is("?") ? "; a question stands on its own line, as in 'Question: do you know x?'"
                           : "");
    }

    /// Whether three tokens are two numbers with a sign and no space between them.
    static constexpr bool is_tight(const Token* three) {
        return three[0].kind == Token::number && three[2].kind == Token::number &&
               three[2].source.end - three[0].source.begin == three[0].digits + 1 + three[2].digits;
    }

    /// "1.5" and "1,000" would otherwise pass as two numbers.
    constexpr void refuse_fraction() {
        const Token* const last = tokens.end() - 3;
        if (!is_tight(last)) return;
        const Range whole{last[0].source.begin, last[2].source.end};
        const bool thousands = last[1].is(",") && last[2].digits == 3;
        has_thousands_ = has_thousands_ || thousands;
        if (last[1].is(".") || (thousands && last[2].value < 100))
            fail(whole, quote(whole), " is not a whole number in plain digits");
    }

    /// "1,200" is surely one number in a list whose other commas have spaces. Otherwise it is two.
    constexpr void check_thousands() {
        has_thousands_ = false;
        struct Seen {
            Range tight{};
            bool spaced = false;
        };
        List<Seen> lists(1);  // one for each open bracket
        for (Index i = 0; i <= last_; ++i) {
            const Token& token = line_[i];
            Seen& list = lists[lists.size() - 1];
            if (token.is(",") && i > 0) {
                list.spaced = list.spaced || line_[i + 1].source.begin > token.source.end;
                if (is_tight(line_ + i - 1) && line_[i - 1].digits <= 3 &&
                    line_[i + 1].digits == 3 && list.tight.empty())
                    list.tight = {line_[i - 1].source.begin, line_[i + 1].source.end};
            } else if (token.is("(")) {
                lists.push({});
            } else if (i == last_ || token.is_any({")", ":", "of", "told", "sees", "see"})) {
                if (!list.tight.empty() && list.spaced)
                    fail(list.tight, quote(list.tight),
                         " is not a whole number in plain digits; take out the comma, or put a "
                         "space after it");
                if (!list.tight.empty())
                    warn(list.tight, quote(list.tight),
                         " is read as two numbers; put a space after the comma, or take it out for "
                         "one");
                list = {};
                if (token.is(")") && lists.size() > 1) lists.shrink_to(lists.size() - 1);
            }
        }
    }

    std::string_view text_;
    const Token* line_ = nullptr;
    Index last_ = 0;
    bool failed_ = false;
    bool has_thousands_ = false;
};

}  // namespace cheryl::detail::file
