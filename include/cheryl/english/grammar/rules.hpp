// The rules of the grammar that others call. Each takes words from the cursor and gives a part of
// the tree. One that says "or none" takes nothing if its words are not there.
#pragma once

#include <cheryl/english/expect.hpp>

namespace cheryl::detail::english {

inline constexpr PartId none = PartId::none;

// claims.hpp: how claims and values join

/// A claim, a value or a list, with every operator that binds at least as tightly as `level`.
constexpr PartId expression(Cursor& in, Level level);
/// The same, of which `left` has been read already.
constexpr PartId extended(Cursor& in, PartId left, Level level);
constexpr PartId claim(Cursor& in, Level level);
constexpr bool at_end_of_claim(const Cursor& in);

// openings.hpp: "Hmm,", "Yes," and "So do I"

constexpr PartId speech(Cursor& in);
constexpr bool take_interjection(Cursor& in);
/// Takes the interjections before a claim. Gives an echo, or none.
constexpr PartId opening(Cursor& in);

// clauses.hpp: what a claim begins with

/// A claim that does not begin with a single value, or none.
constexpr PartId clause(Cursor& in);

// subjects.hpp: "Ann", "nobody else", "at least one of the hats"

constexpr bool at_person(const Cursor& in, Index ahead = 0);
constexpr PartId person(Cursor& in);
/// "us", "the agents", "Ann and Ben", or none.
constexpr PartId group(Cursor& in);
/// "everyone", "nobody else", or none. It gives `subject` its quantity.
constexpr PartId anyone(Cursor& in, Part& subject);
/// "exactly 2", "none", "all". False, with nothing taken, if there is none.
constexpr bool quantity(Cursor& in, Part& subject);
/// The rest of a clause that began with a quantity.
constexpr PartId counted_clause(Cursor& in, Part subject, Index begin);

// verbs.hpp: what is said of people

constexpr Verb helper(Cursor& in);
/// `subject` is a person, or so many people.
constexpr PartId report(Cursor& in, PartId subject, Index begin, unsigned words = 0);
constexpr PartId having(Cursor& in);

// predicates.hpp: what is said of values

constexpr bool at_predicate(const Cursor& in);
constexpr PartId fact(Cursor& in, PartId subject);
/// What follows "is".
constexpr PartId complement(Cursor& in);

// values.hpp: "x", "my hat", "the sum of x and y"

constexpr PartId value(Cursor& in);
/// "x, y and z", or what stands for several values.
constexpr PartId list(Cursor& in);
constexpr bool at_cards(const Cursor& in, Index ahead = 0);

// Small pieces that many rules share

constexpr PartId number(Cursor& in, Number amount, Index begin) {
    Part part{Form::number};
    part.value = amount;
    return in.add(part, begin);
}

/// A form that has only a `name`, if that.
constexpr PartId leaf(Cursor& in, Form form, Sort sort, Index begin, Index name = absent,
                      unsigned words = 0) {
    return in.add({form, sort, none, none, ExprKind::constant, words, name}, begin);
}

constexpr PartId pronoun(Cursor& in, Who who, Index begin, unsigned words = 0) {
    return in.add(
        {Form::pronoun, Sort::value, none, none, ExprKind::constant, words, absent, 0, who}, begin);
}

constexpr Index clipped(Number count) {
    return static_cast<Index>(count < absent ? count : absent - 1);
}

constexpr bool is_noun(const Cursor& in, Index ahead = 0) {
    return in.entry(in.peek(ahead)).noun != absent;
}

}  // namespace cheryl::detail::english
