// Values: numbers, fields, "my hat", "the sum of x and y".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// "abs(x)", "min(x, y, z)".
constexpr PartId call(Cursor& in, ExprKind op) {
    const Index begin = in.here();
    in.skip(2);
    PartId left = expression(in, Level::sum);
    PartId right = none;
    if (op != ExprKind::absolute) {
        expect(in, word::comma);
        right = expression(in, Level::sum);
        while (in.accept(word::comma)) {
            left = arithmetic(in, op, left, right, begin);
            right = expression(in, Level::sum);
        }
    }
    expect(in, word::closing);
    return arithmetic(in, op, left, right, begin);
}

/// "the digit sum of n", "twice x", "the sum of x and y", or none.
constexpr PartId arithmetic_in_words(Cursor& in) {
    const Index begin = in.here();
    if (const Operation* const row = in.match_any(word::functions))
        return arithmetic(in, row->op, expression(in, Level::power), none, begin);
    if (const Tagged* const row = in.match_any(word::digit_places)) {
        PartId rest = arithmetic(in, ExprKind::absolute, expression(in, Level::power), none, begin);
        if (row->tag > 1)
            rest = arithmetic(in, ExprKind::floor_divide, rest, number(in, Number(row->tag), begin),
                              begin);
        return arithmetic(in, ExprKind::remainder, rest, number(in, 10, begin), begin);
    }
    if (const Tagged* const row = in.match_any(word::powers)) {
        const bool of_one = in.tokens()[in.place() - 2].is(word::one_power);
        const PartId exponent = number(in, Number(row->tag), begin);
        const PartId base = of_one ? expression(in, Level::power) : list(in);
        return in.add({Form::powers, of_one ? in[base].sort : Sort::list, base, exponent}, begin);
    }
    const bool is_declared = in.peek().name != absent && !in.at(word::twice);  // "a double room"
    if (const Tagged* const row = is_declared ? nullptr : in.match_any(word::multiples)) {
        const PartId factor = number(in, Number(row->tag), begin);
        return arithmetic(in, ExprKind::multiply, factor, expression(in, Level::power), begin);
    }
    if (in.previous().is(word::multiplying) && in.match(word::as_much_as))
        return expression(in, Level::power);
    if (const Operation* const row = in.match_any(word::folds)) return fold_of(in, row->op, begin);
    return list_phrase(in);
}

constexpr PartId owner(Cursor& in) {
    const Index begin = in.here();
    if (in.at(word::possessive, 1) && (is_person(in, in.peek()) || !in.at(word::determiners))) {
        if (!is_person(in, in.peek())) refuse_unknown(in, "a person, such as '{agent}'");
        const PartId id = one_word(in, {.form = Form::person, .name = in.peek().name});
        in.take();
        in.accept(word::own);
        return id;
    }
    const Pronoun* const row = row_for(in.take(), word::pronouns);
    const bool own = in.accept(word::own);
    return pronoun(in, row != nullptr ? row->who : Who::i, begin, own ? with::own : 0);
}

/// "the hats other than Ann's".
constexpr PartId things_other_than(Cursor& in) {
    const Index begin = in.here();
    const Entry& it = in.entry(in.take());
    in.match(word::other_than);
    if (!in.at(word::possessive, 1) && !in.at(word::possessives) && !in.at(word::determiners))
        expected(in, "whose is left out, as in \"other than {agent}'s\"");
    Part part{Form::other_things, it.plural ? Sort::list : Sort::value, owner(in)};
    part.name = it.noun;
    return in.add(part, begin);
}

