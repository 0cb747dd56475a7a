// Where the grammar is in a line, and the tree that it has built so far.
//
// A constant expression cannot throw. So the first error is recorded, the line then seems to have
// ended, and every loop of the grammar stops by itself.
//
// Most tests for a word fail, and a compiler counts each call. So the busiest functions that
// look at a token each try the filter `Phrase::firsts` in place, before they call anything.
#pragma once

#include <cheryl/english/lexer.hpp>
#include <cheryl/english/message.hpp>
#include <cheryl/english/syntax.hpp>
#include <cheryl/english/words/values.hpp>
#include <cheryl/english/words/verbs.hpp>
#include <cheryl/recipe/limits.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail::english {

namespace limit = recipe::limit;

/// How far the subject of a question reaches. No verb comes after it to show that.
enum class Reach {
    whole,        // "is x - 1 even?"
    before_sign,  // "is x -1 or 2?"
    one_name,     // "does Ben or x = 1?", which format 1 reads as "Ben does, or ..."
};

class Cursor {
public:
    const Glossary& glossary;
    Syntax& syntax;

    Index depth = 0;             // of nesting
    List<Key> variables;         // of each "for every" that is open
    Index supposings = 0;        // that are open, so that "would" has a meaning
    Index trailing_if = absent;  // the place of the "if" in "you would know if I told you x"
    /// The helper that opens a question, until the verb that it belongs to is reached.
    const HelperVerb* fronted = nullptr;
    Reach reach = Reach::whole;
    Index subject_end = absent;  // the place of the last sign in "is x - y -1?"
    Index bare_object = absent;  // the place after the last verb of knowing that had no "that"
    Index line_verb = absent;    // the place of the line's verb, if that is known to end a name
    bool inside_whether = false;
    /// Where "and" was found to begin a claim. To try each again would double the work at each
    /// level.
    List<Index> joints_of_claims{};
    bool it_is_each = false;  // inside "no hat is such that"

    constexpr Cursor(std::string_view whole, const Glossary& names, Syntax& tree)
        : glossary{names}, syntax{tree}, text_{whole.data()} {}

    /// Goes on with these tokens, which finish with an `end`, from the first at or after an offset.
    constexpr void read(List<Token> some, Index offset = 0) {
        tokens_ = std::move(some);
        line_ = tokens_.begin();
        last_ = tokens_.size() - 1;
        next_ = ok() ? 0 : last_;
        while (next_ < last_ && line_[next_].source.begin < offset) ++next_;
    }

    // Looking

    [[nodiscard]] constexpr const List<Token>& tokens() const { return tokens_; }
    [[nodiscard]] constexpr Index place() const { return next_; }
    [[nodiscard]] constexpr bool at_end(Index ahead = 0) const { return next_ + ahead >= last_; }
    [[nodiscard]] constexpr bool at_subject_end() const {
        return next_ == subject_end && fronted != nullptr;
    }

    [[nodiscard]] constexpr const Token& peek(Index ahead = 0) const {
        return line_[next_ + ahead < last_ ? next_ + ahead : last_];
    }
    [[nodiscard]] constexpr const Token& previous() const {
        return line_[next_ > 0 ? next_ - 1 : last_];
    }

    /// All that a token has been declared to be.
    [[nodiscard]] constexpr const Entry& entry(const Token& token) const {
        return token.name == absent ? undeclared : glossary.entries[token.name];
    }

    /// Whether a token is one of some single words, whatever the file has declared.
    [[nodiscard]] constexpr bool at(const Phrase& words, Index ahead = 0) const {
        const Token& token = line_[next_ + ahead < last_ ? next_ + ahead : last_];
        return (token.bits & ~words.firsts) == 0 && token.is(words);
    }

    /// The same, or whether the line has ended by then.
    [[nodiscard]] constexpr bool at_end_or(const Phrase& words, Index ahead = 0) const {
        return next_ + ahead >= last_ || at(words, ahead);
    }

    /// How many tokens a phrase matches, or 0. A declared name is no phrase by itself, unless what
    /// follows could not follow a name.
    [[nodiscard]] constexpr Index sees(const Phrase& phrase, Index ahead = 0) const {
        if (next_ + ahead >= last_ || (line_[next_ + ahead].bits & ~phrase.firsts) != 0) return 0;
        const Index length = length_of(phrase, line_ + next_ + ahead);
        return length == 1 && is_name_here(ahead) ? 0 : length;
    }

    /// The first row of a table whose phrase it `sees`, or null.
    template <class Row, std::size_t Rows>
    [[nodiscard]] constexpr const Row* sees_any(const Row (&table)[Rows], Index ahead = 0) const {
        if (next_ + ahead >= last_) return nullptr;
        const std::uint64_t bits = line_[next_ + ahead].bits;
        const Row* row = table;
        while (row != table + Rows &&
               ((bits & ~row->phrase.firsts) != 0 || sees(row->phrase, ahead) == 0))
            ++row;
        return row != table + Rows ? row : nullptr;
    }

    // Taking

    constexpr const Token& take() { return line_[next_ < last_ ? next_++ : last_]; }
    constexpr void skip(Index count) { next_ = next_ + count < last_ ? next_ + count : last_; }

    /// Takes what it is `at`.
    constexpr bool accept(const Phrase& words) {
        if ((line_[next_].bits & ~words.firsts) != 0 || !line_[next_].is(words)) return false;
        ++next_;
        return true;
    }

    constexpr void accept_all(const Phrase& words) {
        while (at(words)) ++next_;
    }

    /// Takes what it `sees`.
    constexpr bool match(const Phrase& phrase) {
        const Index length = sees(phrase);
        next_ += length;
        return length > 0;
    }

