// "Answer: July 16", "Answer: x = 4, y = 13", "Answer: 4 rounds" and the like.
#pragma once

#include <cheryl/english/lines/dates.hpp>
#include <cheryl/english/lines/steps.hpp>

namespace cheryl::detail::english {

/// Looks a word up as it is spelled: a value in a table may be any word at all.
constexpr Index entry_for(const Cursor& in, const Token& token) {
    return token.is(Token::word) ? in.glossary.find(token.key, in.text(token.source)) : absent;
}

/// A number, a word of the table or a month; or none.
constexpr PartId bare_value(Cursor& in) {
    const Index begin = in.here();
    const bool negative = in.peek(1).is(Token::number) && in.accept(word::minus);
    if (in.peek().is(Token::number))
        return number(in, take_number(in) * (negative ? -1 : 1), begin);
    Part name{Form::name};
    name.name = entry_for(in, in.peek());
    name.value = month_in(in.peek());
    const bool is_value =
        name.name != absent ? in.glossary.entries[name.name].value_of != 0 : name.value != 0;
    if (!is_value) return none;
    in.take();
    return in.add(name, begin);
}

/// The same, or a hand or a list in brackets.
constexpr PartId answer_value(Cursor& in) {
    const Index begin = in.here();
    if (!in.glossary.has_bracketed_values() || !in.accept(word::opening)) return bare_value(in);
    if (in.glossary.has_bags && in.accept(word::closing)) return in.add({Form::cards}, begin);
    Series cards;
    do {
        const PartId card = bare_value(in);
        if (!exists(card)) return none;
        append(in, cards, card);
    } while (list_goes_on(in));
    return in.accept(word::closing) ? in.add({Form::cards, Sort::value, cards.first}, begin) : none;
}

constexpr bool is_value_of(const Entry& entry, Index field) {
    return (entry.value_of >> field & 1) != 0;
}

/// "x = 4, y = 13", or none. Each term has its field as `name`.
constexpr PartId named_terms(Cursor& in) {
    Series terms;
    do {
        const Index begin = in.here();
        const bool after_comma = in.previous().is(word::comma);
        const Index name = entry_for(in, in.take());
        const Index field = name != absent ? in.glossary.entries[name].field : absent;
        if (field == absent || !in.accept(word::is_or_equals)) return none;
        const PartId given = answer_value(in);
        if (!exists(given)) return none;
        if (in[given].name != absent && !is_value_of(in.glossary.entries[in[given].name], field))
            return none;
        for (PartId id = terms.first; exists(id); id = in[id].next)
            if (in[id].name == name && after_comma && in.at_end_or(word::comma))
                in.fail(in.since(begin), "{} is given twice; write an Answer line for each world",
                        quoted(in.glossary.spelling(name)));
        append(in, terms, in.add({.form = Form::choices, .left = given, .name = name}, begin));
    } while (list_goes_on(in));
    return terms.first;
}

/// "(4, 13)": a value for each field, or none.
constexpr PartId ordered_terms(Cursor& in) {
    Series terms;
    // Where the one field is a list, the brackets are its own.
    const bool is_one_list = in.glossary.has_bags && in.glossary.fields == 1;
    const bool bracketed = !is_one_list && in.accept(word::opening);
    do {
        const Index begin = in.here();
        const PartId given = answer_value(in);
        if (!exists(given)) return none;
        append(in, terms, in.add({Form::choices, Sort::value, given}, begin));
    } while (in.accept(word::comma));
    const bool is_whole =
        terms.size == in.glossary.fields && (!bracketed || in.accept(word::closing));
    return is_whole ? terms.first : none;
}

constexpr void answer_date(Cursor& in) {
    const Index begin = in.here();
    in.syntax.becomes(LineKind::answer_date);
    if (in.at_end(1)) {
        in.syntax.dates.push({month_in(in.take()), 0, recipe::no_year, in.since(begin)});
        return;
    }
    dates(in);
    if (in.syntax.dates.size() != 1)
        in.fail(in.since(begin), "write an Answer line for each date of {this}");
}

/// Some worlds, as an answer or `--why` describes them.
constexpr void described_worlds(Cursor& in) {
    const Index start = in.place();
    const Token& first = in.peek();
    if (in.at_end()) expected(in, "'none', 'any' or a fact such as '{fact}'");
    if (!in.ok()) return;
    const bool has_field = in.at(word::is_or_equals, 1);
    if (!has_field && in.glossary.has_dates &&
        (month_in(first) != 0 || (first.digits > 0 && in.peek(1).is(Token::word))))
        return answer_date(in);
    in.syntax.becomes(LineKind::answer_terms);
    in.syntax.body = has_field ? named_terms(in) : ordered_terms(in);
    if (!in.ok() || (exists(in.syntax.body) && in.at_end())) return;

    in.rewind(start);
    in.syntax.becomes(LineKind::answer);
    reread_as_sentence(in);
    in.syntax.body = claim(in, Level::speech);
    end_of_claims(in);
}

/// After "Answer:".
constexpr void answer(Cursor& in) {
    Syntax& line = in.syntax;
    const Token& first = in.peek();
    line.label = {first.source.begin, in.tokens().back().source.end};
    const Index entry = entry_for(in, first);
    const bool is_value =
        entry != absent && in.glossary.entries[entry].value_of != 0 && in.glossary.fields == 1;
    const bool alone = in.at_end(1);
    if (in.at(word::rounds, 1) && count_in(first) >= 0) {
        line.becomes(LineKind::answer_rounds);
        line.count = take_count(in);
        in.take();
        return expect_end(in);
    }
    if (alone && first.is(word::none))
        line.becomes(LineKind::answer_none);
    else if (alone && first.is(word::any) && !is_value)
        line.becomes(LineKind::answer_any);
    else if (alone && first.is(word::never) && !is_value)
        line.becomes(LineKind::answer_never);
    else
        described_worlds(in);
}

}  // namespace cheryl::detail::english