/// "the others' hats", "our hats", or none.
constexpr PartId things_of_several(Cursor& in) {
    const Index begin = in.here();
    const Index start = in.place();
    const Marks mutual = in.previous().is(word::each) ? with::mutual : 0;  // taken as a quantity
    if (const Tagged* const row = in.match_any(word::others_own)) {
        if (!is_noun(in)) expected(in, "a thing that they have{others}");
        const Token& noun = in.take();
        const bool one = row->tag == with::singular && noun.name == in.entry(noun).noun;
        return in.add({.form = Form::other_things,
                       .sort = one ? Sort::value : Sort::list,
                       .words = row->tag | mutual,
                       .name = in.entry(noun).noun},
                      begin);
    }
    if (const Tagged* const row = in.match_any(word::everyones_own)) {
        Part all{.form = Form::things, .sort = Sort::list, .size = size_said_by(in.previous())};
        if (in.previous().is(word::our)) all.words = with::own;
        if (in.entry(in.peek()).plural || (is_noun(in) && row->tag == with::singular)) {
            all.name = in.entry(in.take()).noun;
            return in.add(all, begin);
        }
    }
    in.rewind(start);
    return none;
}

/// How many tokens are "Ann's" or "my", or 0.
constexpr Index owner_length(const Cursor& in, Index ahead) {
    if (in.at(word::possessive, ahead + 1)) return 2;
    return in.at(word::determiners, ahead) ? 1 : 0;
}

/// At "Ann's and Ben's hats", or "my and your numbers".
constexpr bool at_several_owners(const Cursor& in) {
    Index end = owner_length(in, 0);
    while (in.at(word::comma, end) && owner_length(in, end + 1) > 0)
        end += 1 + owner_length(in, end + 1);
    if (!in.at(word::and_, end) || owner_length(in, end + 1) == 0) return false;
    return in.entry(in.peek(end + 1 + owner_length(in, end + 1))).plural;
}

constexpr PartId things_of_those_named(Cursor& in) {
    const Index begin = in.here();
    Series all;
    do {
        const Index start = in.here();
        append(in, all, in.add({Form::possession, Sort::value, owner(in)}, start));
    } while (list_goes_on(in));
    const Index noun = in.entry(in.take()).noun;
    for (PartId id = all.first; exists(id); id = in[id].next) in.amend(id).name = noun;
    return in.add(
        {.form = Form::list, .sort = Sort::list, .left = all.first, .words = with::plural}, begin);
}

/// "Ann's hat", "my own hat", "mine", or none.
constexpr PartId possession(Cursor& in) {
    const Index begin = in.here();
    const Token& first = in.peek();
    const bool alone = first.is_free(word::possessives) ||
                       (first.is_free(word::determiners) && in.at(word::own, 1) && !is_noun(in, 2));
    if (alone) return in.add({Form::possession, Sort::value, owner(in)}, begin);
    const bool by_pronoun = in.sees(word::determiners) == 1;
    if (!by_pronoun && !in.at(word::possessive, 1)) return none;
    Index noun = by_pronoun ? 1 : 2;  // how far ahead it is
    if (in.at(word::own, noun)) ++noun;
    if (in.peek(noun).is_free(word::owned_wholes)) {  // "Cheryl's birthday"
        const Marks words = row_for(in.peek(noun), word::wholes)->tag;
        in.skip(noun + 1);
        return in.add({.form = Form::whole, .sort = Sort::list, .words = words}, begin);
    }
    if (at_several_owners(in)) return things_of_those_named(in);
    Part part{Form::possession, Sort::value, owner(in)};
    const bool has_no_noun = !is_noun(in) && (!in.peek().is(Token::word) || in.at(word::linking) ||
                                              at_end_of_claim(in) || at_predicate(in));
    if (has_no_noun && !by_pronoun && in.glossary.has_things)
        return in.add(part, begin);  // "greater than Bob's"
    if (!is_noun(in) && (!in.peek().is(Token::word) || in.at(word::linking)))
        expected(in, "a thing that they have, after each name, as in \"{value}\"");
    if (!is_noun(in))
        in.fail({begin, in.peek().source.end},
                "{this} has no meaning{things}; give it one with a line such as \"{agent}'s {} is "
                "{field}.\" for each person",
                in.text(in.peek().source));
    if (in.entry(in.peek()).plural) part.words = with::plural;
    part.name = in.entry(in.take()).noun;
    if (in.ok()) part.sort = in.glossary.entries[part.name].sort;
    if (in.peek().is_free(word::attribute)) in.take();  // "my hat colour"
    return in.add(part, begin);
}

