// The lines that make the worlds or give a name: Table and Let.
#pragma once

#include <cheryl/english/grammar.hpp>
#include <cheryl/english/lines/domains.hpp>
#include <cheryl/english/lines/names.hpp>
#include <cheryl/english/sentence.hpp>

namespace cheryl::detail::english {

/// After "Table:".
constexpr void table_heading(Cursor& in) {
    do {
        in.syntax.names.push(one_word_name(in, "a field"));
    } while (in.accept(word::comma));
    expect_end(in);
}

/// "hearts, 4" or, of two fields, "hearts: ace, 4".
constexpr void table_row(Cursor& in, Range line) {
    List<Item>& items = in.syntax.items;
    const Index width = in.syntax.names.size();
    const Index before = items.size();
    const Item first = item(in);
    if (width == 2 && in.accept(word::colon)) {
        do {
            items.push(first);
            items.push(item(in));
        } while (in.accept(word::comma));
    } else {
        items.push(first);
        while (in.accept(word::comma)) items.push(item(in));
        if (in.at_end() && items.size() - before != width)
            in.fail(line, "expected {} values, one for each field, but {this} has {}", width,
                    items.size() - before);
    }
    if (!in.at_end()) expected(in, "a comma");
}

/// What a name stands for: one value or fact, or a list of values, to the end of the line.
constexpr PartId definition(Cursor& in) {
    const Index start = in.place();
    const Index begin = in.here();
    const List<Adverb> adverbs = in.syntax.adverbs;
    if (!in.ok()) return none;
    const PartId single = expression(in, Level::speech);
    if (in.ok() && in.at_end()) return single;

    in.retry(start);
    in.syntax.adverbs = adverbs;
    Series items;
    do {
        append(in, items, expression(in, Level::sum));
    } while (list_goes_on(in));
    if (items.size == 1) {  // it was no list, so the first error stands
        in.retry(start);
        expression(in, Level::speech);
    }
    expect_end(in);
    return in.add({Form::list, Sort::list, items.first}, begin);
}

/// Reads the words that an alias names, up to one of `ends`, into `Syntax::noun`.
constexpr void alias_name(Cursor& in, const Phrase& ends, bool is_quoted) {
    const Index start = in.place();
    const Index begin = in.here();
    const Token& first = in.peek();
    while (!in.at_end_or(ends) && (is_quoted || in.peek().is(Token::word))) in.take();
    in.syntax.noun = name_since(in, start, first.source.begin);
    in.syntax.label = in.since(begin);
    if (in.place() == start) expected(in, "some words to give a meaning to");
    if (in.place() == start + 1) check_new_name(in, first, "a value");
}

/// Takes "x, y and z each", and gives the number of names. They go in `Syntax::names` if
/// `declared`.
constexpr Index field_names(Cursor& in, bool declared) {
    Index count = 0;
    do {
        if (in.peek(1).is(Token::word) && !in.at(word::after_a_field, 1)) in.accept(word::the);
        if (declared)
            in.syntax.names.push(one_word_name(in, "a field"));
        else
            in.take();
        ++count;
    } while (list_goes_on(in));
    in.accept(word::each);
    return count;
}

/// After "Let": "x and y be from 1 to 9".
constexpr void let_fields(Cursor& in) {
    in.syntax.becomes(LineKind::let);
    field_names(in, /*declared=*/true);
    expect(in, word::be);
    if (in.at(word::from))
        reread_as_sentence(in);
    else
        in.read(with_names(in, in.tokens()), in.here());
    domain(in);
}

/// After "Let": "s = x + y".
constexpr void let_alias(Cursor& in) {
    reread_as_sentence(in);
    alias_name(in, word::let_verbs, /*is_quoted=*/false);
    const bool by_be = in.at(word::be);
    if (!in.accept(word::let_verbs))
        expected(in, "'be' or '=', as in 'Let n be from 1 to 9' or 'Let s = {value}'", "be");
    if (in.ok()) in.syntax.becomes(LineKind::alias);
    // "Let n be 1 to 9" lacks its "from", and "Let n be form 1 to 9" has a slip for it.
    const Index low = in.peek().name == absent && in.peek(1).is(Token::number) ? 1 : 0;
    if (in.peek(low).is(Token::number) && in.at(word::to, low + 1)) expect(in, word::from);
    in.syntax.body = definition(in);
    if (!in.ok() && by_be)
        in.syntax.cause << "; to add a field, write 'Let " << in.text(in.syntax.noun.source)
                        << " be from 1 to 9' or 'be one of red, blue'";
}

constexpr void let(Cursor& in) {
    const Index start = in.place();
    const bool adds_fields =
        field_names(in, /*declared=*/false) > 1 || (in.accept(word::be) && at_domain(in));
    in.rewind(start);
    if (adds_fields) return let_fields(in);
    let_alias(in);
}

/// `"the ages" means a, b and c.`
constexpr void quoted_alias(Cursor& in) {
    reread_as_sentence(in);
    in.take();
    alias_name(in, word::quotation, /*is_quoted=*/true);
    expect(in, word::quotation);
    if (!in.accept(word::quoted_verbs)) expected(in, "'means'", "means");
    if (in.ok()) in.syntax.becomes(LineKind::alias);
    in.syntax.body = definition(in);
}

}  // namespace cheryl::detail::english
