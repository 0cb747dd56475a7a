// Lists, and the variables that go over them: "x, y and z", "the digits of n", "n from 1 to 9".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// Whether "it" or "them" stands for several values, by what was last said to be known.
constexpr bool points_at_several(const Cursor& in, const Part& pronoun) {
    if (in.it_is_each && pronoun.is(Sort::value)) return false;
    bool is_elided = false;  // as in "I don't", which is of the whole unless a verb is before it
    for (Index i = in.syntax.parts.size(); i > 0; --i) {
        const Part& verb = in.syntax.parts[i - 1];
        is_elided = is_elided || verb.is(Form::elided);
        if (!verb.is(Form::knowing) || verb.has(with::that)) continue;
        if (!exists(verb.left)) return in.glossary.fields > 1;
        if (verb.has(with::whether)) return false;
        const Part& known = in[verb.left];
        if (!known.is(Sort::claim) && !known.is(Form::it)) return known.is(Sort::list);
    }
    return is_elided ? in.glossary.fields > 1 : in.glossary.it_is_several;
}

/// Whether "and Ben's hand", or ", Ben's hand and Cid's", comes next.
constexpr bool at_more_holders(const Cursor& in) {
    Index ahead = 0;
    while (in.peek(ahead).name != absent || in.at(word::in_listed_values, ahead)) ++ahead;
    if (!in.at(word::and_, ahead)) return false;
    ++ahead;
    return in.entry(in.peek(ahead)).is(Sort::list) || in.at(word::possessive, ahead + 1) ||
           in.at(word::determiners, ahead) || in.at(word::possessives, ahead) ||
           at_cards(in, ahead);
}

/// Whether a part is one value that has members, as a hand is.
constexpr bool is_holder(const Cursor& in, const Part& part) {
    if (part.is(Form::possession)) return true;
    return part.is(Form::name) && part.name != absent &&
           in.glossary.entries[part.name].holds_members;
}

/// Whether a list is all there with its first item. What follows "the sum of it and" is more of
/// the sum only if "it" is one value.
constexpr bool is_whole_list(const Cursor& in, const Part& first) {
    if (is_holder(in, first) && !in.at(word::list_joints))
        return first.is(Sort::list) || in.glossary.hands != 0;
    if (is_holder(in, first)) return first.is(Sort::list) && !at_more_holders(in);
    if (!first.is(Form::it)) return first.is(Sort::list);
    return !in.at(word::list_joints) || points_at_several(in, first);
}

constexpr PartId list(Cursor& in) {
    const Index begin = in.here();
    const bool is_announced = in.match(word::list_of);
    if (is_announced && in.accept(word::only))
        return in.add({Form::list, Sort::list, expression(in, Level::atom)}, begin);
    Series items;
    bool last = false;
    do {
        PartId item = expression(in, Level::power);
        const bool goes_on = is_announced && in.at(word::list_joints) && !in.at(word::and_but, 1);
        if (items.size == 0 && !goes_on && is_whole_list(in, in[item])) return item;
        // Only of the last is it unclear where it ends.
        if (!last && in[item].is(Sort::value)) item = extended(in, item, Level::sum);
        append(in, items, item);
        if (last) break;
        const bool comma = in.accept(word::comma);
        last = in.accept(word::and_);
        if (comma || last) continue;
        if (in[items.first].is(Sort::claim)) break;
        expected(in, "more of a list, as in '{list}'");
    } while (in.ok());
    return in.add({Form::list, Sort::list, items.first}, begin);
}

constexpr bool at_cards(const Cursor& in, Index ahead) {
    if (!in.glossary.has_bracketed_values() || !in.at(word::opening, ahead)) return false;
    if (in.glossary.has_bags && in.at(word::closing, ahead + 1)) return true;
    if (in.glossary.has_bags && in.at(word::minus, ahead + 1)) ++ahead;
    const Token& first = in.peek(ahead + 1);
    return (first.is(Token::number) || in.entry(first).value_of != 0) &&
           (in.at(word::comma, ahead + 2) || in.at(word::and_, ahead + 2));
}

/// One of the cards, or numbers, that are listed in brackets.
constexpr PartId listed_card(Cursor& in) {
    const Index begin = in.peek().source.begin;
    const Number sign = in.accept(word::minus) ? -1 : 1;
    if (in.peek().is(Token::word)) return bare_name(in);
    if (!in.peek().is(Token::number)) expected(in, "a card or a number");
    return number(in, sign * take_number(in), begin);
}

/// "(0, 1, 2)".
constexpr PartId listed_cards(Cursor& in) {
    const Index begin = in.here();
    Series all;
    in.take();
    if (!in.at(word::closing)) {
        do {
            append(in, all, listed_card(in));
        } while (list_goes_on(in));
    }
    expect(in, word::closing);
    return in.add({Form::cards, Sort::value, all.first}, begin);
}

/// "from 1 to n".
constexpr PartId numbers_from(Cursor& in, Index begin) {
    expect(in, word::from);
    const PartId low = expression(in, Level::sum);
    expect(in, word::to);
    return in.add({Form::numbers, Sort::list, low, expression(in, Level::sum)}, begin);
}

/// After "the digits of".
constexpr PartId digits_of(Cursor& in, Index begin) {
    return in.add({Form::digits, Sort::list, expression(in, Level::power)}, begin);
}

