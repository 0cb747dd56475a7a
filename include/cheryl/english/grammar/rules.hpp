// The rules of the grammar that others call. Each takes words from the cursor and gives a part of
// the tree. One that says "or none" takes nothing if its words are not there.
//
// Compilers limit the depth of calls. So a rule through which claims nest, as `operand` and
// `report` are, calls the next such rule itself, even where that makes it long.
#pragma once

#include <cheryl/english/expect.hpp>
#include <cheryl/english/words/events.hpp>

namespace cheryl::detail::english {

inline constexpr PartId none = PartId::none;

// claims.hpp: how claims and values join

/// A claim, a value or a list, with every operator that binds at least as tightly as `level`.
constexpr PartId expression(Cursor& in, Level level);
/// The same, of which `left` has been read already.
constexpr PartId extended(Cursor& in, PartId left, Level level);
constexpr PartId claim(Cursor& in, Level level);
constexpr void need_claim(Cursor& in, PartId id);
constexpr bool at_end_of_claim(const Cursor& in);
/// After "if": "A, then", or "A, B and C, then".
constexpr PartId condition(Cursor& in);
/// Whether the words after this comma still belong to a condition, as a later "then" shows.
constexpr bool condition_goes_on(const Cursor& in);
/// The comma or the "then" after a condition.
constexpr void end_condition(Cursor& in);
/// From a comma, "but" or a full stop on. It gives `left` if only an interjection follows.
constexpr PartId next_sentence(Cursor& in, PartId left);

// supposing.hpp: "if Ben were told x, he would know y"

constexpr bool at_supposed_step(const Cursor& in);
/// After "if".
constexpr PartId supposing(Cursor& in, Index begin);
/// How far ahead is the "if" of "you would know y if I told you x", or 0.
constexpr Index trailing_if_ahead(Cursor& in);
constexpr PartId supposed_last(Cursor& in, Index ahead);

// openings.hpp: "Hmm,", "Yes," and "So do I"

constexpr PartId speech(Cursor& in);
/// Takes an interjection if it is all that is left of the line.
constexpr bool take_last_interjection(Cursor& in);
/// Takes the interjections before a claim. Gives an echo, or none.
constexpr PartId opening(Cursor& in);

// clauses.hpp: what a claim begins with

/// A claim that does not begin with a single value, or none.
constexpr PartId clause(Cursor& in);
/// After "there is": "at least one red hat". Of those that `viewer` sees, if there is one.
constexpr PartId there_is(Cursor& in, Index begin, PartId viewer = none);

// subjects.hpp: "Ann", "nobody else", "at least one of the hats"

constexpr bool at_person(const Cursor& in, Index ahead = 0);
constexpr PartId person(Cursor& in);
/// How many tokens are "the others" or "the other two", where a verb shows that they are people.
constexpr Index other_people_length(const Cursor& in);
/// "us", "the agents", "Ann and Ben", or none.
constexpr PartId group(Cursor& in);
/// "everyone", "nobody else": both a quantity and whom it counts. False if there is none.
constexpr bool anyone(Cursor& in, Part& subject);
/// "2 or more".
constexpr bool at_open_count(const Cursor& in);
/// "exactly 2", "none", "all". False, with nothing taken, if there is none.
constexpr bool quantity(Cursor& in, Part& subject);
/// The rest of a clause that began with a quantity.
constexpr PartId counted_clause(Cursor& in, Part subject, Index begin);

// verbs.hpp: what is said of people

constexpr const HelperVerb* take_helper(Cursor& in);
constexpr Verb helper(Cursor& in);
/// `subject` is a person, or so many people.
constexpr PartId report(Cursor& in, PartId subject, Index begin, Marks words = 0);
constexpr PartId having(Cursor& in);

// kinds.hpp: "we are both knaves"

/// The entry of the value whose plural stands so far ahead, or `absent`.
constexpr Index plural_value(const Cursor& in, Index ahead = 0);
/// "knave", or "knaves".
constexpr bool at_kind(const Cursor& in, Index ahead = 0);
/// Takes that word, or perhaps "knaves and spies", as what someone is.
constexpr PartId of_kinds(Cursor& in, bool may_be_several = false);
/// "knights among us", after a quantity.
constexpr PartId people_of_a_kind(Cursor& in, Part subject, Index begin);
/// After "are": "both knaves", "both knights or both knaves".
constexpr PartId all_of_a_kind(Cursor& in, Part clause, Index begin);
/// After "is" or "are": "the same kind", "of a different kind from Ben"; or none.
constexpr PartId same_kind(Cursor& in, bool of_several);

// objects.hpp: what is known or told

/// The object of a verb of knowing, which goes in `part`.
constexpr void object(Cursor& in, Part& part);
/// Gives the clause that `left` ends in one more object, as in "I know x and y".
constexpr PartId with_second_object(Cursor& in, PartId left, ExprKind joint, PartId second);
constexpr bool ends_in_an_object(const Cursor& in, PartId id);
/// A value, or "whether" and a claim.
constexpr PartId clue(Cursor& in);
/// The length of a name or a possession that stands so far ahead with no verb after it, or 0.
constexpr Index bare_value_length(const Cursor& in, Index ahead);
/// "who has the largest number", "which of a and b is odd", or none.
constexpr PartId those_who(Cursor& in);

// possibilities.hpp: "Ann has exactly 3 possibilities"

/// After "has", or none.
constexpr PartId holding_possible(Cursor& in);
/// After "how many possibilities".
constexpr PartId possibilities(Cursor& in, Index begin);

// predicates.hpp: what is said of values

/// "might be", "doesn't equal", "add up to".
constexpr bool at_long_fact_verb(const Cursor& in, Index ahead = 0);
constexpr bool at_predicate(const Cursor& in);
constexpr PartId fact(Cursor& in, PartId subject);
/// What follows "is".
constexpr PartId complement(Cursor& in);
/// The predicate of a fact whose helper has been read into `clause`.
constexpr PartId predicate(Cursor& in, Part& clause);

// more_predicates.hpp: "x is odd and less than 9"

/// After the fact `first`. It takes one kind of joint: "or", or else "and" and "but".
constexpr PartId with_more_predicates(Cursor& in, PartId first);
/// After "but": the "not y" of "I know x but not y", or none.
constexpr PartId but_not(Cursor& in, PartId before);

// values.hpp: "x", "my hat", "the sum of x and y"

constexpr PartId value(Cursor& in);
/// "mine", "her own", "Ann's", as the owner of what follows.
constexpr PartId owner(Cursor& in);

// lists.hpp: "x, y and z", "the digits of n", "n from 1 to 9"

/// "x, y and z", or what stands for several values. After "the list of", it may go on after such a
/// first item.
constexpr PartId list(Cursor& in);
constexpr bool at_cards(const Cursor& in, Index ahead = 0);
constexpr PartId listed_cards(Cursor& in);
/// A list that has words of its own, or what is worked out from one; or none.
constexpr PartId list_phrase(Cursor& in);
/// The things that have just been read or, if those words follow, the ones that someone sees.
constexpr PartId perhaps_seen(Cursor& in, PartId things);
constexpr bool at_binding(const Cursor& in, Index ahead = 0);
/// "n from 1 to 9", "p and q among the cards". It opens those variables.
constexpr PartId binding(Cursor& in);
/// After "the sum of": a list, or a value "over" one.
constexpr PartId fold_of(Cursor& in, ExprKind op, Index begin);
/// "the largest", with no list after it, or null.
constexpr const Operation* extreme_here(const Cursor& in);

// Small pieces that many rules share

inline constexpr Part all_people{.form = Form::people, .sort = Sort::list, .who = Who::everyone};
inline constexpr Part all_numbers{.form = Form::whole, .sort = Sort::list, .words = with::numbers};

/// A count as an `Index`, or else the largest that is not `absent`.
constexpr Index clipped(Number count) {
    return static_cast<Index>(count < absent ? count : absent - 1);
}

constexpr PartId number(Cursor& in, Number amount, Index begin) {
    return in.add({.form = Form::number, .value = amount}, begin);
}

constexpr PartId arithmetic(Cursor& in, ExprKind op, PartId left, PartId right, Index begin) {
    return in.add({Form::arithmetic, Sort::value, left, right, op}, begin);
}

constexpr PartId logic(Cursor& in, ExprKind op, PartId left, PartId right, Index begin,
                       Marks words = 0) {
    return in.add({Form::logic, Sort::claim, left, right, op, words}, begin);
}

/// The predicate "is greater than `other`", or the like.
constexpr PartId related_to(Cursor& in, const Operation& relation, PartId other, Index begin) {
    return in.add(
        {.form = Form::comparison, .left = other, .op = relation.op, .words = relation.words},
        begin);
}

constexpr PartId pronoun(Cursor& in, Who who, Index begin, Marks words = 0) {
    return in.add({.form = Form::pronoun, .words = words, .who = who}, begin);
}

/// Takes a word that is all of a part.
constexpr PartId one_word(Cursor& in, const Part& part) {
    const Index begin = in.here();
    in.take();
    return in.add(part, begin);
}

/// Takes a word as the name of a value, without any "the" before it.
constexpr PartId bare_name(Cursor& in) {
    const Token& token = in.take();
    return in.add({.form = Form::name, .name = token.name}, token.source.begin);
}

/// Takes "hats", as all of them.
constexpr PartId all_things(Cursor& in) {
    return one_word(in,
                    {.form = Form::things, .sort = Sort::list, .name = in.entry(in.peek()).noun});
}

/// Takes "other hats", or the "other hat" of "no other hat".
constexpr PartId the_other_things(Cursor& in) {
    const Index begin = in.here();
    in.take();
    return in.add({.form = Form::other_things,
                   .sort = Sort::list,
                   .words = with::otherwise,
                   .name = in.entry(in.take()).noun},
                  begin);
}

/// Takes the "there are" of "how many red hats there are", and says whether it was "there were".
constexpr bool take_tense_of_count(Cursor& in, const Part& subject) {
    return subject.has(with::how_many) && in.match(word::there_are) &&
           in.previous().is(word::was_or_had);
}

/// Takes "inclusive", with any comma before it.
constexpr bool take_inclusive(Cursor& in) {
    if (in.at(word::inclusive, 1)) in.accept(word::comma);
    return in.accept(word::inclusive);
}

/// Two for "both", three for "three", and otherwise 0.
constexpr Index size_said_by(const Token& token) {
    if (token.is(word::both)) return 2;
    return count_in(token) > 1 ? clipped(count_in(token)) : 0;
}

constexpr bool is_noun(const Cursor& in, Index ahead = 0) {
    return in.entry(in.peek(ahead)).noun != absent;
}

/// "How many are red" is a value, and "which are red" a list.
constexpr Sort sort_of_clause(const Part& subject) {
    if (!subject.is(Form::so_many) || !subject.has(with::how_many)) return Sort::claim;
    return subject.has(with::which) ? Sort::list : Sort::value;
}

}  // namespace cheryl::detail::english