/// "the answer", "the two numbers", "it", "the other two", or none.
constexpr PartId pointed_at(Cursor& in) {
    const Index begin = in.here();
    const Token& first = in.peek();
    if ((first.name == absent && in.match(word::others)) || in.match(word::other_few)) {
        Part rest{Form::the_others, Sort::list};
        if (in.entry(in.peek()).plural) {
            rest.name = in.entry(in.take()).noun;
            rest.words = with::otherwise;
        } else if (in.peek().is_free(word::plural_number)) {
            in.take();
            rest.words = with::numbers;
        }
        return in.add(rest, begin);
    }
    if (first.is_free(word::other) && in.peek(1).is_free(word::members)) {
        in.skip(2);
        return in.add({.form = Form::the_others, .sort = Sort::list, .words = with::numbers},
                      begin);
    }
    if (first.is(word::other) && in.entry(in.peek(1)).plural) return the_other_things(in);
    if (in.match(word::the_whole))
        return in.add({.form = Form::whole, .sort = Sort::list, .words = with::whole}, begin);
    if (first.name != absent) return none;
    if ((in.entry(in.peek(1)).plural || in.at(word::plural_number, 1)) &&
        (count_in(first) > 1 || first.is(word::our_or_both))) {
        Part counted{.form = Form::bracket, .size = size_said_by(in.take())};  // "both hats"
        counted.left = expression(in, Level::atom);
        counted.sort = in[counted.left].sort;
        return in.add(counted, begin);
    }
    if (first.is(word::entire) &&
        (in.entry(in.peek(1)).field != absent || in.at(word::attribute, 1) ||
         row_for(in.peek(1), word::wholes) != nullptr)) {
        in.take();  // "the entire date", "the exact value of x"
        return expression(in, Level::atom);
    }
    if (const Tagged* const row = row_for(first, word::wholes)) {
        in.take();
        in.match(word::of_numbers);
        return in.add({.form = Form::whole, .sort = Sort::list, .words = row->tag}, begin);
    }
    if (first.is(word::number) && in.glossary.fields == 1) return one_word(in, {Form::whole});
    if (first.is(word::it)) return one_word(in, {Form::it});
    return first.is(word::them) ? one_word(in, {Form::it, Sort::list}) : none;
}

/// At the "a" of "a, b and c is 3".
constexpr bool at_compared_list(const Cursor& in) {
    Index ahead = 0;
    while (in.entry(in.peek(ahead)).field != absent && in.at(word::comma, ahead + 1)) ahead += 2;
    return ahead > 0 && in.at(word::and_, ahead + 1) && in.at(word::beside_a_number, ahead + 3);
}

/// "the colour of my hat", "the number of the ages". Where that may be their numbers, as it is in
/// format 1, meaning decides.
constexpr PartId attribute_of(Cursor& in) {
    const Index begin = in.here();
    const bool is_number = in.at(word::number) && in.at(word::of, 1);
    const bool follows_sign = in.previous().is(word::beside_a_number);
    in.skip(2);
    if (is_number && is_crowd(in, in.peek())) {
        in.take();
        return in.add({Form::size}, begin);
    }
    const bool is_listed = is_number && !in.syntax.is(LineKind::telling) && at_compared_list(in);
    const PartId inner = is_listed ? list(in) : expression(in, Level::atom);
    const bool is_hand =
        in[inner].is(Form::possession) && in[inner].has(with::plural) && in.glossary.hands != 0;
    if (!is_number || (!in[inner].is(Sort::list) && !is_hand)) return inner;
    const bool is_compared =
        follows_sign || (in.at(word::beside_a_number) && in.entry(in.peek(1)).value_of == 0);
    if (is_compared || in[inner].is(Form::things))
        return in.add({Form::size, Sort::value, inner}, begin);
    return in.add(
        {.form = Form::bracket, .sort = in[inner].sort, .left = inner, .words = with::how_many},
        begin);
}