    template <class Row, std::size_t Rows>
    constexpr const Row* match_any(const Row (&table)[Rows]) {
        const Row* const row = sees_any(table);
        if (row != nullptr) match(row->phrase);
        return row;
    }

    template <std::size_t Size>
    constexpr bool match_one_of(const Phrase (&phrases)[Size]) {
        for (const Phrase& phrase : phrases)
            if (match(phrase)) return true;
        return false;
    }

    // Every word is in a table, so none can be spelled in place.
    bool at(const Phrase&&, Index = 0) const = delete;
    bool at_end_or(const Phrase&&, Index = 0) const = delete;
    Index sees(const Phrase&&, Index = 0) const = delete;
    bool accept(const Phrase&&) = delete;
    void accept_all(const Phrase&&) = delete;
    bool match(const Phrase&&) = delete;

    /// Goes back, after a look ahead.
    constexpr void rewind(Index earlier) { next_ = ok() ? earlier : last_; }

    /// Goes back and forgets any error, to try another rule.
    constexpr void retry(Index earlier) {
        syntax.error = nowhere;
        next_ = earlier;
    }

    // Places in the text

    [[nodiscard]] constexpr std::string_view text(Range range) const {
        return {text_ + range.begin, range.end - range.begin};
    }

    /// Where the next token begins, with any "the" before it.
    [[nodiscard]] constexpr Index here() const { return line_[next_].start(); }

    /// From an offset to the end of the last token taken.
    [[nodiscard]] constexpr Range since(Index begin) const {
        return {begin, next_ > 0 && line_[next_ - 1].source.end > begin
                           ? line_[next_ - 1].source.end
                           : begin};
    }

    // Building

    constexpr const Part& operator[](PartId id) const { return syntax.parts.begin()[Index(id)]; }

    /// A part that has been added, to be changed.
    constexpr Part& amend(PartId id) { return syntax.parts[Index(id)]; }

    /// Adds a part that began at an offset, and ends with the last token taken.
    constexpr PartId add(Part part, Index begin) {
        part.source = since(begin);
        part.after = line_[next_].source.begin;
        if (exists(part.left)) part.height = syntax[part.left].height + 1;
        if (exists(part.right) && syntax[part.right].height >= part.height)
            part.height = syntax[part.right].height + 1;
        if (part.height > 2 * limit::chain) fail(part.source, too_many_operators, limit::chain);
        return PartId{syntax.parts.push(part)};
    }

    // Failing

    [[nodiscard]] constexpr bool ok() const { return syntax.ok(); }

    constexpr void fail(Range source, const char* message, Detail first = {}, Detail second = {},
                        Detail third = {}) {
        if (!ok()) return;
        syntax.error = source;
        syntax.cause = filled_in(message, text(source), {first, second, third});
        next_ = last_;
    }

private:
    static constexpr Entry undeclared{};

    [[nodiscard]] constexpr bool is_name_here(Index ahead) const {
        if (peek(ahead).name == absent) return false;
        const Token& after = peek(ahead + 1);
        return entry(peek(ahead)).person || after.is(Token::end) || after.is(Token::symbol) ||
               after.is(word::linking) || after.is(word::after_a_noun_name);
    }

    const char* text_;
    List<Token> tokens_;
    const Token* line_ = nullptr;
    Index last_ = 0;
    Index next_ = 0;
};

/// Parts that follow one another by `Part::next`.
struct Series {
    PartId first = PartId::none;
    PartId last = PartId::none;
    Index size = 0;
};

constexpr void append(Cursor& in, Series& series, PartId id) {
    Part* const parts = in.syntax.parts.data();
    if (series.size++ == 0) {
        series.first = id;
    } else {
        parts[Index(series.last)].next = id;
        Index& height = parts[Index(series.first)].height;  // which stands for them all
        if (in[id].height > height) height = in[id].height;
    }
    series.last = id;
}

/// The first row of a table that has a token among its single words, or null.
template <class Row, std::size_t Rows>
constexpr const Row* row_for(const Token& token, const Row (&table)[Rows]) {
    const Row* row = table;
    while (row != table + Rows &&
           !((token.bits & ~row->phrase.firsts) == 0 && token.is(row->phrase)))
        ++row;
    return row != table + Rows ? row : nullptr;
}

/// The number that a token gives in digits or as a word, or -1.
constexpr Number count_in(const Token& token) {
    if (token.kind != Token::word) return token.kind == Token::number ? token.value : -1;
    Number count = word::largest_number;
    while (count >= 0 && token.key != word::numbers[count].first) --count;
    return count;
}

/// 1 to 12, or 0.
constexpr int month_in(const Token& token) {
    const Tagged* const row = row_for(token, word::months);
    return row != nullptr ? static_cast<int>(row->tag) : 0;
}

/// An agent "A" may stand beside a field "a", and then the spelling decides.
constexpr bool is_person(const Cursor& in, const Token& token) {
    if (token.name == absent) return false;
    const Entry& it = in.entry(token);
    return it.person &&
           (it.field == absent || in.text(token.source) != in.glossary.spelling(it.field_spelling));
}

/// Whether a token is the name of a crowd's members, as "children" may be.
constexpr bool is_crowd(const Cursor& in, const Token& token) {
    return token.name != absent && token.name == in.glossary.crowd;
}

/// Whether the line has one of some words anywhere, and not as a name.
constexpr bool line_has(const Cursor& in, const Phrase& words) {
    for (const Token& token : in.tokens())
        if (token.is_free(words)) return true;
    return false;
}

/// Takes what stands between the items of "a, b and c".
constexpr bool list_goes_on(Cursor& in) {
    const bool comma = in.accept(word::comma);
    return in.accept(word::and_) || comma;
}

}  // namespace cheryl::detail::english
