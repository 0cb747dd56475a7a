// The lines that say who lies, and who assumes what.
#pragma once

#include <cheryl/meaning/lines/steps.hpp>

namespace cheryl::detail::meaning {

/// Adds one more condition, if there is one, to any that a habit has.
constexpr void add_condition(Context& c, PartId condition, Habit& habit) {
    if (!exists(condition)) return;
    speak_of_each(c, habit.everyone ? c.plain.agents.size() : habit.who.size());
    const NodeId fact = claim(c, condition);
    need_plain(c.plain, fact);
    habit.node = and_also(c.plain, habit.node, fact, habit.source);
}

constexpr Habit habit_of(Context& c, const Part& rule) {
    const Part& subject = c[rule.left];
    const Part& people = c[subject.left];
    Habit it{static_cast<HabitKind>(rule.value), rule.source};
    const bool has_condition = exists(c.line->condition) || exists(subject.right);
    if (it.kind == HabitKind::assumes && has_condition)
        c.plain.fail(rule.source,
                     "what someone assumes is the same in every world; name them, and put any "
                     "condition after 'that'");
    if (people.has(with::otherwise)) {
        if (it.kind != HabitKind::tells_truth || has_condition || exists(rule.right))
            c.plain.fail(
                subject.source,
                "it is unclear whom {this} leaves out; write 'everyone other than', or name them");
        return it;
    }
    it.everyone = people.is(Who::everyone) && !exists(people.right);
    if (it.everyone && c.plain.agents.empty())
        c.plain.fail(subject.source, "{this} is nobody: no agent has been told anything");
    if (people.has(with::disjunction))
        c.plain.fail(people.source,
                     "{this} does not say who; for a rule that depends on the world, write "
                     "'{agent} lies if {fact}'");
    c.scope = {};
    if (!it.everyone) it.who = c.plain.store(group(c, subject.left, subject).members);
    add_condition(c, subject.right, it);
    add_condition(c, c.line->condition, it);
    add_condition(c, rule.right, it);
    if (it.everyone || !people.is(Who::everyone)) return it;
    List<Person> owners;  // of "everyone other than Ann"
    for (const List<Person> all = c.plain.people(it.who); const Person who : all)
        if (has_things_in(c.plain, it.node, who)) owners.push(who);
    if (owners.empty()) c.plain.fail(subject.source, "{this} is nobody");
    it.who = c.plain.store(owners);
    return it;
}

constexpr void rules(Context& c, Declaration& it) {
    need_listed_worlds(c.plain, it.source);
    const Index first = c.plain.habits.size();
    for (PartId id = c.line->body; exists(id) && c.plain.ok(); id = c[id].next) {
        c.plain.habits.push(habit_of(c, c[id]));
        if (c.plain.habits.back().kind != HabitKind::assumes) c.plain.glossary.has_liars = true;
    }
    it.items = {first, c.plain.habits.size()};
}

}  // namespace cheryl::detail::meaning