/// A value that is more than a name, or none.
constexpr PartId phrase(Cursor& in) {
    const Index begin = in.here();
    const Token& first = in.peek();
    if (const Index which = in.variables.index_of(first.key); which != absent)
        return one_word(in, {.form = Form::variable, .value = which});
    if (const PartId found = arithmetic_in_words(in); exists(found)) {
        if (!in[found].is(Sort::list) && !in.at_subject_end() &&
            (in.at(word::unclear_after_words) || in.at(word::slash)))
            in.fail(in.peek().source,
                    "it is unclear whether {this} belongs inside {}; put brackets around that, or "
                    "around its last item and what follows",
                    quoted(in.text(in[found].source)));
        return found;
    }
    if (in.at(word::after_attribute, 1) && in.sees(word::attribute) == 1 &&
        in.entry(first).field == absent)
        return attribute_of(in);
    if (const PartId found = things_of_several(in); exists(found)) return found;
    if (const PartId found = possession(in); exists(found)) return found;
    if (const PartId found = pointed_at(in); exists(found)) return found;
    if (first.name == absent && count_in(first) >= 0) return number(in, take_count(in), begin);
    return none;
}

/// What a refusal says should have come here.
constexpr const char* wanted_here(const Cursor& in) {
    const Token& before = in.previous();
    const bool only_a_value = before.is(word::before_a_value) || before.is(word::after_a_value) ||
                              before.is(word::before_a_clue);
    return only_a_value ? "a value, such as '{value}'" : "a claim such as {claim}, or a value";
}

/// Whether the next word is all that a field is compared with. If so, it may be a slip for one of
/// that field's values, and `meaning/` has the better refusal.
constexpr bool at_compared_word(const Cursor& in) {
    const Token& before = in.previous();
    const bool follows_verb = before.is(word::before_a_value) || before.is(word::become) ||
                              (before.is(word::a) && in.glossary.has_things);
    return follows_verb && in.sees_any(word::near_misses) == nullptr &&
           in.at_end_or(word::claim_ends, 1);
}

constexpr PartId value(Cursor& in) {
    const Index begin = in.here();
    const Token& first = in.peek();
    if (first.is(Token::number)) return number(in, take_number(in), first.source.begin);
    if (in.accept(word::minus))
        return arithmetic(in, ExprKind::negate, expression(in, Level::sign), none, begin);
    if (at_cards(in)) return listed_cards(in);
    if (in.at(word::opening, 1))
        if (const Operation* const row = row_for(first, word::calls)) return call(in, row->op);
    if (!first.is(Token::word) || first.is(word::linking)) expected(in, wanted_here(in));
    if (first.name == absent || in.peek(1).is(Token::word) || in.at(word::possessive, 1))
        if (const PartId found = phrase(in); exists(found)) return found;

    const Entry& it = in.entry(first);
    const bool is_defined = it.field != absent || it.alias != absent;
    if (!is_defined && it.noun != absent) {
        if (in.sees(word::other_than, 1) > 0) return things_other_than(in);
        if (it.plural) return perhaps_seen(in, all_things(in));
    }
    Part name{Form::name, is_defined ? it.sort : Sort::value};
    name.name = first.name != absent ? first.name : plural_value(in);
    if (name.name != first.name) name.words = with::abridged;
    name.value = it.field == absent ? month_in(first) : 0;
    if (name.name == absent && name.value == 0 && !at_compared_word(in))
        refuse_unknown(in, wanted_here(in));
    in.take();
    return in.add(name, is_defined ? begin : first.source.begin);
}

}  // namespace cheryl::detail::english
