// The rules of meaning that others call. Each takes a part of the syntax tree and gives a node.
#pragma once

#include <cheryl/meaning/habits.hpp>
#include <cheryl/meaning/names.hpp>
#include <cheryl/meaning/resolve/literals.hpp>
#include <cheryl/meaning/resolve/modals.hpp>
#include <cheryl/meaning/resolve/shapes.hpp>
#include <cheryl/meaning/resolve/time.hpp>

namespace cheryl::detail::meaning {

inline constexpr const char* no_is_an_interjection =
    "{this} is read as an interjection, which says nothing; put a comma after it for that or, to "
    "deny a claim, write 'not' or 'none of'";

inline constexpr const char* own_or_others =
    "{this} is read as {read}, of their own; if it is of the other's, write it in full";

// claims.hpp and joining.hpp: "and", "not", "if"

/// Any part that is a claim, a value or a list.
constexpr NodeId resolve(Context& c, PartId id);
constexpr NodeId claim(Context& c, PartId id);
/// A claim that the line does not itself assert. The flags are as in `Scope`.
constexpr NodeId unasserted(Context& c, PartId id, bool denied, bool questioned);
constexpr NodeId chain(Context& c, PartId id);

// facts.hpp and predicates.hpp: what is said of values

constexpr NodeId fact(Context& c, PartId id);
/// What a clause says of all the members of a list together.
constexpr NodeId said_of_all(Context& c, const Part& clause, NodeId list, Quantity wanted);
constexpr NodeId predicate(Context& c, PartId id, NodeId subject, Range source);

// reports.hpp and knowing.hpp: what is said of people

constexpr NodeId report(Context& c, PartId id);
/// The thing of someone's, or of anyone's for `no_one`, that can be a word; or `absent`.
constexpr Index noun_with_value(Context& c, const Part& word, Person who);
/// Gives a count what its subject says of it, as "how many" and "any" do.
constexpr NodeId counted_as_written(Context& c, PartId id, NodeId count);
/// `pool` is those who pool their clues, in place of `who`.
constexpr NodeId knowing(Context& c, PartId id, Person who, Range pool);
constexpr NodeId common_knowledge(Context& c, PartId id);
/// The "c" of "c is red or blue", or none.
constexpr NodeId value_in_choice(const Context& c, NodeId choice);
/// Notes a "whether A or B", which may be meant to ask which. `other` may be none.
[[nodiscard]] constexpr NodeId doubt_choice(Context& c, PartId asked, NodeId read, NodeId other);

// people.hpp and others.hpp: who is meant

struct Group {
    List<Person> members;
    Person except = no_one;
};

constexpr Person person(Context& c, PartId id);
constexpr Person the_speaker_at(Context& c, Range source);
/// `subject` has its quantity, if any.
constexpr Group group(Context& c, PartId id, const Part& subject);
constexpr void leave_out(Context& c, Group& people, Person who);
/// "else" leaves out whoever the line has just said such a thing of.
constexpr void leave_out_those_named(Context& c, Group& people, const Part& subject, Range source);
/// Whether "them" leaves out nobody, as in "the hats differ, and none of them is red".
constexpr bool them_is_all_things(Context& c, const Part& subject, Index size);
/// Whose thing "the others' hats" leaves out.
constexpr Person owner_left_out(Context& c, const Part& part);

// echoes.hpp, replies.hpp and pointers.hpp: words that stand for earlier ones

constexpr NodeId echo(Context& c, PartId id);
/// What the last speaker said of their own knowledge, said of `who`.
constexpr NodeId echo_of_own(Context& c, Person who, bool negative, Verb verb, Range source);
constexpr NodeId reply(Context& c, PartId id);
/// What "now I do" says of someone, before its negation and its tense.
constexpr NodeId elided(Context& c, PartId id, Person who, NodeId whole);
/// What a "know" with no object says.
constexpr NodeId bare_know(Context& c, PartId id, Person who, NodeId whole);
constexpr NodeId quotation(Context& c, Range source);
constexpr NodeId pronoun_it(Context& c, PartId id, bool is_subject);

// values.hpp, possessions.hpp and cards.hpp: names, arithmetic, things and cards

constexpr NodeId value(Context& c, PartId id);
constexpr NodeId whole_world(PlainForm& plain, Range source);
constexpr NodeId thing(PlainForm& plain, Person owner, Index noun, Range source);
constexpr NodeId things(PlainForm& plain, Index noun, Person except, Range source);
/// The one thing that people have in this file, for words that do not name it.
constexpr Index only_noun(PlainForm& plain, Range source);
constexpr NodeId possessed(Context& c, const Part& part);
constexpr NodeId all_things(Context& c, const Part& part);
constexpr NodeId other_things(Context& c, const Part& part);
constexpr NodeId others_than_own(Context& c, const Part& part);

/// A card, as the set that holds just it.
constexpr NodeId card(Context& c, PartId id);
/// "(0, 1, 2)", in any order, or one card alone.
constexpr NodeId hand(Context& c, PartId id);

// lists.hpp: what any list has

/// Whether there is a hand of several cards, or a field that is a list, in a value or a list.
constexpr bool has_holders(const PlainForm& plain, NodeId id);
/// A list, with the members of any such in their place.
constexpr NodeId members_of(PlainForm& plain, NodeId id);
/// An item of a list, which shows the type of all.
constexpr NodeId sample_of(PlainForm& plain, NodeId list);
/// Refuses "who knows x", which is told or known as several values but is no list to go through.
constexpr void need_members(PlainForm& plain, NodeId list);
constexpr void need_numbers(PlainForm& plain, NodeId list);
constexpr void doubt_size(Context& c, Range source, Index said, NodeId list);
constexpr NodeId seen_by(Context& c, const Part& part);
constexpr NodeId size_of(Context& c, const Part& part, NodeId list);
/// "(2, 2, 9)", as the value of a field that is a list.
constexpr NodeId bag_of(Context& c, PartId id);
/// "is the largest".
constexpr NodeId extreme(Context& c, const Part& part, NodeId subject, Range source);

// spans.hpp: a variable that goes over a list

/// While one is open, "the others" are the rest of its list.
struct Span {
    NodeId variable;
    NodeId list;
    NodeId outer_others;
    NodeId outer_counted;
    Index clauses;  // that the line had before it
};

/// `name` is the variable's part. With none, a name is made up for restating.
constexpr Span open_span(Context& c, NodeId list, PartId name = no_part);
constexpr NodeId close_span(Context& c, const Span& span, Quantity wanted, NodeId body,
                            Range source);
/// Its list without the member that it is at or, if `only_later`, the members after that.
constexpr NodeId rest_of(Context& c, const Span& span, bool only_later);
constexpr NodeId for_range(Context& c, const Part& part);
constexpr NodeId fold_over(Context& c, const Part& part);
constexpr NodeId membership(Context& c, NodeId value, NodeId list, Range source);

// possibilities.hpp and supposing.hpp

constexpr NodeId possibilities(Context& c, PartId id);
constexpr NodeId holding_possible(Context& c, const Part& clause, Person who);
constexpr NodeId supposing(Context& c, const Part& part);
/// A value that is told, or a claim after "whether".
constexpr NodeId told(Context& c, PartId id);

// verbatim.hpp

constexpr english::Key first_key(std::string_view words);
constexpr NodeId verbatim(Context& c, PartId id, NodeId read);

}  // namespace cheryl::detail::meaning
