// Whom a rule about lying applies to, and the puzzles that can have no such thing.
#pragma once

#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

/// Whether someone has each thing that a node calls the speaker's.
constexpr bool has_things_in(const PlainForm& plain, NodeId id, Person who) {
    if (!exists(id) || !plain[id].has_me) return true;
    const Node& it = plain[id];
    if (it.is(NodeKind::thing)) return exists(plain.possession(who, it.noun));
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (!has_things_in(plain, plain.parts[i], who)) return false;
    return has_things_in(plain, it.left, who) && has_things_in(plain, it.right, who);
}

constexpr List<Person> people_with(const PlainForm& plain, const Habit& habit) {
    List<Person> people = plain.people(habit.who);
    if (habit.everyone)
        for (const Person who : plain.agents)
            if (has_things_in(plain, habit.node, who)) people.push(who);
    return people;
}

/// Whether some rule says that one of these people lies, or may.
constexpr bool has_a_liar(const PlainForm& plain, Range group) {
    for (const Habit& it : plain.habits)
        if (script::is_untruthful(it.kind))
            for (Index i = group.begin; i < group.end; ++i)
                if (people_with(plain, it).contains(plain.groups[i])) return true;
    return false;
}

/// For lying, secrets, change and belief.
constexpr void need_listed_worlds(PlainForm& plain, Range source) {
    if (plain.is_crowd())
        plain.fail(
            source,
            "a crowd cannot have {this}: its members stay alike only while all that happens is "
            "public and true, and changes nothing; name the agents");
    if (exists(plain.search))
        plain.fail(source,
                   "a search cannot have {this}: it finds the worlds that matter by clues that are "
                   "always given and never change, and by speeches that are true; give the numbers "
                   "upper bounds");
}

}  // namespace cheryl::detail::meaning
