// What a step does to the values of fields, and who does not see it.
#pragma once

#include <cheryl/argument/secrets.hpp>

namespace cheryl::detail::argument {

/// The variables that some step of a moment assigns, by their places.
constexpr List<Index> assigned_at(const Record& record, Index moment) {
    List<Index> variables;
    for (const List<Index> steps = record.steps_at(moment); const Index number : steps)
        if (const Script::Step& step = record.script.steps[number];
            is_change(step) && !variables.contains(step.variable))
            variables.push(step.variable);
    return variables;
}

/// One variable, across one moment.
struct Assignment {
    const Record& record;
    Index variable;
    Index moment;

    /// In the agents' worlds or, if one is given, in that alone.
    [[nodiscard]] constexpr Became became(Index only = absent) const {
        Became it{moment, record.script.clue_of_variable(variable), only};
        if (only != absent) {
            add(it, only);
        } else {
            for (const Index world : record.open(moment)) add(it, world);
        }
        const auto matters = [&](Index world) {
            return (only == absent || world == only) && record.is_changed(variable, moment, world);
        };
        const auto differ = [&](Index world, Index other) {
            return record.differ(variable, moment, world, other);
        };
        for (Index agent = 0; agent < record.script.agents.size(); ++agent)
            if (const Lapse lapse = lapse_of(record, agent, moment, matters, differ);
                lapse.agent != absent)
                it.lapses.push(lapse);
        return it;
    }

private:
    /// Counts a world, and files it with those that have its values before and after.
    constexpr void add(Became& it, Index world) const {
        constexpr Index most_ways = 4;
        ++it.count;
        if (!record.is_changed(variable, moment, world)) return;
        ++it.changed;
        Index way = 0;
        while (way < it.ways.size() &&
               (record.differ(variable, moment - 1, world, it.ways[way].first[0]) ||
                record.differ(variable, moment, world, it.ways[way].first[0])))
            ++way;
        if (way == most_ways) return;
        if (way == it.ways.size()) it.ways.push({});
        if (it.ways[way].count++ < most_named) it.ways[way].first.push(world);
    }
};

}  // namespace cheryl::detail::argument
