// The rules of expansion that others call.
#pragma once

#include <cheryl/meaning/expand/expansion.hpp>
#include <cheryl/meaning/names.hpp>
#include <cheryl/meaning/spellings.hpp>
#include <cheryl/recipe/build.hpp>
#include <cheryl/recipe/describe.hpp>
#include <cheryl/recipe/intervals.hpp>

namespace cheryl::detail::meaning {

using script::Script;

// values.hpp: expressions

constexpr Index expr(Expansion& x, NodeId id);
/// The same, but a claim about knowledge is taken apart, and is not made a measure as a whole.
constexpr Index unfolded_expr(Expansion& x, NodeId id);
/// `empty` is the value of no parts.
constexpr Index fold_exprs(Recipe& recipe, ExprKind kind, const List<Index>& parts, Number empty,
                           Type type, Range source = {});
constexpr Index sum_expr(Recipe& recipe, const List<Index>& terms);
/// A word becomes the number that it spells.
constexpr Index number_expr(Recipe& recipe, Index it);
constexpr Index instance_expr(Expansion& x, const Node& node, const Instance& it);

// crowds.hpp: tallies

constexpr Index value_tallied_by(const PlainForm& plain, Index tally);
constexpr Index member_has(Expansion& x, Index tally);
/// How many have the value that a field tallies, leaving out someone, or `no_one`.
constexpr Index tally_but(Expansion& x, Index tally, Person except, Range source);
constexpr Index tally_expr(Expansion& x, const Node& node);
/// For "all", a crowd counts the exceptions, and so wants none.
constexpr Quantity wanted_of_crowd(const Node& node);
constexpr Index headcount_expr(Expansion& x, const Node& node);
constexpr Index headcount_claim(Expansion& x, const Node& node);

// lists.hpp: the members of a list

/// Whether a list has the same items in every world, so that they can be written out.
constexpr bool is_fixed(const PlainForm& plain, NodeId list);
/// Whether it is of the things of a crowd, which can only be counted.
constexpr bool is_of_crowd(const PlainForm& plain, NodeId list);
/// The items of a list, whether or not they have members in turn; or a single value.
constexpr void item_exprs(Expansion& x, NodeId id, List<Index>& out);
/// Whose things a list has.
constexpr List<Person> owners_in(Expansion& x, const Node& things);
constexpr Index size_expr(Expansion& x, NodeId list);
constexpr Index member_expr(Expansion& x, NodeId list, Index place);
constexpr Index fold_expr(Expansion& x, const Node& node);

// instances.hpp: what a count goes through

constexpr List<Instance> instances(Expansion& x, const Node& node);
/// One for each value that a member could have, weighed by how many have it.
constexpr List<Instance> instances_by_value(Expansion& x, NodeId list, const Node& variable);

// names.hpp, knowledge_names.hpp and clues.hpp: words for values and claims

constexpr void spell(Expansion& x, String& out, NodeId id);
constexpr void spell_part(Expansion& x, String& out, NodeId id);
constexpr void spell_operand(Expansion& x, String& out, NodeId id, Hold needed);
/// " from 1 to 9".
constexpr void spell_ends(Expansion& x, String& out, const Node& numbers);
constexpr void spell_person(Expansion& x, String& out, Person who);
constexpr void spell_thing(Expansion& x, String& out, Person owner, Index noun);
constexpr void spell_instance(Expansion& x, String& out, const Node& count, const Instance& it,
                              bool is_part);
constexpr void spell_knower(Expansion& x, String& out, Person who, Range source);
constexpr void spell_knowledge(Expansion& x, String& out, const Node& it);
constexpr Range name_of(Expansion& x, NodeId id);
constexpr void item_names(Expansion& x, NodeId id, List<Range>& out);
constexpr Index clue(Expansion& x, Index made, NodeId id = none);
/// The clue that an expression is already, or `absent`.
constexpr Index& clue_for(Expansion& x, Index made);
/// The clue for an expression, which gets this name if it is new.
constexpr Index clue_called(Expansion& x, Index made, Range name);
constexpr List<Index> clues_of(Expansion& x, NodeId id);

// claims.hpp, readings.hpp, steps.hpp and teller.hpp: the script

/// Absent, where there is no such node.
constexpr Index script_claim(Expansion& x, NodeId id);
/// Counts claims against their limit, once for each time that the line runs.
constexpr void spend(Expansion& x, Index count);
constexpr Index add_claim(Expansion& x, const Script::Claim& it);
constexpr Index join(Expansion& x, ClaimKind kind, Index left, Index right = absent);
constexpr Index count_of(Expansion& x, const List<Index>& parts, Index least, Index most);
constexpr Index agent_of(Expansion& x, Person who, Range source);
constexpr Index instance_claim(Expansion& x, const Node& node, const Instance& it);
/// Makes a claim a measure of the reading that is being made, and gives the expression for it.
constexpr Index measure_expr(Expansion& x, Index claim, Type type);
/// The same for a claim about knowledge, or for a number of possibilities.
constexpr Index measure_of(Expansion& x, NodeId id);
/// An expression that is needed only where a claim holds, if one is given.
constexpr Index guarded_expr(Expansion& x, NodeId id, Index claim);
constexpr Index presence_claim(Expansion& x, const Instance& it);
constexpr Index possibilities_claim(Expansion& x, const Node& node);
constexpr void check_tense(Expansion& x, const Node& past);
constexpr Index reading_claim(Expansion& x, NodeId id);

/// One thing that can be told or known: a clue, or else a claim.
struct News {
    Index clue = absent;
    Index claim = absent;
};

/// Each value of a list, each who may fit a "who", or just one value.
constexpr void add_news(Expansion& x, NodeId id, List<News>& out);
constexpr Index supposing_claim(Expansion& x, const Node& node);
/// Of the supposed steps from `first_step` on.
constexpr void check_teller(Expansion& x, const Node& node, Index first_step);

/// Whether a list of the rest has the members before the one that it leaves out, as well as after.
constexpr bool keeps_earlier(const Node& rest) { return rest.value == 0; }

/// Makes the items from `begin` on into those of a list of the rest.
template <class Item>
constexpr void leave_out_bound(Expansion& x, const Node& rest, Index begin, List<Item>& items) {
    const Index place = begin + static_cast<Index>(meant_by(x, rest.who, rest.source));
    Index kept = begin;
    for (Index i = begin; i < items.size(); ++i)
        if (i > place || (i < place && keeps_earlier(rest))) items[kept++] = items[i];
    items.shrink_to(kept);
}

}  // namespace cheryl::detail::meaning
