// The state of writing a plain form out: each "everyone" for each person, each range for each
// number.
#pragma once

#include <cheryl/meaning/plain.hpp>

#include <cstdint>

namespace cheryl::detail::meaning {

// A crowd's members have no names. These stand for one of them, and for all who have a value.
inline constexpr Person a_member = Person{1} << 40;
inline constexpr Person those_with = Person{1} << 41;
/// What a variable is bound to while its owner is spoken of in general, as "it".
inline constexpr Person any_one = those_with;

/// What a variable stands for: a person, or a member of a list.
struct Binding {
    Person variable = no_one;
    Number value = 0;      // the person, or a member's place among those that are written out
    Index item = absent;   // a member, as an expression
    Index place = absent;  // and its place, as one. A member that is known by its value has none
    Range name{};
};

/// One of the claims that a node counts, and what is bound for it.
struct Instance {
    NodeId claim = none;
    Binding binding{};
    Index weight = absent;  // an expression for how often it counts, unless that is always once
    Range weight_name{};
};

struct Expansion {
    PlainForm& plain;
    Recipe& recipe = plain.recipe;

    // Who is who
    Person speaker = no_one;
    Person hearer = no_one;
    Person member = no_one;  // of a crowd: the one whose value is in the world
    Person members_told_apart = 0;
    List<Binding> bindings{};

    // Where in the dialogue this is
    Range line{};
    std::uint64_t rounds = 1;  // how often the line runs
    bool has_last_step = false;
    ClaimKind tense = ClaimKind::fact;          // which stands for the present
    ClaimKind measure_tense = ClaimKind::fact;  // of a value, which is left to the measures in it
    Index guard = absent;      // a claim: where it is false, the measures in a value are not needed
    Index moment = absent;     // the `together` of the line above
    Index condition = absent;  // a claim: that of every `If` that the line is under
    Range heading{};           // the innermost, if it is a line of its own
    bool reads_past = false;   // in a value: a field that changes is as it was, at `tense`

    // What has been made

    /// For each node that means the same everywhere: 1 more than its expression, or 0 as yet.
    List<Index> exprs = List<Index>(plain.nodes.size());
    List<Index> clues{};               // for each field, and then each expression
    List<Index> measures{};            // of the reading that is being made
    std::uint64_t spent = 0;           // of `limit::claims`
    std::uint64_t condition_cost = 0;  // what `condition` spends, for each step under it
    Index sights = 0;                  // of clues that can change
};

constexpr Binding binding_of(Expansion& x, Person variable, Range source) {
    for (Index i = x.bindings.size(); i-- > 0;)
        if (x.bindings[i].variable == variable) return x.bindings[i];
    x.plain.fail(source, "it is unclear who is meant by {this}; use a name");
    return {variable, no_one, 0, 0};
}

/// The name that a pronoun stands for now.
constexpr Number meant_by(Expansion& x, Person who, Range source) {
    if (who >= 0 || who == no_one) return who;
    if (who == the_speaker) return x.speaker;
    if (who == the_hearer) return x.plain.hearer_of(x.speaker, x.hearer);
    return binding_of(x, who, source).value;
}

/// A member of the crowd who is not known to be any that has been spoken of.
constexpr Person another_member(Expansion& x) { return a_member + ++x.members_told_apart; }

constexpr Range stored(Expansion& x, const String& words) { return x.recipe.store(words.view()); }

/// Joins some parts in a tree of little depth.
constexpr Index balanced(const List<Index>& parts, Range some, const auto& join) {
    if (some.size() == 1) return parts[some.begin];
    const Index middle = some.begin + (some.size() + 1) / 2;
    const Index left = balanced(parts, {some.begin, middle}, join);
    return join(left, balanced(parts, {middle, some.end}, join));
}

}  // namespace cheryl::detail::meaning