/// "the digits of x and the digits of y" are one list.
constexpr PartId digits_of_all(Cursor& in) {
    const Index begin = in.here();
    Series all;
    do {
        const Index start = in.here();
        in.match(word::digits_of);
        append(in, all, digits_of(in, start));
    } while (in.at(word::list_joints) && in.sees(word::digits_of, 1) > 0 && list_goes_on(in));
    if (all.size == 1) return all.first;
    return in.add(
        {.form = Form::list, .sort = Sort::list, .left = all.first, .words = with::members}, begin);
}

constexpr const Operation* extreme_here(const Cursor& in) {
    const Operation* const row =
        in.peek().name == absent ? row_for(in.peek(), word::extremes) : nullptr;
    if (row == nullptr) return nullptr;
    const Index among = in.sees(word::of_them_all, 1);
    const bool ends = among > 0 && in.at_end_or(word::claim_ends, among + 1);
    return ends || !in.at(word::after_no_extreme, 1) ? row : nullptr;
}

/// "the largest card", "the smaller number", "the largest digit of n", or none.
constexpr PartId extreme_member(Cursor& in) {
    const Index begin = in.here();
    const Operation* const row = extreme_here(in);
    if (row == nullptr ||
        !(is_noun(in, 1) || in.peek(1).is_free(word::number) || in.sees(word::digit_of, 1) > 0))
        return none;
    in.take();
    Part fold{.form = Form::fold, .op = row->op};
    if (in.match(word::digit_of))
        fold.left = digits_of(in, begin);
    else if (is_noun(in))
        fold.left = perhaps_seen(in, all_things(in));
    else
        fold.left = one_word(in, all_numbers);
    return in.add(fold, begin);
}

constexpr PartId list_phrase(Cursor& in) {
    const Index begin = in.here();
    if (in.sees(word::digits_of) > 0) return digits_of_all(in);
    if (in.sees(word::list_of) > 0) {
        const bool is_known = in.place() == in.bare_object;
        const PartId found = list(in);
        if (is_known && at_predicate(in))
            in.fail(in.since(begin),
                    "it is unclear where {this} ends; write 'know that', or a comma before the "
                    "'and' that begins another claim");
        return found;
    }
    // In a question, "are the numbers from 1 to 9?" asks of them.
    if (const Index length = in.sees(word::numbers_from); length > 0 && in.fronted == nullptr) {
        in.skip(length - 1);
        return numbers_from(in, begin);
    }
    return extreme_member(in);
}

constexpr PartId perhaps_seen(Cursor& in, PartId things) {
    const Index who = in.at(word::that_or_which) ? 1 : 0;
    if (!at_person(in, who) || in.sees(word::seeing, who + 1) == 0) return things;
    in.skip(who);
    const Part seen{
        .form = Form::seen, .sort = Sort::list, .left = person(in), .name = in[things].name};
    in.match(word::seeing);
    return in.add(seen, in[things].source.begin);
}

constexpr bool at_binding(const Cursor& in, Index ahead) {
    return in.at(word::binders, ahead + 1) && in.fronted == nullptr &&
           in.peek(ahead).is(Token::word) && !is_noun(in, ahead) &&
           in.sees(word::numbers_from, ahead) == 0 && count_in(in.peek(ahead)) < 0;
}

constexpr PartId binding(Cursor& in) {
    const Index begin = in.here();
    Series names;
    List<Key> keys;
    do {
        const Token& name = in.peek();
        check_new_name(in, name, "a number");
        if (name.name != absent || in.variables.contains(name.key) || keys.contains(name.key))
            in.fail(name.source, "{this} already has a meaning; choose another name");
        keys.push(in.take().key);
        const Marks bare_range = in.at(word::from) ? with::numbers : 0;
        append(in, names, in.add({.form = Form::variable, .words = bare_range}, name.source.begin));
    } while (list_goes_on(in));
    if (names.size > 1 && in.at(word::from))
        in.fail(in.since(begin),
                "{this} may or may not be different numbers; give each a 'for' of its own, or "
                "write 'among the numbers from'");
    const PartId over = in.accept(word::member_of) ? list(in) : numbers_from(in, in.here());
    in.variables.append(keys.begin(), keys.size());
    return in.add({Form::binding, Sort::list, names.first, over}, begin);
}

/// The variable of an "over n from 1 to 9" that ends the value which begins here, or null.
constexpr const Token* variable_ahead(const Cursor& in) {
    int brackets = 0;
    for (Index ahead = 0; !in.at_end(ahead) && brackets >= 0; ++ahead) {
        if (in.at(word::opening, ahead)) ++brackets;
        if (in.at(word::closing, ahead)) --brackets;
        if (brackets != 0) continue;
        if (in.at(word::over, ahead) &&
            (in.at(word::binders, ahead + 2) || in.at(word::in, ahead + 2)))
            return &in.peek(ahead + 1);
        if (in.at(word::claim_ends, ahead) && !in.at(word::closing, ahead)) break;
        if (in.at(word::fact_verbs, ahead) || in.at(word::any_sign, ahead)) break;
    }
    return nullptr;
}

constexpr PartId fold_of(Cursor& in, ExprKind op, Index begin) {
    const Token* const variable = variable_ahead(in);
    if (variable == nullptr) return in.add({.form = Form::fold, .left = list(in), .op = op}, begin);
    const Index outer = in.variables.push(variable->key);
    const PartId each = expression(in, Level::sum);
    in.variables.shrink_to(outer);
    expect(in, word::over);
    const PartId over = binding(in);
    in.variables.shrink_to(outer);
    return in.add({Form::fold, Sort::value, over, each, op}, begin);
}

}  // namespace cheryl::detail::english
