// Refusals that teach: each says what was understood so far, and what could come next.
#pragma once

#include <cheryl/english/cursor.hpp>
#include <cheryl/english/words/adverbs.hpp>
#include <cheryl/english/words/lines.hpp>
#include <cheryl/english/words/people.hpp>
#include <cheryl/english/words/unsupported.hpp>

namespace cheryl::detail::english {

/// The words from here to the end of the clause, or the first few of them.
constexpr Range rest_of_clause(const Cursor& in) {
    constexpr Index most_words = 6;
    Index length = 1;
    while (length < most_words && !in.at_end_or(word::sentence_ends, length) &&
           !in.at(word::colon, length))
        ++length;
    return {in.here(), in.peek(length - 1).source.end};
}

/// "after 'I know that', ", or nothing at the start of a line.
constexpr String understood(const Cursor& in) {
    constexpr Index most_bytes = 48;
    if (in.place() == 0) return {};
    const Index end = in.previous().source.end;
    Index first = 0;
    while (first + 1 < in.place() && end - in.tokens()[first].source.begin > most_bytes) ++first;
    const Index begin = in.tokens()[first].start();
    const String shown = String::of(first == 0 ? "" : "...", in.text({begin, end}));
    return String::of("after ", quoted(shown.view()), ", ");
}

/// `likely` lists the words that the next token may be a slip for.
constexpr void expected(Cursor& in, Detail what, const char* likely = "") {
    if (!in.ok()) return;
    const Range found = in.peek().source;
    if (in.at_end())
        return in.fail(found, "{}expected {}, but the line ends", understood(in), what);
    String hint = Suggestion{in.text(found)}.offer_all(likely).hint();
    const Range words = hint.empty() ? rest_of_clause(in) : found;
    if (const Unsupported* const row = in.sees_any(word::near_misses))
        hint = String::of("; ", row->advice);
    in.fail(words, "{}expected {}, but found {this}{}", understood(in), what, hint);
}

/// For a phrase of one word.
constexpr void expect(Cursor& in, const Phrase& wanted) {
    if (in.accept(wanted) || !in.ok()) return;
    expected(in, quoted(wanted.pattern), wanted.pattern);
}

constexpr void expect_end(Cursor& in) {
    if (!in.at_end()) expected(in, "the end of the line");
}

constexpr Number take_number(Cursor& in) {
    if (!in.peek().is(Token::number)) expected(in, "a number");
    const Token& token = in.take();
    if (token.value < 0) in.fail(token.source, "{this} does not fit in 64 bits");
    return in.ok() ? token.value : 0;
}

/// A number in digits, or as a word.
constexpr Number take_count(Cursor& in) {
    if (in.peek().is(Token::word) && count_in(in.peek()) >= 0) return count_in(in.take());
    return take_number(in);
}

constexpr bool is_capital(const Cursor& in, const Token& token) {
    const char32_t first = decode(in.text(token.source), 0).code;
    return fold(first) != first;
}

/// Refuses the next token, where `what` was expected. Only what looks like a name, and is not
/// declared, is called unknown: anything else is a form that the language lacks.
constexpr void refuse_unknown(Cursor& in, const char* what) {
    if (!in.ok()) return;
    const Token& token = in.peek();
    const Token& after = in.peek(1);
    if (token.name != absent || !token.is(Token::word) || token.is(word::holding) ||
        token.is(word::asking) || in.sees_any(word::near_misses) != nullptr)
        return expected(in, what);
    const std::string_view typed = in.text(token.source);
    const String hint = in.glossary.hint_for(typed, word::likely_words);
    const bool has_verb = after.is(word::know) || after.is(word::do_) || after.is(word::possessive);
    const bool looks_like_person = is_capital(in, token) && has_verb;
    if (token.article != absent && token.is(word::fold_nouns))
        return in.fail({token.article, token.source.end},
                       "{this} needs the values that it is of, as in 'the {} of {all fields}'",
                       typed);
    // Any short word is near to some name, so a hint needs more to go on.
    const bool trusts_hint =
        looks_like_person || token.source.size() > 3 || after.is(word::after_a_value);
    if (!hint.empty() && trusts_hint) return in.fail(token.source, "unknown name {this}{}", hint);
    if (looks_like_person) return in.fail(token.source, "unknown name {this}{agents}");
    if (token.article != absent)
        return in.fail({token.article, token.source.end},
                       "{this} has no meaning in this file{values}; say which you mean by it, on a "
                       "line such as \"the {}\" means {}.",
                       typed, typed.ends_with('s') ? "{all fields}" : "{field}");
    if ((token.source.size() == 1 && !token.is(word::a)) || after.is(word::any_sign))
        return in.fail(token.source, "unknown name {this}{values}");
    expected(in, what);
}

constexpr bool is_reserved(const Token& token) {
    return token.is(word::reserved) || token.is(word::reserved_adverbs) ||
           token.is(word::linking) || token.is(word::know) || token.is(word::do_);
}

/// Refuses a token that cannot begin a new name. `what` is "a field", or the like.
constexpr void check_new_name(Cursor& in, const Token& token, const char* what) {
    if (!token.is(Token::word) || token.digits > 0) {
        in.fail(token.source, "expected the name of {}, but found {this}", what);
    } else if (is_reserved(token)) {
        in.fail(token.source, "{this} has a meaning of its own, so it cannot name {}", what);
    }
}

}  // namespace cheryl::detail::english
