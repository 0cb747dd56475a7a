// Subjects that are people, and subjects that count: "Ann", "nobody else", "exactly one of the
// hats".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

constexpr bool at_person(const Cursor& in, Index ahead) {
    const Token& token = in.peek(ahead);
    if (token.name == absent && !token.is(word::subject_pronouns)) return false;
    const Token& after = in.peek(ahead + 1);
    if (after.is(word::possessive)) return false;
    const bool is_variable = token.is(word::i) && in.variables.contains(token.key);
    if ((token.name == absent && !is_variable) || is_person(in, token)) return true;
    // A field or a variable may be named "i", but it takes no such verb.
    return token.is(word::i) &&
           (after.is(word::know) || after.is(word::do_) || after.is(word::other_helpers));
}

constexpr PartId person(Cursor& in) {
    const Index begin = in.here();
    const Token& token = in.peek();
    if (is_person(in, token) && in.at(word::possessive, 1)) {
        const Index thing = in.entry(in.peek(2)).noun;
        const std::string_view noun = thing != absent ? in.glossary.spelling(thing) : "number";
        in.fail(rest_of_clause(in), "say whose each is, as in \"{agent}'s {} and {other}'s {}\"",
                noun, noun);
    }
    if (!at_person(in) && !token.is_free(word::object_pronouns))
        refuse_unknown(in, "a person, such as '{agent}'");
    in.take();
    if (!is_person(in, token)) {
        const Pronoun* const row = row_for(token, word::pronouns);
        return pronoun(in, row != nullptr ? row->who : Who::i, begin);
    }
    if (in.entry(token).field != absent &&
        in.text(token.source) != in.glossary.spelling(token.name))
        in.fail(token.source, "{this} could be the agent or the field; spell it as one of them is");
    return in.add({.form = Form::person, .name = token.name}, begin);
}

/// "Ann, Ben and Cid", or one person if `may_be_one`. An "or" among them is noted in `words`.
constexpr PartId listed_people(Cursor& in, bool may_be_one, Marks& words) {
    Series people;
    bool last = false;
    while (in.ok()) {
        append(in, people, person(in));
        if (last || (may_be_one && !in.at(word::list_joints))) break;
        const bool comma = in.accept(word::comma);
        if (in.at(word::or_)) words |= with::disjunction;
        last = in.accept(word::last_joints);
        if (!comma && !last) expected(in, "a list of people, as in '{agent} and {other}'");
    }
    return people.first;
}

/// Finishes some people with "other than Ann", if that follows.
constexpr PartId people_but(Cursor& in, Who who, Index begin, Marks words = 0, Index size = 0) {
    Part people{.form = Form::people, .sort = Sort::list, .words = words, .who = who, .size = size};
    if (in.match(word::other_than))
        people.right = listed_people(in, /*may_be_one=*/true, people.words);
    return in.add(people, begin);
}

constexpr Index other_people_length(const Cursor& in) {
    const Index length = in.peek().is_free(word::others) ? 1 : in.sees(word::other_few);
    const bool has_verb = in.at(word::know, length) || in.at(word::do_, length) ||
                          in.at(word::other_helpers, length) || in.at(word::would, length) ||
                          in.at(word::believing, length);
    const Index kind = in.at(word::all_or_both, length + 1) ? length + 2 : length + 1;
    if (in.at(word::plural_be, length) && plural_value(in, kind) != absent) return length;
    return has_verb && !at_long_fact_verb(in, length) && !in.at(word::be, length + 1) ? length : 0;
}

