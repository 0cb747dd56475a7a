// The ways in which a claim begins, other than with a single value.
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// At the "Ann" of "does Ann or anyone else know x?".
constexpr bool at_two_subjects(const Cursor& in) {
    return in.fronted != nullptr && in.at(word::and_or, 1) &&
           (in.sees_any(word::anyone, 2) != nullptr || in.sees_any(word::bounds, 2) != nullptr ||
            in.sees_any(word::quantifiers, 2) != nullptr);
}

/// Such a question asks the same of both.
constexpr PartId asked_of_both(Cursor& in) {
    const Index begin = in.here();
    const PartId first = person(in);
    const ExprKind op = in.take().is(word::or_) ? ExprKind::either : ExprKind::both;
    const PartId second = claim(in, Level::comparison);
    Part same = in[second];
    if (!same.is(Form::report)) expected(in, "a verb, as in 'do you know {your value}?'");
    same.left = first;
    same.words |= with::shared_verb;
    return logic(in, op, in.add(same, begin), second, begin);
}

/// "Ann knows", "Ann and Ben know", "you both know".
constexpr PartId clause_of_people(Cursor& in) {
    const Index begin = in.here();
    const bool is_one_name = in.fronted != nullptr && in.reach == Reach::one_name;
    if (!is_one_name && at_two_subjects(in)) return asked_of_both(in);
    const bool all_of_you =
        in.peek().is_free(word::you) && (in.at(word::all_or_both, 1) || count_in(in.peek(1)) > 1);
    if (is_one_name || (!in.at(word::list_joints, 1) && !all_of_you))
        return report(in, person(in), begin);
    Part subject{Form::so_many, Sort::list, group(in)};
    if (!exists(subject.left)) subject.left = person(in);
    subject.quantity.all = true;
    if (in.accept(word::together)) subject.words = with::together;
    return counted_clause(in, subject, begin);
}

/// Enough tokens for every field, if each is written as "Ann 's number ,".
inline constexpr Index longest_list = 4 * limit::fields;

/// Whether "x and y" comes next, as the subject of "are".
constexpr bool at_listed_values(const Cursor& in) {
    Index ands = 0;
    Index ahead = 0;
    // "I know x + 1, y and z are odd" is two claims.
    const bool may_have_arithmetic = in.fronted == nullptr && in.place() != in.bare_object;
    for (; ahead < longest_list && ands < 2; ++ahead) {
        const Token& token = in.peek(ahead);
        if (token.is(word::and_))
            ++ands;
        else if (token.name == absent && !token.is(word::in_listed_values) &&
                 !(may_have_arithmetic &&
                   (token.is(Token::number) || token.is(word::in_arithmetic))))
            break;
    }
    if (ands != 1) return false;
    if (in.fronted != nullptr && in.previous().is(word::plural_helpers)) return true;
    // In "I don't know x and y can't be 2", x is what is not known.
    return in.at(word::plural_be, ahead) || in.sees_any(word::totals, ahead) != nullptr ||
           (in.sees(word::may_all_be, ahead) > 0 && in.place() != in.bare_object);
}

/// After "it is common knowledge".
constexpr PartId common_knowledge(Cursor& in, Verb verb, Index begin) {
    Part part{Form::common, Sort::claim};
    if (in.match(word::among) && !in.match(word::everyone)) {
        part.left = group(in);
        if (!exists(part.left)) expected(in, "a list of people, as in '{agent} and {other}'");
    }
    part.verb = verb;
    part.verb.end = in.peek().source.begin;
    expect(in, word::that);
    part.right = claim(in, Level::conditional);
    return in.add(part, begin);
}

/// "it is common knowledge that", "it is possible that", "it is not true that", or none.
constexpr PartId impersonal(Cursor& in) {
    const Index start = in.place();
    const Index begin = in.here();
    const HelperVerb* const fronted = in.fronted;
    in.take();
    Part part{Form::possibility, Sort::claim};
    part.verb = helper(in);
    if (part.verb.is(Helper::be)) {
        if (in.match(word::common_knowledge)) return common_knowledge(in, part.verb, begin);
        if (const Verdict* const row = in.match_any(word::verdicts)) {
            part.form = row->form;
            if (row->denies) part.verb.negated = !part.verb.negated;
            part.left = claim(in, Level::conditional);
            return in.add(part, begin);
        }
    }
    in.fronted = fronted;
    in.rewind(start);
    return none;
}

/// After "maybe".
constexpr PartId maybe(Cursor& in, Index begin) {
    const Range adverb = in.since(begin);
    const PartId inner = claim(in, Level::equivalence);
    if (in.at(word::and_or) && !in.at(word::maybe, 1))
        in.fail(in.peek().source,
                "it is unclear how far {} reaches; write 'maybe (A and B)' or '(maybe A) and B'",
                quoted(in.text(adverb)));
    return in.add({Form::possibility, Sort::claim, inner}, begin);
}

