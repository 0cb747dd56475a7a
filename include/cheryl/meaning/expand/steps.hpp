// From the plain form's statements to a script's steps.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <utility>

namespace cheryl::detail::meaning {

constexpr Index add_step(Expansion& x, Script::Step step) {
    step.source = x.line;
    step.end = x.recipe.steps.size() + 1;
    return x.recipe.steps.push(step);
}

/// A group of people, as agents in the script.
constexpr Range agents_in(Expansion& x, Range group) {
    List<Index> agents;
    for (Index i = group.begin; i < group.end; ++i)
        agents.push(agent_of(x, x.plain.groups[i], x.line));
    spend(x, agents.size());
    return agents.empty() ? Range{} : x.recipe.enrol(agents);
}

/// What a member of a crowd sees. If the size is known, one value need not be counted.
constexpr List<Index> tally_of_others(Expansion& x) {
    List<Index> all;
    for (Index tally = x.plain.crowd_varies ? 0 : 1; tally < x.recipe.crowd; ++tally) {
        const String name = String::of(x.recipe.words(x.recipe.fields[tally].name));
        const Index many = add_field_value(x.recipe, tally);
        const Index own = member_has(x, tally);
        all.push(clue(x, add_operation(x.recipe, ExprKind::subtract, many, own, stored(x, name))));
        x.recipe.clues[all.back()].of_others = true;
    }
    return all;
}

/// To see all the things is to see the others' and one's own.
constexpr void add_tallies(Expansion& x, const Node& things, List<News>& out) {
    const Person except = meant_by(x, things.except, things.source);
    if (except != no_one && except != x.member) x.plain.fail(things.source, singles_out);
    for (const List<Index> tallies = tally_of_others(x); const Index it : tallies) out.push({it});
    if (except == no_one) out.push({clue(x, add_field_value(x.recipe, x.recipe.crowd))});
}

/// Whether those who head a line give what they know, and are not given a clue.
constexpr bool is_from_agent(const Statement& it) {
    return it.traits().drops_worlds || !it.hearers.empty();
}

/// Gives one piece of news: as a step, or as a clue that is held from the start.
constexpr void give(Expansion& x, const Statement& it, Index who, News news) {
    if (news.clue != absent) spend(x, 1);
    if (news.clue != absent && it.sees && x.recipe.can_change(news.clue)) ++x.sights;
    if (!it.is_step) {
        x.recipe.tellings.push({who, news.clue, it.sees, x.condition});
        return;
    }
    Script::Step step{it.kind, who, news.claim, news.clue};
    step.must_be_true = it.discloses;
    step.hearers = agents_in(x, it.hearers);
    if (is_from_agent(it)) {
        const ClaimKind knows =
            news.clue != absent ? ClaimKind::knows_value : ClaimKind::knows_whether;
        step.claim = add_claim(x, {knows, who, news.clue, news.claim});
        step.clue = absent;
    }
    add_step(x, step);
}

/// One agent's part in a line that tells or reveals, or in which they are told.
constexpr void tell(Expansion& x, const Statement& it, Index who) {
    const bool reveals = is_from_agent(it);
    if (x.plain.is_crowd() && reveals)
        return x.plain.fail(it.source,
                            "{this} would single out each member of the crowd, which can only say "
                            "one thing all at once, as in \"Everyone: I don't know {my value}\"");
    const Range parts = x.plain[it.node].parts;
    const Index first_step = x.recipe.steps.size();
    if (parts.empty() && it.is_step) add_step(x, {it.kind, who});
    for (Index i = parts.begin; i < parts.end && x.plain.ok(); ++i) {
        const NodeId id = x.plain.parts[i];
        const Node& node = x.plain[id];
        List<News> all;
        if (reveals && node.is(Type::truth))
            all.push({absent, script_claim(x, id)});
        else if (x.plain.is_crowd() && node.is(NodeKind::things))
            add_tallies(x, node, all);
        else
            add_news(x, id, all);
        for (const News& news : all) give(x, it, who, news);
    }
    for (Index i = first_step; i < x.recipe.steps.size(); ++i) x.recipe.steps[i].sees = it.sees;
}

/// One person's part in a supposed step.
constexpr void suppose_step(Expansion& x, const Node& node, Person who) {
    x.bindings.push({node.who, who});
    const Index agent = agent_of(x, node.who, node.source);
    if (node.traits().is_speech)
        add_step(x, {StepKind::says, agent, script_claim(x, node.right)});
    else
        tell(x,
             {.kind = node.step(),
              .source = node.source,
              .node = node.right,
              .discloses = node.in_full},
             agent);
    x.bindings.shrink_to(x.bindings.size() - 1);
}

/// Inside it, the past begins afresh.
constexpr Index supposing_claim(Expansion& x, const Node& node) {
    const Index first = x.recipe.steps.size();
    // A crowd's step is taken by any member, and so cannot speak of the one that this claim does.
    const Person member = std::exchange(x.member, another_member(x));
    if (node.traits().is_narration())
        add_step(x, {StepKind::announce, absent, script_claim(x, node.right)});
    else if (node.group.empty())
        suppose_step(x, node, meant_by(x, node.who, node.source));
    for (Index i = node.group.begin; i < node.group.end; ++i)
        suppose_step(x, node,
                     x.plain.is_crowd() ? x.member : meant_by(x, x.plain.groups[i], node.source));
    x.member = member;
    if (node.except != no_one) check_teller(x, node, first);
    Script::Claim it{.kind = ClaimKind::supposing, .steps = x.recipe.suppose(first)};

    const ClaimKind tense = std::exchange(x.tense, ClaimKind::fact);
    const bool had_last_step = std::exchange(x.has_last_step, true);
    it.left = script_claim(x, node.left);
    x.tense = tense;
    x.has_last_step = had_last_step;
    return add_claim(x, it);
}

}  // namespace cheryl::detail::meaning
