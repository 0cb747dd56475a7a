// Whose view of the worlds matters at a step, and how they sort them.
#pragma once

#include <cheryl/render/picture/fate.hpp>
#include <cheryl/render/picture/measure.hpp>
#include <cheryl/support/order.hpp>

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
    for (Index agent = 0; moment == 0 && agent < script.agents.size(); ++agent) add(agent);
    for (const List<Index> steps = record.steps_at(moment); const Index place : steps) {
        const Script::Step& step = script.steps[place];
        for (Index agent = 0; agent < script.agents.size(); ++agent)
            if (record.script.informs(step, agent)) add(agent);
        if (step.traits().gives_news && !argument::is_secret(step)) continue;
        for (Index agent = 0; argument::is_change(step) && agent < script.agents.size(); ++agent)
            add(agent);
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

/// An agent cannot tell apart the worlds at two places in a list or, if one falls, could not.
struct Likeness {
    Index one = 0;
    Index other = 0;
    Index agent = 0;
    Index rank = 0;  // how many agents before this one confuse the same two
};

/// All of them among some worlds that are at stake, a pair at a time.
constexpr List<Likeness> likenesses(const Record& record, Index moment, Worlds worlds) {
    const Index agents = record.script.agents.size();
    List<const Index*> views;
    for (Index agent = 0; agent < agents; ++agent)
        views.push(record.cells_of(agent, viewed_at(record, moment)));
    // A step may both rule worlds out and let someone tell apart those that stay.
    const auto is_parted = [&](Index agent, Index one, Index other) {
        const Index* const after = record.cells_of(agent, moment);
        return after != views[agent] && record.open(moment).contains(one) &&
               record.open(moment).contains(other) && after[one] != after[other];
    };
    const Index* const* const seen = views.begin();
    const Index* const at = worlds.begin();
    List<Likeness> found;
    for (Index i = 0, size = worlds.size(); i < size; ++i)
        for (Index j = i + 1; j < size; ++j)
            for (Index agent = 0, rank = 0; agent < agents; ++agent)
                if (seen[agent][at[i]] == seen[agent][at[j]] && !is_parted(agent, at[i], at[j]))
                    found.push({i, j, agent, rank++});
    return found;
}

/// The clues whose values alone sort an agent's worlds. None, if they have been told other things.
constexpr List<Index> sorting_clues(const Record& record, Index agent, Index moment) {
    const Script& script = record.script;
    for (const Script::Telling& it : script.tellings)
        if (it.agent == agent && it.condition != absent) return {};
    List<Index> clues = script.starting_clues(agent);
    for (Index earlier = 1; earlier <= moment; ++earlier) {
        if (!record.is_told(agent, earlier)) continue;
        if (record.may_differ(absent, 0, earlier)) return {};
        for (const List<Index> steps = record.steps_at(earlier); const Index place : steps) {
            const Script::Step& step = script.steps[place];
            const bool answers = step.traits().is_revelation() && script.is_ever_a_liar(step.agent);
            if (!script.informs(step, agent) && !answers) continue;
            if (argument::is_secret(step)) return {};
            const Index clue =
                argument::is_learning(step) ? step.clue : script.claims[step.claim].clue;
            if (clue == absent) return {};
            if (!clues.contains(clue)) clues.push(clue);
        }
    }
    return clues;
}

/// Worlds in groups that look alike to someone.
struct Sorting {
    List<Index> worlds;
    List<Range> groups;  // of `worlds`

    constexpr Sorting() = default;

    /// In table order. With no cells, all are one group.
    constexpr Sorting(Worlds all, const Index* cells) {
        List<Index> taken;
        for (Index i = 0; i < all.size(); ++i) {
            const Index cell = cells == nullptr ? 0 : cells[all[i]];
            if (taken.contains(cell)) continue;
            taken.push(cell);
            const Index begin = worlds.size();
            for (const Index* world = all.begin() + i; world != all.end(); ++world)
                if (cells == nullptr || cells[*world] == cell) worlds.push(*world);
            groups.push({begin, worlds.size()});
        }
    }

    /// Puts the groups in the order of some clues' values, where they have one.
    constexpr void order_by(const Words& words, const List<Index>& clues) {
        const auto before = [&](Range one, Range other) {
            for (const Index clue : clues) {
                if (words.before(clue, worlds[other.begin], worlds[one.begin])) return false;
                if (words.before(clue, worlds[one.begin], worlds[other.begin])) return true;
            }
            return false;
        };
        List<Range> ordered;
        for (const Range group : groups) insert_in_order(ordered, group, before);
        groups = std::move(ordered);
    }
};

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

/// Why worlds fall at a step: the groups that fall whole, each with the agent whose group it is.
struct Downfall {
    Sorting sorting;
    List<Index> owners;     // of each group
    bool is_whole = false;  // every world that falls is in a group

    constexpr Downfall(const Record& record, Index moment) {
        const List<Index> fallen = at_stake(record, moment).without(record.open(moment));
        if (fallen.empty()) return;
        List<Index> covered;
        for (const List<Index> agents = agents_at(record, moment); const Index agent : agents) {
            const Index* const cells = record.cells_of(agent, moment - 1);
            List<Index> standing;
            for (const Index world : record.open(moment)) standing.push(cells[world]);
            Sorting own{Worlds{fallen}, cells};
            own.order_by(record.words, sorting_clues(record, agent, moment - 1));
            for (const Range group : own.groups)
                if (!standing.contains(cells[own.worlds[group.begin]]))
                    add(agent, own.worlds.begin() + group.begin, group.size(), covered);
        }
        is_whole = covered.size() == fallen.size();
    }

private:
    /// A group is left out if earlier ones have all its worlds.
    constexpr void add(Index agent, const Index* worlds, Index size, List<Index>& covered) {
        const Index earlier = covered.size();
        for (Index i = 0; i < size; ++i)
            if (!covered.contains(worlds[i])) covered.push(worlds[i]);
        if (covered.size() == earlier) return;
        sorting.groups.push({sorting.worlds.size(), sorting.worlds.size() + size});
        sorting.worlds.append(worlds, size);
        owners.push(agent);
    }
};

}  // namespace cheryl::detail::render
