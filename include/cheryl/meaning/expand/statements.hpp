// Goes through the statements, and the rules that stand before them.
#pragma once

#include <cheryl/meaning/expand/all.hpp>
#include <cheryl/meaning/habits.hpp>

#include <utility>

namespace cheryl::detail::meaning {

/// Where a rule has no condition, the fact that always holds.
constexpr Index condition_of(Expansion& x, const Habit& it) {
    if (exists(it.node)) return script_claim(x, it.node);
    const Index always =
        clue_called(x, add_constant(x.recipe, 1, Type::truth), x.recipe.store("the rule applies"));
    x.recipe.clues[always].ignores_world = true;
    return add_claim(x, {ClaimKind::fact, absent, always});
}

constexpr void expand_habits(Expansion& x) {
    List<Index> counts(x.plain.agents.size());
    for (const Habit& it : x.plain.habits) {
        x.line = it.source;
        need_listed_worlds(x.plain, it.source);
        for (const List<Person> people = people_with(x.plain, it); const Person who : people) {
            x.speaker = who;
            const Index agent = agent_of(x, who, it.source);
            if (!x.plain.ok()) return;
            if (++counts[agent] > limit::habits)
                x.plain.fail(it.source,
                             "more than the limit of {} rules and assumptions for one agent",
                             limit::habits);
            x.recipe.habits.push({it.kind, agent, condition_of(x, it), it.source});
        }
    }
}

/// One step for each of those who head a line, or else for nobody.
constexpr void expand_for_each(Expansion& x, const Statement& it) {
    const StepTraits traits = it.traits();
    if (it.who.empty()) add_step(x, {it.kind, absent, script_claim(x, it.node)});
    for (Index i = it.who.begin; i < it.who.end && x.plain.ok(); ++i) {
        x.speaker = x.plain.is_crowd() && !traits.is_narration() ? a_member : x.plain.groups[i];
        x.hearer = it.hearer;
        x.member = a_member;
        const Index who = traits.is_narration() ? absent : agent_of(x, the_speaker, it.source);
        if (traits.gives_news)
            tell(x, it, who);
        else
            add_step(x, {.kind = it.kind,
                         .agent = who,
                         .claim = script_claim(x, it.node),
                         .question = it.question});
    }
}

/// A group that shares is one step, however large it is.
constexpr void expand_sharing(Expansion& x, const Statement& it) {
    if (it.hearers.begin == it.who.begin) {
        add_step(x, {.kind = StepKind::shares, .hearers = agents_in(x, it.hearers)});
        return;
    }
    for (Index i = it.who.begin; i < it.who.end; ++i)
        add_step(x, {.kind = StepKind::shares,
                     .agent = agent_of(x, x.plain.groups[i], it.source),
                     .hearers = agents_in(x, it.hearers)});
}

constexpr void expand_change(Expansion& x, const Statement& it) {
    Recipe& recipe = x.recipe;
    const Index field = static_cast<Index>(x.plain[it.target].value);
    const Index own = clue_called(x, add_field_value(recipe, field), recipe.fields[field].name);
    Script::Step step{.kind = StepKind::becomes, .variable = recipe.variable_for(own)};
    if (!x.plain[it.node].plain) step.claim = script_claim(x, it.node);
    if (!x.plain.ok()) return;
    step.clue =
        step.claim != absent ? recipe.claims[step.claim].clue : clue(x, expr(x, it.node), it.node);
    for (Index i = x.moment; i < recipe.steps.size(); ++i)
        if (recipe.steps[i].variable == step.variable)
            x.plain.fail(
                it.source,
                "{} is changed twice in one step; give it one value, as in '(1 if {fact}, else 2)'",
                quoted(recipe.words(recipe.fields[field].name)));
    // All who see the field look again, and the rules about lying are held against one another.
    spend(x, x.sights + recipe.habits.size() + 1);
    add_step(x, step);
}

constexpr void expand_statements(Expansion& x, Range lines);

constexpr void expand_loop(Expansion& x, const Statement& it, Index line) {
    const Index loop = add_step(x, {it.kind, absent, script_claim(x, it.node), absent, it.times});
    const std::uint64_t outer = x.rounds;
    if (it.times > 0) x.rounds *= it.times;
    expand_statements(x, {line + 1, it.end});
    x.rounds = outer;
    x.recipe.steps[loop].end = x.recipe.steps.size();
}

constexpr void expand_if(Expansion& x, const Statement& it, Index line) {
    need_listed_worlds(x.plain, it.source);
    const Index outer = x.condition;
    const Range heading = x.heading;
    const std::uint64_t cost = x.condition_cost;
    const std::uint64_t before = x.spent;
    const Index own = script_claim(x, it.node);
    x.condition = outer == absent ? own : join(x, ClaimKind::both, outer, own);
    x.condition_cost += x.spent - before;
    if (x.plain.statements[line + 1].source.begin != it.source.begin) x.heading = it.source;
    expand_statements(x, {line + 1, it.end});
    x.condition = outer;
    x.heading = heading;
    x.condition_cost = cost;
}

/// The condition is judged for each step that is under it.
constexpr void put_under_condition(Expansion& x, Index first) {
    for (Index i = first; i < x.recipe.steps.size(); ++i) {
        Script::Step& step = x.recipe.steps[i];
        if (step.condition != absent) continue;
        step.condition = x.condition;
        step.question = x.heading;
        x.spent += x.condition_cost;
    }
    spend(x, 0);  // to test the limit
}

/// Every line that makes a moment is a `together`, which a "Meanwhile" line goes on with.
constexpr void expand_statement(Expansion& x, const Statement& it, Index line) {
    const bool makes_moment =
        it.is_step && !it.is_conditional && !it.traits().is_loop && !it.traits().is_check;
    if (makes_moment && !it.meanwhile) x.moment = add_step(x, {StepKind::together});
    const Index first = x.recipe.steps.size();
    switch (it.kind) {
        case StepKind::repeat:
        case StepKind::until: expand_loop(x, it, line); break;
        case StepKind::together: expand_if(x, it, line); break;
        case StepKind::shares: expand_sharing(x, it); break;
        case StepKind::becomes: expand_change(x, it); break;
        case StepKind::says:
        case StepKind::announce:
        case StepKind::aside:
        case StepKind::check:
        case StepKind::reveals:
        case StepKind::learns:
        case StepKind::tells: expand_for_each(x, it);
    }
    if (it.is_conditional) put_under_condition(x, first);
    if (!makes_moment) return;
    x.recipe.steps[x.moment].end = x.recipe.steps.size();
    x.has_last_step = true;
}

constexpr void expand_statements(Expansion& x, Range lines) {
    for (Index i = lines.begin; i < lines.end && x.plain.ok(); i = x.plain.statements[i].end) {
        const Statement& it = x.plain.statements[i];
        x.line = it.source;
        x.speaker = x.hearer = x.member = no_one;
        expand_statement(x, it, i);
    }
}

/// Gives each clue a bit for each variable that it reads.
constexpr void note_variables(Recipe& recipe) {
    for (Index clue = 0; clue < recipe.clues.size(); ++clue) {
        const std::uint64_t read = recipe.fields_read(clue);
        std::uint64_t& variables = recipe.clues[clue].variables;
        variables = 0;
        for (Index i = 0; i < recipe.variables.size(); ++i)
            if ((read & recipe.fields_read(recipe.clue_of_variable(i))) != 0) variables |= bit(i);
    }
}

}  // namespace cheryl::detail::meaning
