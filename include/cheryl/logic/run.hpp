// Runs a program at run time, with the passes that the compiler uses.
#pragma once

#include <cheryl/logic/cache.hpp>
#include <cheryl/logic/lower.hpp>
#include <cheryl/logic/passes.hpp>
#include <cheryl/logic/reckon.hpp>
#include <cheryl/logic/route.hpp>
#include <cheryl/support/huge_pages.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace cheryl::detail::logic {

/// A verdict needs only the survivors and the size of each column. An explanation needs it all.
enum class Keep { survivors, all };

/// It is told how much of the work is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// The columns that an operation reads or writes.
inline std::vector<Index> columns_used(const Program& program, Index number) {
    const Op& op = program.ops[number];
    std::vector<Index> used{program.inputs.begin() + op.inputs().begin,
                            program.inputs.begin() + op.inputs().end};
    for (const Index column : {number, op.live, op.a, op.b})
        if (column != absent) used.push_back(column);
    return used;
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

/// For each column, the operation after which it can go.
inline std::vector<Index> last_uses(const Program& program, Keep keep) {
    std::vector<Index> last(program.ops.size(), absent);
    if (keep == Keep::all) return last;
    for (Index i = 0; i < program.ops.size(); ++i)
        for (const Index used : columns_used(program, i)) last[used] = i;
    const Program::Moment& end = program.moments.back();
    last[end.shown] = last[program.answers_left] = absent;
    for (Index i = end.state.halves.begin; i < end.state.halves.end; ++i)
        last[program.inputs[i]] = absent;
    for (Index moment = 1; moment < program.moments.size() && !program.habits.empty(); ++moment)
        for (const Index column : columns_of_lies(program, moment))
            if (column != absent) last[column] = absent;
    return last;
}

/// An upper bound, known before anything large is allocated.
inline std::uint64_t bytes_to_run(const Program& program, Index worlds, Keep keep) {
    std::vector<Index> freed(program.ops.size());
    for (const Index last : last_uses(program, keep))
        if (last != absent) ++freed[last];
    std::uint64_t held = 0;
    std::uint64_t most = 0;
    for (const Index count : freed) {
        most = ++held > most ? held : most;
        held -= count;
    }
    constexpr std::uint64_t scratch = 3;  // a hash table, or the two arrays of a join
    return (most + scratch) * table::longest_column(worlds) * sizeof(Index);
}

class Run {
public:
    /// With a plan, it gives up at the first test that calls for a new one.
    Run(const Program& program, const table::Source auto& source, Keep keep,
        const Progress& progress = {}, const Plan* plan = nullptr)
        : program_{program},
          extent_{source.extent()},
          memory_(program.ops.size()),
          columns_(program.ops.size()) {
        std::vector<Index> last = last_uses(program, keep);
        Index test = plan != nullptr ? plan->first_open() : absent;
        columns_[everything].size = source.size();
        for (Index i = spares_everything(last, source.size()) ? 1 : 0; i < program.ops.size();
             ++i) {
            for (; test < program.tests.size() && program.tests[test].ops <= i; ++test)
                if (outcome_of(trace(), program.tests[test]) != Ending::undecided) return;
            run(i, source, progress);
            // The verdict needs the inputs of a clue that it could not read.
            const bool is_troubled = program.ops[i].is_reckoned() && columns_[i].first != absent;
            for (const Index used : columns_used(program, i)) {
                if (is_troubled) last[used] = absent;
                if (last[used] == i) memory_[used].reset();
            }
        }
    }

    [[nodiscard]] Trace trace() const { return {program_, columns_.data(), extent_}; }

private:
    static constexpr Index many = 50'000;

    /// A list that reports how far it has been read: one slow clue can take minutes.
    struct Watched {
        InMemory list;
        const std::function<void(Index)>& report;

        Index operator[](Index i) const {
            if (i % 0x4000 == 0) report(i);
            return world_at(list, i);
        }
    };

    /// Whether all who use the list of every world can do without reading it.
    [[nodiscard]] bool spares_everything(const std::vector<Index>& last, Index worlds) const {
        bool spares = worlds > many && last[everything] != absent && program_.inputs.empty();
        for (const Op& op : program_.ops)
            spares = spares && op.a != everything && op.b != everything &&
                     (op.live != everything || op.kind == OpKind::label ||
                      op.kind == OpKind::select || op.kind == OpKind::doubt);
        return spares;
    }

    template <class Source>
    void run(Index number, const Source& source, const Progress& progress) {
        const Op& op = program_.ops[number];
        const InMemory live = input(op.live, source.size());
        const InMemory a = input(op.a);
        const InMemory b = input(op.b);
        memory_[number] = zeros<Index>(op.kind == OpKind::select ? live.size + 1
                                       : op.is_by_cell()         ? a.size + 1
                                                                 : source.size() + 1);
        Index* const out = memory_[number].get();
        const std::function<void(Index)> report = [&](Index read) {
            if (progress) progress((number + read / (live.size + 1.0)) / program_.ops.size());
        };
        report(0);

        const Index cells = op.kind == OpKind::select ? b.size : a.size;
        const bool is_long = live.size > many && live.size > cells / 16;
        Column& column = columns_[number];
        if (op.is_reckoned()) {
            const Index* const places = program_.inputs.begin() + op.inputs().begin;
            const Reckoning<Source> reckoning{source, program_, columns_.data(), places};
            column = reckoning.run(op, live, a, out);
        } else if (op.kind == OpKind::label) {
            const Input<Watched> watched{{live, report}, live.size, live.whole && !progress};
            column = source.label(op.clue, watched, out);
        } else if (is_long && op.kind == OpKind::select) {
            column = select_among_many(live, PackedMarks{a.at, cells}, b.at, op.if_marked, out);
        } else if (is_long && op.kind == OpKind::doubt) {
            column = op.b != absent ? logic::doubt_among_many(live, a, b.at, out)
                                    : logic::doubt_among_many(live, a, source.worlds(), out);
        } else {
            column = logic::run_pass(op, live, a, b, source, out);
        }
    }

    [[nodiscard]] InMemory input(Index i, Index worlds = absent) const {
        if (i == absent) return {nullptr, 0};
        return {columns_[i].at, columns_[i].size, columns_[i].size == worlds};
    }

    const Program& program_;
    table::Extent extent_;
    std::vector<Block<Index>> memory_;
    std::vector<Column> columns_;
};

/// For `Plan::most_changing_ops`: about as much work, whatever the size of the table.
constexpr Index changing_ops_for(Index worlds) {
    constexpr Index work = 100'000'000;
    constexpr Index fewest = 50;
    return fewest + work / (worlds + work / Plan::most_ops);
}

/// Lowers a script, with as many rounds as each `until` takes. `source_for(program)` gives the
/// worlds to try a program on, or nothing if it cannot.
Program settle(const Script& script, const auto& source_for, const Progress& progress = {}) {
    for (Plan plan{script.searched.empty() ? 256U : 1U};;) {
        Program program = lower(script, plan);
        const auto source = source_for(program);
        if (!source || program.tests.size() <= plan.first_open() || plan.size == script::most_loops)
            return program;
        if (const Index ops = changing_ops_for(source->size());
            !script.variables.empty() && plan.most_changing_ops != ops) {
            plan.most_changing_ops = ops;
            continue;
        }
        const Run run{program, *source, Keep::survivors, progress, &plan};
        if (is_settled(plan, run.trace())) return program;
        plan = revised(plan, run.trace());
    }
}

}  // namespace cheryl::detail::logic