/// After "for every": "n from 0 to 6, CLAIM", "p and q among the cards, CLAIM".
constexpr PartId for_range(Cursor& in, Quantity wanted, Index begin) {
    const Index outer = in.variables.size();
    const PartId head = binding(in);
    in.accept(word::comma_or_colon);
    Part part{Form::for_range, Sort::claim, head, claim(in, Level::sentence)};
    in.variables.shrink_to(outer);
    part.quantity = wanted;
    return in.add(part, begin);
}

/// "red hats", after a quantity: so many hats are red.
constexpr PartId things_with_adjective(Cursor& in, Part subject, Index begin,
                                       PartId viewer = none) {
    const Index adjective = in.place();
    Part part{Form::fact, subject.has(with::how_many) ? Sort::value : Sort::claim};
    part.right = complement(in);
    in.rewind(adjective + 1);  // to the noun, however far `complement` went
    subject.left = perhaps_seen(in, all_things(in));
    if (exists(viewer))
        subject.left = in.add(
            {.form = Form::seen, .sort = Sort::list, .left = viewer, .name = in[subject.left].name},
            begin);
    part.left = in.add(subject, begin);
    part.verb.past = take_tense_of_count(in, subject);
    return in.add(part, begin);
}

constexpr PartId there_is(Cursor& in, Index begin, PartId viewer) {
    Part subject{Form::so_many, Sort::list};
    if (in.accept(word::a))
        subject.quantity.least = 1;
    else if (!quantity(in, subject))
        expected(in, "'exactly', 'at least' or 'at most'{there is}");
    if (!is_noun(in, 1) && !exists(viewer) && in.glossary.has_things && at_kind(in))
        return people_of_a_kind(in, subject, begin);
    if (!is_noun(in, 1)) expected(in, "a value and a thing that people have{there is}");
    return things_with_adjective(in, subject, begin, viewer);
}

/// "knaves", unless the language has another use for that word.
constexpr bool at_people_of_a_kind(const Cursor& in, Index ahead) {
    return plural_value(in, ahead) != absent && !in.at(word::of, ahead + 1) &&
           row_for(in.peek(ahead), word::groups) == nullptr &&
           row_for(in.peek(ahead), word::wholes) == nullptr;
}

/// "how many hats are red", "the number of red hats".
constexpr PartId how_many(Cursor& in) {
    const Index begin = in.here();
    const HelperVerb* const fronted = in.fronted;
    in.fronted = nullptr;
    const Marks words = with::how_many | (in.at(word::number) ? with::that : 0);
    in.skip(2);
    const Part subject{.form = Form::so_many, .sort = Sort::list, .words = words};
    PartId count = none;
    if (in.peek().is_free(word::possibilities))
        count = possibilities(in, begin);
    else if (is_noun(in, 1) && in.entry(in.peek()).value_of != 0)
        count = things_with_adjective(in, subject, begin);
    else if (at_people_of_a_kind(in, 0))
        count = people_of_a_kind(in, subject, begin);
    else
        count = counted_clause(in, subject, begin);
    in.fronted = fronted;
    return count;
}

/// Whether "the others" is among the parts that have been added from `first` on.
constexpr bool mentions_the_others(const Cursor& in, Index first) {
    for (Index i = first; i < in.syntax.parts.size(); ++i)
        if (in.syntax.parts[i].is(Form::the_others)) return true;
    return false;
}

/// "Two hats are red" could be exactly two, or at least two. But "one number is the sum of the
/// others" is at least one, and in "two of the cards add up to 14" some two do.
constexpr PartId bare_count(Cursor& in) {
    const Index begin = in.here();
    const Range words = in.peek().source;
    const Index first_part = in.syntax.parts.size();
    const Number count = take_count(in);
    Part subject{Form::so_many, Sort::list};
    subject.quantity.least = 1;
    const PartId id = counted_clause(in, subject, begin);
    const bool is_of_them_together =
        in.ok() && in[id].is(Form::fact) &&
        (in[in[id].right].is(Form::total) || in[in[id].right].is(Form::alike));
    if (count > 1 && is_of_them_together) {
        in.amend(in[id].left).value = count;
        return id;
    }
    if (count != 1 || !mentions_the_others(in, first_part))
        in.fail(words, "{this} could mean 'exactly {}' or 'at least {}'; write the one you mean",
                folded(in.text(words)), folded(in.text(words)));
    return id;
}

