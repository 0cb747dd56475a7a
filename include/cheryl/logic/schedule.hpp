// Which operations a run carries out, and how long it keeps each column.
#pragma once

#include <cheryl/logic/trace.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace cheryl::detail::logic {

/// Calls `use` with each column that an operation reads or writes.
void each_column_used(const Program& program, Index number, const auto& use) {
    const Op& op = program.ops[number];
    for (Index i = op.inputs().begin; i < op.inputs().end; ++i) use(program.inputs[i]);
    for (const Index column : {number, op.live, op.a, op.b})
        if (column != absent) use(column);
}

/// Where a liar speaks, the columns from which `Record::unsure_at` finds why no world is left.
inline std::vector<Index> columns_of_lies(const Program& program, Index moment) {
    const Range moves = program.moments[moment].moves;
    std::vector<Index> columns{program.moments[moment - 1].shown};
    bool has_liar = false;
    for (Index i = moves.begin; i < moves.end; ++i) {
        const Script::Step& step = program.step_of(i);
        if (!step.traits().drops_worlds) continue;
        has_liar = has_liar || program.is_liars_speech(step);
        const Index said = program.moves[i].judgement;
        const Program::Judgement& it = program.judgements[said];
        for (const Index part : {said, it.left, it.right, it.last_part}) {
            if (part == absent) continue;
            columns.push_back(program.judgements[part].truth.marks);
            columns.push_back(program.judgements[part].truth.cells);
        }
    }
    if (!has_liar) columns.clear();
    return columns;
}

/// The columns that must be there when a run is over.
inline std::vector<bool> columns_kept(const Program& program, Keep keep) {
    std::vector<bool> kept(program.ops.size(), keep == Keep::all);
    const Program::Moment& end = program.moments.back();
    kept[end.shown] = true;
    kept[program.answers_left] = true;
    for (Index i = end.state.halves.begin; i < end.state.halves.end; ++i)
        kept[program.inputs[i]] = true;
    if (program.habits.empty()) return kept;
    for (Index moment = 1; moment < program.moments.size(); ++moment)
        for (const Index column : columns_of_lies(program, moment))
            if (column != absent) kept[column] = true;
    return kept;
}

/// Calls `use` with each column that says how things stand at a moment.
void each_column_at(const Program& program, Index moment, const auto& use) {
    const Program::Moment& it = program.moments[moment];
    for (const Index list : {it.heard, it.shown, it.open}) use(list);
    for (Index agent = 0; agent < program.agents.size(); ++agent) use(program.view(moment, agent));
    for (Index i = it.state.halves.begin; i < it.state.halves.end; ++i) use(program.inputs[i]);
    for (Index i = it.state.watches.begin; i < it.state.watches.end; ++i)
        if (program.watches[i].blind != absent) use(program.watches[i].blind);
}

struct Schedule {
    std::vector<bool> runs;       // each operation
    std::vector<bool> is_needed;  // each column
    std::vector<Index> last_use;  // the operation after which a column can go, or `absent`

    /// An earlier run has carried out the first operations, and `is_held` says which of their
    /// columns it still has. Any other of those is made again, if it is needed.
    Schedule(const Program& program, std::vector<bool> kept, const std::vector<bool>& is_held = {})
        : runs(program.ops.size()),
          is_needed{std::move(kept)},
          last_use(program.ops.size(), absent) {
        for (Index i = program.ops.size(); i-- > 0;) {
            runs[i] = i < is_held.size() ? is_needed[i] && !is_held[i]
                                         : is_needed[i] || !program.ops[i].is_spare;
            if (!runs[i]) continue;
            logic::each_column_used(program, i, [&](Index column) {
                if (!is_needed[column]) last_use[column] = i;
                is_needed[column] = true;
            });
        }
    }

    /// The next program may go on from any open test, or from the one before a round that changed
    /// nothing. So the columns of a test's moment stay until the next test is passed, and so do
    /// those of the moment before, which a claim can look back on.
    void hold_for_tests(const Program& program, Index first_open) {
        for (Index test = first_open; test < program.tests.size(); ++test) {
            const Index until =
                test + 1 < program.tests.size() ? program.tests[test + 1].ops : absent;
            const auto hold = [&](Index column) {
                if (last_use[column] < until) last_use[column] = until;
            };
            const Index moment = program.tests[test].moment;
            logic::each_column_at(program, moment, hold);
            if (moment > 0) logic::each_column_at(program, moment - 1, hold);
        }
    }

    /// For each operation, the columns that can go after it.
    [[nodiscard]] std::vector<std::vector<Index>> releases() const {
        std::vector<std::vector<Index>> after(last_use.size());
        for (Index column = 0; column < last_use.size(); ++column)
            if (last_use[column] < after.size()) after[last_use[column]].push_back(column);
        return after;
    }
};

/// An upper bound, but for the few columns that a loop holds. It allocates nothing large.
inline std::uint64_t bytes_to_run(const Program& program, Index worlds, Keep keep) {
    const Schedule schedule{program, columns_kept(program, keep)};
    const std::vector<std::vector<Index>> releases = schedule.releases();
    std::uint64_t held = 0;
    std::uint64_t most = 0;
    for (Index i = 0; i < program.ops.size(); ++i) {
        if (schedule.runs[i]) ++held;
        if (held > most) most = held;
        held -= releases[i].size();
    }
    constexpr std::uint64_t scratch = 3;  // a hash table, or the two arrays of a join
    return (most + scratch) * table::longest_column(worlds) * sizeof(Index);
}

}  // namespace cheryl::detail::logic
