// Who gains what from a private step, and who does not notice it.
#pragma once

#include <cheryl/argument/budget.hpp>
#include <cheryl/argument/events.hpp>
#include <cheryl/argument/held.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

/// Finds a world that `matters(world)`, and a look-alike such that `differ(world, other)`. Of each
/// cell it tries only the first that matters. The lapse has no agent if there is none.
constexpr Lapse lapse_of(const Record& record, Index agent, Index moment, const auto& matters,
                         const auto& differ) {
    const Index* const cells = record.cells_of(agent, moment);
    List<Index> firsts(table::longest_column(record.table_size()));  // each plus 1, or 0
    for (const Index world : record.open(moment))
        if (firsts[cells[world]] == 0 && matters(world)) firsts[cells[world]] = world + 1;
    for (const Index other : record.open(moment))
        if (const Index first = firsts[cells[other]]; first != 0 && differ(first - 1, other))
            return {agent, first - 1, other};
    return {};
}

/// The work of looking at every world, for every agent.
constexpr std::uint64_t work_for_all_agents(const Record& record) {
    constexpr std::uint64_t work_for_each = 60;
    return work_for_each * record.table_size() * (record.script.agents.size() + 1);
}

/// Where the condition of a move held, and who can tell whether it did.
constexpr Conditional conditional_at(const Record& record, Index moment,
                                     const Program::Move& move) {
    const Script& script = record.script;
    const auto is_taken = [&](Index world) { return record.holds(move.condition, world); };
    List<Index> taken;
    for (const Index world : record.open(moment))
        if (is_taken(world)) taken.push(world);
    Conditional it{moment, script.steps[move.step].condition, true, Some::of(Worlds{taken}),
                   record.open(moment).size()};
    for (const List<Index> steps = record.steps_at(moment); const Index step : steps)
        it.is_sole = it.is_sole && script.steps[step].condition == it.claim;
    for (Index agent = 0; agent < script.agents.size(); ++agent) {
        const Lapse lapse =
            lapse_of(record, agent, moment, is_taken,
                     [&](Index /*world*/, Index other) { return !is_taken(other); });
        if (lapse.agent == absent)
            it.aware.push(agent);
        else
            it.lapses.push(lapse);
    }
    return it;
}

/// Who is left out of what is told or shared at a moment. It has no agents if nothing is.
constexpr Excluded excluded_at(const Record& record, Index moment) {
    List<Index> tellers;
    for (const List<Index> steps = record.steps_at(moment); const Index step : steps)
        if (is_confidence(record.script.steps[step])) tellers.push(record.script.steps[step].agent);
    Excluded it{moment};
    if (tellers.empty()) return it;
    for (Index agent = 0; agent < record.script.agents.size(); ++agent)
        if (!record.is_told(agent, moment) && !tellers.contains(agent)) it.agents.push(agent);
    return it;
}

/// Whether an agent knows a field, in each of the worlds that are meant.
constexpr bool knows_field(const Record& record, Index agent, Index moment, Index field,
                           const auto& is_meant) {
    const auto differ = [&](Index world, Index other) {
        return !record.words.same_field(field, record.as_at(moment, world),
                                        record.as_at(moment, other));
    };
    return lapse_of(record, agent, moment, is_meant, differ).agent == absent;
}

/// The first move of a moment that gives an agent a secret, or null.
constexpr const Program::Move* secret_for(const Record& record, Index agent, Index moment) {
    const Program& program = record.trace().program;
    const Range moves = program.moments[moment].moves;
    for (Index i = moves.begin; i < moves.end; ++i)
        if (is_secret(program.step_of(i)) && program.informs(program.step_of(i), agent))
            return &program.moves[i];
    return nullptr;
}

/// The fields that an agent knows wherever a move is taken, and did not know in all those worlds.
constexpr List<Index> fields_learned(const Record& record, Index agent, Index moment,
                                     const Program::Move& move, Budget& budget) {
    constexpr std::uint64_t work_for_each = 300;
    const Index count = named_fields(record.words);
    const auto is_meant = [&](Index world) {
        return record.open(moment).contains(world) && record.holds(move.condition, world);
    };
    List<Index> fields;
    if (!budget.try_spend(work_for_each * count * record.table_size())) return fields;
    for (Index field = 0; field < count; ++field)
        if (knows_field(record, agent, moment, field, is_meant) &&
            !knows_field(record, agent, moment - 1, field, is_meant))
            fields.push(field);
    return fields;
}

}  // namespace cheryl::detail::argument