/// "At least k of the ages are even" compares how many are with a value; or none.
constexpr PartId count_by_name(Cursor& in) {
    const Index begin = in.here();
    const Operation* const row = in.sees_any(word::amounts);
    const Index length = row != nullptr ? in.sees(row->phrase) : 0;
    const Token& name = in.peek(length);
    if (row == nullptr || !in.at(word::of, length + 1) || count_in(name) >= 0 ||
        (name.name == absent && !in.variables.contains(name.key)))
        return none;
    in.skip(length);
    const PartId wanted = value(in);
    const PartId count = counted_clause(
        in, {.form = Form::so_many, .sort = Sort::list, .words = with::how_many | with::abridged},
        begin);
    const PartId test = related_to(in, *row, wanted, begin);
    return in.add({Form::fact, Sort::claim, count, test}, begin);
}

/// After "together".
constexpr PartId pooled(Cursor& in, Index begin) {
    Part subject{.form = Form::so_many, .sort = Sort::list, .words = with::together};
    subject.quantity.all = true;
    in.accept(word::comma);
    if (!anyone(in, subject)) subject.left = group(in);
    if (!exists(subject.left))
        expected(in, "a list of people, as in 'together {agent} and {other} know'");
    return counted_clause(in, subject, begin);
}

/// A clause whose first word, if it is declared, does not stand as that name here.
constexpr PartId clause_by_first_word(Cursor& in) {
    const Token& first = in.peek();
    const Index begin = in.here();
    Part subject{Form::so_many, Sort::list};
    if (in.match(word::maybe)) return maybe(in, begin);
    if (in.match(word::for_every)) return for_range(in, {.all = true}, begin);
    if (in.match(word::for_some)) return for_range(in, {.least = 1}, begin);
    if (in.match(word::for_any))
        in.fail(in.since(begin), "{this} could mean either; write 'for every' or 'for some'");
    if (in.match(word::jointly)) return pooled(in, begin);
    if (first.is(word::only) && at_person(in, 1)) {
        in.take();
        return report(in, person(in), begin, with::only);
    }
    if (first.is_free(word::we) || other_people_length(in) > 0) {
        subject.left = group(in);
        subject.quantity.all = true;
        return counted_clause(in, subject, begin);
    }
    if (anyone(in, subject)) return counted_clause(in, subject, begin);
    if (first.is(word::there) && (in.at(word::any_be, 1) || in.fronted != nullptr)) {
        in.take();
        const Verb verb = helper(in);
        if (verb.negated) in.rewind(in.place() - 1);  // "not more than"
        const PartId found = there_is(in, begin);
        in.amend(found).verb.past = verb.past;
        return found;
    }
    if (first.name == absent && count_in(first) >= 0 &&
        (in.at(word::of, 1) || (is_noun(in, 1) && first.article == absent)))
        return bare_count(in);
    return quantity(in, subject) ? counted_clause(in, subject, begin) : count_by_name(in);
}

/// At "the number of": whether "red hats" or "hats that are red" follows, and not just "hats".
constexpr bool counts_those_that_fit(const Cursor& in) {
    if (in.peek(2).is_free(word::possibilities) || at_binding(in, 2)) return true;
    if (at_people_of_a_kind(in, 2)) return true;
    Index end = 3;  // "number" and "of" are at 0 and 1
    while (!in.at_end_or(word::claim_ends, end) && !in.at(word::beside_a_number, end) &&
           !in.at(word::whether, end)) {
        if (in.at(word::who, end) ||
            (in.at(word::that_or_which, end) && in.at(word::fact_verbs, end + 1)))
            return true;
        ++end;
    }
    if (is_noun(in, 3)) return end > 4 || in.entry(in.peek(2)).value_of != 0;
    return in.entry(in.peek(2)).plural && end > 3 && !at_person(in, 3) && !at_person(in, 4);
}

constexpr PartId clause(Cursor& in) {
    const Token& first = in.peek();
    if (first.is(Token::number) && (is_noun(in, 1) || in.at(word::of, 1))) return bare_count(in);
    if (first.is(Token::number) && at_open_count(in)) return clause_by_first_word(in);
    if (!first.is(Token::word)) return none;
    if (in.sees(word::how_many) > 0) return how_many(in);
    if (in.sees(word::number_of) > 0) return counts_those_that_fit(in) ? how_many(in) : none;
    if (first.is(word::asking_who))
        if (const PartId found = those_who(in); exists(found)) return found;
    if (in.at(word::opening, 1) && row_for(first, word::calls) != nullptr) return none;
    if (in.at(word::possessive, 1) && first.is(word::everyone_or_we))
        return none;  // "everyone's numbers"
    if (first.is(word::it) && in.entry(first).field == absent)
        if (const PartId found = impersonal(in); exists(found)) return found;
    if (at_person(in)) return clause_of_people(in);
    if (at_listed_values(in)) return fact(in, list(in));
    if (first.name != absent && (!in.peek(1).is(Token::word) || in.at(word::linking, 1)))
        return none;
    return clause_by_first_word(in);
}

}  // namespace cheryl::detail::english
