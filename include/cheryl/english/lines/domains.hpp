// The values that a field takes: "from 1 to 9", "one of red, blue".
#pragma once

#include <cheryl/english/grammar.hpp>
#include <cheryl/english/lines/lists.hpp>
#include <cheryl/english/sentence.hpp>

namespace cheryl::detail::english {

/// A bare word or number.
constexpr Item item(Cursor& in) {
    const Token& first = in.peek();
    if (first.is(Token::word)) return {in.take().source, false, month_in(first), first.key};
    const bool negative = in.accept(word::minus);
    if (!in.peek().is(Token::number)) expected(in, "a word or a number");
    const Number amount = take_number(in);
    return {in.since(first.source.begin), true, negative ? -amount : amount};
}

constexpr bool at_bare_word(const Cursor& in) {
    const Entry& it = in.entry(in.peek());
    return in.peek().is(Token::word) && it.field == absent && it.alias == absent &&
           !in.at(word::after_a_call, 1);
}

/// After "one of": words, bare numbers, or else values that are worked out.
constexpr void choice_domain(Cursor& in) {
    const bool words = at_bare_word(in);
    bool bare_numbers = true;
    for (Index i = 0; bare_numbers && !in.at_end(i); ++i)
        bare_numbers = in.peek(i).is(Token::number) || in.at(word::list_joints, i);
    in.syntax.domain = words || bare_numbers ? Domain::items : Domain::choice;
    if (!words && !bare_numbers) reread_as_sentence(in);
    Series values;
    for (bool more = true; more;) {
        if (words && !at_bare_word(in))
            expected(in, "another word (a list is all words, or all numbers)");
        if (words || bare_numbers)
            in.syntax.items.push(item(in));
        else
            append(in, values, expression(in, Level::sum));
        more = in.accept(word::comma);
        // An "and" or an "or" with no word after it is itself a value.
        if (!in.at_end_or(word::comma, 1) && in.accept(word::and_or)) more = true;
    }
    in.syntax.body = values.first;
    if (!in.at_end()) expected(in, "a comma (a value is one word)");
}

/// "from 1 to 9", "from 1 upward".
constexpr void range_domain(Cursor& in) {
    const bool between = in.take().is(word::between);
    Series ends;
    append(in, ends, expression(in, Level::sum));
    in.syntax.body = ends.first;
    in.syntax.domain = !between && in.accept(word::upward) ? Domain::endless : Domain::range;
    if (in.syntax.domain == Domain::range) {
        expect(in, between ? word::and_ : word::to);
        append(in, ends, expression(in, Level::sum));
    }
    if (!take_inclusive(in) && between && in.ok())
        in.fail(in.syntax.source,
                "'between' may or may not take in its ends; to take them in, write 'from {} to {}'",
                in.text(in[ends.first].source), in.text(in[ends.last].source));
    if (!in.at_end()) expected(in, "the end of the line (a condition goes on a 'Given:' line)");
}

constexpr void domain(Cursor& in) {
    in.accept_all(word::kinds_of_number);
    if (in.match(word::list_of)) return list_domain(in);
    if (in.at(word::range)) return range_domain(in);
    if (!in.match(word::one_of) && !in.accept(word::either))
        expected(in, "'from 1 to 9' or 'one of red, blue'", "from one");
    choice_domain(in);
}

constexpr bool at_domain(const Cursor& in) {
    Index ahead = 0;
    while (in.at(word::kinds_of_number, ahead)) ++ahead;
    return in.at(word::range, ahead) || in.at(word::either, ahead) ||
           in.sees(word::one_of, ahead) > 0 || in.sees(word::list_of, ahead) > 0;
}

}  // namespace cheryl::detail::english
