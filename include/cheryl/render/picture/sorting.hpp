// Worlds in the groups that an agent sees, and the groups that fall whole.
#pragma once

#include <cheryl/render/picture/views.hpp>
#include <cheryl/support/order.hpp>

#include <utility>

namespace cheryl::detail::render {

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
