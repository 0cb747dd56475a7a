// Whose view of the worlds matters at a step.
#pragma once

#include <cheryl/render/picture/fate.hpp>
#include <cheryl/render/picture/measure.hpp>

namespace cheryl::detail::render {

/// Adds those whose knowledge a claim is about, unless they are there.
constexpr void add_agents_of(const Script& script, Index claim, List<Index>& agents) {
    static_cast<void>(script.any_part(claim, [&](const Script::Claim& it) {
        if (it.agent != absent && !agents.contains(it.agent)) agents.push(it.agent);
        return false;  // so that it goes on
    }));
}

/// "Ann and Ben", or after the first few, "and 7 more".
constexpr String names_of(const Script& script, const List<Index>& agents) {
    constexpr Index most = 3;
    const Index parts = smaller(agents.size(), most + 1);
    String names;
    for (Index i = 0; i < agents.size() && i < most; ++i)
        names << separator(i, parts) << fitted(name_within(script, agents[i]).view(), 120);
    if (agents.size() > most) names << " and " << agents.size() - most << " more";
    return names;
}

/// An agent's name in so many pixels or, for `absent`, "The group".
constexpr String agent_or_group(const Script& script, Index agent, Index room) {
    if (agent == absent) return String::of("The group");
    return fitted(script.name(agent), room);
}

constexpr String groups_left_out(const Script& script, const List<Index>& agents) {
    return String::of("Left out here: the groups of ", names_of(script, agents), '.');
}

/// Those who speak at a step, are spoken of, or are told something. At the start, and at a
/// change, everyone.
constexpr List<Index> agents_at(const Record& record, Index moment) {
    const Script& script = record.script;
    List<Index> agents;
    const auto add = [&](Index agent) {
        if (agent != absent && !agents.contains(agent)) agents.push(agent);
    };
    const auto add_everyone = [&] {
        for (Index agent = 0; agent < script.agents.size(); ++agent) add(agent);
    };
    if (moment == 0) add_everyone();
    for (const List<Index> steps = record.steps_at(moment); const Index place : steps) {
        const Script::Step& step = script.steps[place];
        for (Index agent = 0; agent < script.agents.size(); ++agent)
            if (script.informs(step, agent)) add(agent);
        if (step.traits().gives_news && !argument::is_secret(step)) continue;
        if (argument::is_change(step)) add_everyone();
        add(step.agent);
        add_agents_of(script, step.claim, agents);
    }
    return agents;
}

/// The moment whose views explain a step. Worlds fall because of what was known before it; where
/// none falls, the news is what is known after it.
constexpr Index viewed_at(const Record& record, Index moment) {
    return count_of(record, Fate::falling, moment) > 0 ? moment - 1 : moment;
}

/// Whether two agents have one view. Those who share what they know may come to, by different ways.
constexpr bool see_alike(const Record& record, Index agent, Index other, Index moment) {
    const Index* const one = record.cells_of(agent, moment);
    const Index* const two = record.cells_of(other, moment);
    if (one == two || !argument::has_secrets(record.script)) return one == two;
    const Worlds worlds = record.open(moment);
    for (Index i = 0; i < worlds.size(); ++i)
        for (Index j = 0; j < i; ++j)
            if ((one[worlds[i]] == one[worlds[j]]) != (two[worlds[i]] == two[worlds[j]]))
                return false;
    return true;
}

}  // namespace cheryl::detail::render
