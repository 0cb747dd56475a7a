// A claim as it would be after a step that does not happen.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId told(Context& c, PartId id) {
    if (!c[id].is(Form::knowing)) {
        const NodeId read = resolve(c, id);
        need_value(c.plain, read, true);
        return read;
    }
    const NodeId read = claim(c, c[id].left);
    return doubt_choice(c, c[id].left, read, value_in_choice(c, read));
}

constexpr StepKind kind_of(const Part& step) {
    switch (static_cast<LineKind>(step.value)) {
        case LineKind::telling: return StepKind::learns;
        case LineKind::speech: return StepKind::says;
        case LineKind::revelation: return StepKind::reveals;
        default: return StepKind::announce;
    }
}

constexpr bool is_no_agent(const Context& c, Person who) {
    return c.named(who) >= 0 && c.plain.entry(c.named(who)).agent == absent;
}

/// Fills in who takes a supposed step, and makes them the subject of what is in it.
constexpr void set_people(Context& c, PartId id, Node& node) {
    const Part& people = c[id];
    if (people.is(Form::people)) {
        const Group all = group(c, id, people);
        if (all.except != no_one) c.plain.fail(people.source, "name those who are meant by {this}");
        if (people.has(with::disjunction))
            c.plain.fail(people.source,
                         "{this} could mean each or either; suppose one step at a time");
        node.group = c.plain.store(all.members);
        node.who = c.scope.each = bound(c.plain.binders++);
        c.scope.among = all.members.size();
    } else {
        node.who = person(c, id);
        c.scope.each = no_one;
        c.scope.among = 1;
    }
    c.scope.they = node.who;
    c.scope.subjects = 1;
    c.scope.supposed = no_one;
    c.scope.first_clause = c.so_far.clauses.size();
}

/// The step of a supposing, with no outcome yet.
constexpr Node supposed_step(Context& c, const Part& step) {
    Node node{NodeKind::supposing};
    StepKind kind = kind_of(step);
    const StepTraits traits = script::traits_of(kind);
    node.in_full = !step.has(with::whether);
    const Scope outer = c.scope;
    if (exists(step.left)) {
        const Person teller = exists(c[step.left].next) ? person(c, c[step.left].next) : no_one;
        if (teller != no_one && !is_no_agent(c, teller)) node.except = teller;
        set_people(c, step.left, node);
        if (teller >= 0) c.scope.they = teller;  // "if Ann told Ben her number"
    }
    c.scope.supposing = c.before.has_last_step;
    c.scope.unasserted = c.scope.questioned = true;
    if (traits.asserts) {
        node.right = claim(c, step.right);
    } else {
        List<NodeId> clues;
        for (PartId id = step.right; exists(id); id = c[id].next) clues.push(told(c, id));
        node.right = tuple(c.plain, clues, step.source);
    }
    c.scope = outer;
    if (traits.is_speech && is_no_agent(c, node.who)) {
        kind = StepKind::announce;
        node.who = no_one;
    }
    node.value = static_cast<Number>(kind);
    return node;
}

constexpr NodeId supposing(Context& c, const Part& part) {
    const Index clauses = c.so_far.clauses.size();
    Node node = supposed_step(c, c[part.left]);
    c.so_far.clauses.shrink_to(clauses);
    const Scope outer = c.scope;
    const bool had_last_step = c.before.has_last_step;
    c.before.has_last_step = true;
    if (node.who >= 0) c.scope.supposed = node.who;
    c.scope.subjects_outside = outer.subjects;
    c.scope.supposing = c.scope.unasserted = true;
    c.scope.supposes_sight = outer.supposes_sight || c[part.left].has(with::sight);
    c.scope.past = false;
    node.left = claim(c, part.right);
    c.before.has_last_step = had_last_step;
    c.scope = outer;
    c.so_far.clauses.shrink_to(clauses);  // they are not about now
    node.source = part.source;
    return add(c.plain, node);
}

}  // namespace cheryl::detail::meaning