constexpr PartId group(Cursor& in) {
    const Index begin = in.here();
    if (const Index length = other_people_length(in); length > 0) {
        in.skip(length);
        return people_but(in, Who::everyone, begin, with::otherwise);
    }
    if (count_in(in.peek()) > 1 && in.peek().article != absent && in.sees(word::of_us, 1) > 0) {
        const Index size = clipped(take_count(in));  // "the three of us"
        in.skip(1);
        return people_but(in, row_for(in.take(), word::groups)->who, begin, 0, size);
    }
    const Token& first = in.peek();
    const Pronoun* const row = first.name == absent ? row_for(first, word::groups) : nullptr;
    const bool begins_list = first.is(word::you) && in.at(word::last_joints, 1);  // "you and I"
    if (is_crowd(in, first) || (row != nullptr && !begins_list)) {
        in.take();
        const Index size = count_in(in.peek()) > 1 ? clipped(take_count(in)) : 0;  // "you two"
        return people_but(in, row != nullptr ? row->who : Who::everyone, begin, 0, size);
    }
    if (!at_person(in) && !(first.is_free(word::me) && in.at(word::list_joints, 1))) return none;
    Part people{Form::people, Sort::list};
    people.left = listed_people(in, /*may_be_one=*/false, people.words);
    return in.add(people, begin);
}

constexpr bool anyone(Cursor& in, Part& subject) {
    const Index begin = in.here();
    const Quantifier* const row = in.match_any(word::anyone);
    if (row == nullptr) return false;
    subject.quantity = row->quantity;
    subject.words |= row->words | with::quantifier | with::singular;
    subject.left =
        people_but(in, Who::everyone, begin, in.accept(word::else_) ? with::otherwise : 0);
    return true;
}

constexpr bool at_open_count(const Cursor& in) {
    return in.at(word::or_, 1) &&
           (in.sees(word::or_more, 1) > 0 || in.sees(word::or_fewer, 1) > 0) &&
           count_in(in.peek()) >= 0;
}

/// What "at least" or "fewer than" makes of a number.
constexpr Quantity bounded(const Bound& bound, Number count) {
    return {.least = bound.least == Bound::open ? 0 : clipped(count + bound.least),
            .most = bound.most == Bound::open ? absent : clipped(count + bound.most)};
}

/// Takes any number that goes with the quantifier just taken: "all three", "each one", "no two".
constexpr void count_after_quantifier(Cursor& in, Part& subject) {
    const Number count = in.peek().name == absent ? count_in(in.peek()) : -1;
    if (subject.quantity.all) {
        if (count > 0) in.take();
        if (count > 1) subject.size = clipped(count);
    } else if (in.previous().is(word::no)) {
        subject.value = count > 1 ? take_count(in) : 1;
    } else if (in.previous().is(word::some) && count > 1) {
        subject.value = take_count(in);
    }
}

constexpr bool quantity(Cursor& in, Part& subject) {
    const Index start = in.place();
    if (const Bound* const bound = in.match_any(word::bounds)) {
        const Number count = count_in(in.peek());
        const bool is_fewer_than_none = count == 0 && bound->most == -1;
        if (count < 0 || is_fewer_than_none) {
            in.rewind(start);
            return false;
        }
        subject.quantity = bounded(*bound, clipped(take_count(in)));
        subject.words |= bound->words;
    } else if (at_open_count(in)) {
        const Index count = clipped(take_count(in));
        subject.quantity =
            in.sees(word::or_more) > 0 ? Quantity{.least = count} : Quantity{.most = count};
        in.skip(2);
    } else if (const Quantifier* const row = in.match_any(word::quantifiers)) {
        subject.quantity = row->quantity;
        subject.size = row->size;
        subject.words |= row->words;
        count_after_quantifier(in, subject);
    } else {
        return false;
    }
    subject.words |= with::quantifier;
    return true;
}

/// "whose hat is red", "who knows x", "with a red hat", or none.
constexpr PartId relative_clause(Cursor& in) {
    const Index begin = in.here();
    const HelperVerb* const fronted = in.fronted;
    in.fronted = nullptr;
    PartId found = none;
    if (in.match(word::whose)) {
        Part thing{Form::possession, Sort::value, pronoun(in, Who::relative, begin)};
        if (!is_noun(in)) expected(in, "a thing that they have{whose}");
        thing.name = in.entry(in.take()).noun;
        const PartId subject = in.add(thing, begin);
        if (!at_predicate(in)) expected(in, "a verb{whose}");
        found = fact(in, subject);
    } else if (in.match(word::who)) {
        found = report(in, pronoun(in, Who::relative, begin), in.here());
    } else if (in.match(word::with)) {
        const PartId subject = pronoun(in, Who::relative, begin);
        found = in.add({Form::report, Sort::claim, subject, having(in)}, begin);
    }
    in.fronted = fronted;
    return found;
}

