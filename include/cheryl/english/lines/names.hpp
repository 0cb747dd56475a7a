// The names that a line declares, or begins with.
#pragma once

#include <cheryl/english/expect.hpp>
#include <cheryl/english/words/events.hpp>

namespace cheryl::detail::english {

/// The name that the tokens from `start` up to the cursor spell.
constexpr Name name_since(Cursor& in, Index start, Index begin) {
    List<Key>& keys = in.syntax.keys;
    Name name{in.since(begin), {.begin = keys.size()}};
    for (Index i = start; i < in.place(); ++i)
        if (!in.tokens()[i].is(word::dot)) keys.push(in.tokens()[i].key);
    name.keys.end = keys.size();
    if (in.place() == start + 1) name.entry = in.tokens()[start].name;
    return name;
}

constexpr Name one_word_name(Cursor& in, const char* what) {
    const Token& token = in.peek();
    check_new_name(in, token, what);
    const Index start = in.place();
    in.take();
    return name_since(in, start, token.source.begin);
}

/// "hat", "house number": the words up to one of `ends`.
constexpr Name thing_name(Cursor& in, const Phrase& ends) {
    const Index start = in.place();
    const Token& first = in.take();
    while (in.peek().is(Token::word) && !in.at(ends)) in.take();
    const Name name = name_since(in, start, first.source.begin);
    if (in.place() == start + 1) check_new_name(in, first, "a thing");
    return name;
}

constexpr bool at_end_of_name(const Cursor& in) {
    const Token& token = in.peek();
    if (token.is(word::dot)) return !in.previous().is(word::titles);
    if (in.place() == in.line_verb || (token.is(word::claims) && in.at(word::that, 1))) return true;
    return token.is(Token::end) || token.is(Token::symbol) || token.is(word::after_a_name) ||
           in.sees(word::saying) > 0 || in.sees(word::revealing) > 0;
}

constexpr bool is_lower_case(const Cursor& in, const Token& token) {
    const char first = in.text(token.source)[0];
    return first >= 'a' && first <= 'z';
}

/// The name of a person, from `start` up to the cursor. `article` is where any "the" begins.
constexpr Name person_since(Cursor& in, Index start, Index article, bool is_called) {
    const bool is_long = in.place() - start > 1;
    Name name = name_since(
        in, start, article != absent && is_long ? article : in.tokens()[start].source.begin);
    name.has_article = article != absent && !is_long;
    name.is_marked = is_called;
    return name;
}

inline constexpr Index longest_name = 5;  // tokens

/// "Ann", "Mr. P", "Agent 1" or "the census taker". A later word in small letters is part of a name
/// only after "the", or "Ann never sees x" would introduce someone.
constexpr Name person_name(Cursor& in) {
    const bool is_called = in.match(word::someone_called);
    const Index article =
        in.at(word::the) && in.peek(1).is(Token::word) ? in.take().source.begin : in.peek().article;
    if (!in.peek().is(Token::word)) expected(in, "a name");
    const Index start = in.place();
    const Token& first = in.take();
    while (in.place() - start < longest_name && !at_end_of_name(in)) {
        const Token& next = in.peek();
        const bool in_no_name = in.text(next.source).ends_with(word::adverb_ending) ||
                                next.is(word::in_no_name) || next.is(word::do_);
        if (is_lower_case(in, next) && (article == absent || in_no_name || is_person(in, first)))
            break;
        in.take();
    }
    return person_since(in, start, article, is_called);
}

/// Whether this word only stresses the names after it, as in "Both Ann and Ben".
constexpr bool at_stress(const Cursor& in) {
    const Token& next = in.peek(1);
    const bool is_new_name = next.is(Token::word) && next.name == absent &&
                             !is_lower_case(in, next) && !next.is(word::after_a_name) &&
                             !next.is(word::line_openers) && !is_reserved(next);
    if (in.peek().name != absent || !(is_new_name || is_person(in, next))) return false;
    return in.at(word::only) || (in.at(word::both) && in.at(word::and_, 2));
}

/// "Ann, Ben and Cid", into `Syntax::names`.
constexpr void person_names(Cursor& in) {
    if (at_stress(in)) in.take();
    do {
        in.syntax.names.push(person_name(in));
    } while (list_goes_on(in));
}

/// Refuses a name that cannot be given to someone new, by its first word after any "the".
constexpr void check_new_person(Cursor& in, const Name& name) {
    if (name.entry != absent && in.glossary.entries[name.entry].person) return;
    for (const Token& token : in.tokens()) {
        if (token.source.begin < name.source.begin || token.is(word::the)) continue;
        check_new_name(in, token, "an agent");
        if (name.keys.size() == 1 && token.is(word::line_openers))
            in.fail(name.source, "{this} has a meaning of its own, so it cannot name an agent");
        return;
    }
}

}  // namespace cheryl::detail::english
