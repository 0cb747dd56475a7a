// The lines in which someone tells another, or shares what they know.
#pragma once

#include <cheryl/english/lines/steps.hpp>

namespace cheryl::detail::english {

/// Whether a word that is not declared could be part of a name.
constexpr bool is_new_word(const Token& token) {
    return token.is(Token::word) && token.name == absent && token.article == absent &&
           !is_reserved(token) && !token.is(word::no_names) && !token.is(word::determiners);
}

/// Whether the next word is more of a new hearer's name, which began with "the" if `has_article`.
constexpr bool hearer_goes_on(const Cursor& in, bool has_article) {
    const Token& token = in.peek();
    if (!is_new_word(token) || !(has_article || is_capital(in, token))) return false;
    if (!is_lower_case(in, token)) return true;
    // One in small letters could be the clue itself, unless something that is surely more follows.
    const Token& after = in.peek(1);
    return after.name != absent || after.article != absent || after.is(word::whether) ||
           after.is(word::list_joints);
}

/// No verb follows a hearer's name, so a new one ends at the first word that could begin a clue.
constexpr Name hearer_name(Cursor& in) {
    const bool is_called = in.match(word::someone_called);
    const Index start = in.place();
    const Token& first = in.peek();
    const bool is_new = first.name == absent && first.is(Token::word) && !is_reserved(first) &&
                        (is_called || !first.is(word::no_names)) && !first.is(word::determiners);
    if ((!is_new && !is_person(in, first)) || in.at(word::possessive, 1))
        expected(in, "the name of whoever is told, as in '{speaker} tells {other} {value}'");
    in.take();
    if (first.is(word::titles) && in.accept(word::dot)) in.take();
    while (is_new && hearer_goes_on(in, first.article != absent)) in.take();
    return person_since(in, start, first.article, is_called);
}

/// At the "and" of "the month and Bernard the day".
constexpr bool at_next_hearer(const Cursor& in) {
    const Index ahead = in.at(word::comma) && in.at(word::and_, 1) ? 2 : 1;
    const Token& name = in.peek(ahead);
    return in.sees(word::someone_called, ahead) > 0 ||
           (!in.at(word::possessive, ahead + 1) && !in.at_end(ahead + 1) &&
            (is_person(in, name) || (is_new_word(name) && is_capital(in, name))));
}

/// "Ben and Cid", "each other" or "everyone", with nothing told yet.
constexpr Part hearers(Cursor& in) {
    Part part{.form = Form::secret, .value = in.syntax.hearers.size()};
    if (in.match(word::each_other)) {
        part.words = with::mutual;
    } else if (in.match(word::everyone_or_all)) {
        part.words = with::quantifier;
    } else {
        do {
            in.syntax.hearers.push(hearer_name(in));
            ++part.size;
        } while (list_goes_on(in));
    }
    return part;
}

/// A speech cannot be private: the others would have to think that nothing was said.
constexpr void refuse_told_that(Cursor& in) {
    const std::string_view teller = in.text(in.syntax.names[0].source);
    const std::string_view hearer = in.text(in.previous().source);
    const String said = printable(in.text({in.peek(1).start(), in.tokens().back().source.end}));
    in.fail(in.peek().source,
            "it is unclear who hears this; for a private answer write '{} tells {} whether {}'",
            teller, hearer,
            String::of(said, "', and for a speech that all hear '", teller, " to ", hearer, ": ",
                       said));
}

/// "Ben x and y", "Ben whether x = 1", "Ben all she knows".
constexpr PartId secret(Cursor& in) {
    const Index begin = in.here();
    Part part = hearers(in);
    if (in.match(word::all_known)) return in.add(part, begin);
    if (in.at(word::that) && !in.at_end(1)) refuse_told_that(in);
    Series all;
    do {
        append(in, all, clue(in));
    } while (!at_next_hearer(in) && list_goes_on(in));
    part.right = all.first;
    return in.add(part, begin);
}

/// Anyone may hand out clues, so what is taken for a new name must be nothing else: not "Secretly
/// Ann", nor "the host may".
constexpr void check_teller(Cursor& in, const Name& name) {
    if (name.entry != absent) return;
    for (const Token& token : in.tokens()) {
        if (token.source.begin < name.source.begin || token.source.end > name.source.end) continue;
        if (token.name != absent || is_reserved(token) || token.is(word::no_names) ||
            token.is(word::doubtful_names) || token.is(word::in_no_teller))
            in.fail(name.source,
                    "it is unclear who {this} is; name the teller, as in '{speaker} tells {other} "
                    "{value}'");
    }
}

/// Those who tell or share.
constexpr void tellers(Cursor& in) {
    const Token& first = in.peek();
    person_names(in);
    in.syntax.everyone =
        in.ok() && in.syntax.names.size() == 1 && first.is_free(word::everyone_or_all);
    if (in.ok() && !in.syntax.everyone) check_teller(in, in.syntax.names[0]);
    if (in.syntax.names.size() > 1 && in.match(word::each_of_them) && in.previous().is(word::both))
        in.syntax.count = 2;
}

/// "Cheryl tells Albert the month and Bernard the day."
constexpr void secrets(Cursor& in) {
    in.syntax.becomes(LineKind::secret);
    tellers(in);
    in.accept(word::privately);
    if (!in.accept(word::tell)) expected(in, "'tells'");
    Series all;
    do {
        append(in, all, secret(in));
    } while (list_goes_on(in));
    in.syntax.body = all.first;
    in.accept(word::privately);
    if (!in.at_end()) expected(in, "the end of the line, or 'and' before another clue");
}

/// "Ann and Ben share what they know", "Ann shares what she knows with Ben".
constexpr void sharing(Cursor& in) {
    in.syntax.becomes(LineKind::secret);
    tellers(in);
    in.accept(word::privately);
    if (!in.accept(word::share)) expected(in, "'share'");
    const Index begin = in.here();
    if (!in.match(word::all_known) && !in.match(word::their_knowledge))
        in.fail(in.previous().source,
                "people can share 'what they know'; for one value, write '{speaker} tells {other} "
                "{value}'");
    const Part part =
        in.accept(word::with) ? hearers(in) : Part{.form = Form::secret, .words = with::mutual};
    in.syntax.body = in.add(part, begin);
    expect_end(in);
}

}  // namespace cheryl::detail::english