/// At the "them" of "all of them".
constexpr bool them_is_values(const Cursor& in) {
    if (in.glossary.has_things) return false;
    // Format 1 reads the end of "is each of them 15?" as it does "you two". That stays in a file
    // where "them" could be words, as those cannot be compared with 15.
    if (count_in(in.peek(1)) > 1 && in.at_end(2))
        for (const Entry& it : in.glossary.entries)
            if (it.value_of != 0) return false;
    return in.at(word::is_or_are, 1) || at_long_fact_verb(in, 1) ||
           (in.fronted != nullptr && in.fronted->verb.is(Helper::be) &&
            in.sees(word::sure, 1) == 0 && in.sees(word::able_to, 1) == 0);
}

/// The people whom a quantity counts, or none.
constexpr PartId counted_people(Cursor& in) {
    const Index begin = in.here();
    if (in.peek().is_free(word::member)) {
        in.take();
        return people_but(in, Who::everyone, begin);
    }
    return in.peek().is_free(word::them) && them_is_values(in) ? none : group(in);
}

/// The values that it counts instead.
constexpr PartId counted_values(Cursor& in) {
    const Index begin = in.here();
    const Entry& it = in.entry(in.peek());
    if (at_binding(in)) return binding(in);
    if (it.noun != absent && !it.plural && it.field == absent)
        return perhaps_seen(in, all_things(in));
    if (in.peek().is_free(word::other) && is_noun(in, 1) && !in.previous().is(word::of) &&
        !in.previous().is(word::neither))
        return the_other_things(in);
    if (in.peek().is_free(word::number)) return one_word(in, all_numbers);
    if (!in.previous().is(word::neither)) return list(in);
    Series items;
    do {
        append(in, items, expression(in, Level::sum));
    } while (in.accept(word::nor));
    // "Neither the ages are odd" counts the ages, but a total is of the list as one thing.
    const bool is_list =
        items.size == 1 && in[items.first].is(Sort::list) && in.sees_any(word::totals) == nullptr;
    return is_list ? items.first : in.add({Form::list, Sort::list, items.first}, begin);
}

constexpr PartId counted_clause(Cursor& in, Part subject, Index begin) {
    if (!exists(subject.left)) {
        in.accept(word::of);
        subject.left = counted_people(in);
    }
    if (exists(subject.left)) {  // it counts people
        if (subject.has(with::how_many) && in.glossary.crowd != absent && in.match(word::there_are))
            return in.add({Form::size}, begin);
        if (subject.has(with::that)) in.accept(word::who);  // "the number of people who know"
        if (in[subject.left].has(with::disjunction) && subject.quantity.all)
            subject.quantity = {.least = 1};
        if (!subject.has(with::together)) subject.right = relative_clause(in);
        if (subject.quantity.all && in.match(word::each_of_them)) {
            subject.words |= with::stress;
            if (in.previous().is(word::both)) subject.size = 2;
        }
        return report(in, in.add(subject, begin), begin);
    }

    // It counts values.
    const Index variables = in.variables.size();
    if (in.match(word::members_of)) subject.words |= with::members;
    subject.left = counted_values(in);
    if (subject.has(with::how_many) && in.match(word::there_are)) {
        Part size{.form = Form::size, .left = subject.left, .words = subject.words & with::members};
        if (in.previous().is(word::was_or_had)) size.words |= with::past;
        return in.add(size, begin);
    }
    if (subject.has(with::how_many)) in.accept(word::that_or_which);
    const PartId id = in.add(subject, begin);
    const bool is_object = in.bare_object != absent &&
                           in.tokens()[in.bare_object].start() == begin &&
                           !subject.has(with::how_many);
    if ((subject.quantity.all || is_object) && at_end_of_claim(in) &&
        in.variables.size() == variables)
        return id;  // "I know both numbers"
    if (!at_predicate(in) && in.sees(word::such_that) == 0)
        expected(in, "a verb, as in '{things fact}'");
    const PartId said = fact(in, id);
    in.variables.shrink_to(variables);
    return said;
}

}  // namespace cheryl::detail::english
