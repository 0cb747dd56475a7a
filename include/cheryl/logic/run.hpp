// Runs a program at run time, with the passes that the compiler uses.
#pragma once

#include <cheryl/logic/cache.hpp>
#include <cheryl/logic/lower.hpp>
#include <cheryl/logic/passes.hpp>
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

/// For each column, the operation after which it can go.
inline std::vector<Index> last_uses(const Program& program, Keep keep) {
    std::vector<Index> last(program.ops.size(), absent);
    if (keep == Keep::all) return last;
    for (Index i = 0; i < program.ops.size(); ++i) {
        const Op& op = program.ops[i];
        for (const Index used : {i, op.live, op.a, op.b})
            if (used != absent) last[used] = i;
    }
    last[program.moments.back().shown] = absent;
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
        const std::vector<Index> last = last_uses(program, keep);
        Index test = plan != nullptr ? plan->first_open() : absent;
        for (Index i = 0; i < program.ops.size(); ++i) {
            for (; test < program.tests.size() && program.tests[test].ops <= i; ++test)
                if (outcome_of(trace(), program.tests[test]) != Ending::undecided) return;
            run(i, source, progress);
            const Op& op = program.ops[i];
            for (const Index used : {i, op.live, op.a, op.b})
                if (used != absent && last[used] == i) memory_[used].reset();
        }
    }

    [[nodiscard]] Trace trace() const { return {program_, columns_.data(), extent_}; }

private:
    /// A list that reports how far it has been read: one slow clue can take minutes.
    struct Watched {
        const Index* at;
        const std::function<void(Index)>& report;

        Index operator[](Index i) const {
            if (i % 0x4000 == 0) report(i);
            return at[i];
        }
    };

    void run(Index number, const auto& source, const Progress& progress) {
        const Op& op = program_.ops[number];
        const Input<const Index*> live = input(op.live);
        const Input<const Index*> a = input(op.a);
        const Input<const Index*> b = input(op.b);
        memory_[number] = zeros<Index>(op.kind == OpKind::select ? live.size + 1
                                       : op.is_by_cell()         ? a.size + 1
                                                                 : source.size() + 1);
        Index* const out = memory_[number].get();
        const std::function<void(Index)> report = [&](Index read) {
            if (progress) progress((number + read / (live.size + 1.0)) / program_.ops.size());
        };
        report(0);

        const bool many_cells = a.size > 200'000 && live.size > a.size / 4;
        if (op.kind == OpKind::label && progress) {
            columns_[number] =
                source.label(op.clue, Input<Watched>{{live.at, report}, live.size}, out);
        } else if (many_cells && op.kind == OpKind::select && op.b != everything) {
            columns_[number] = select(live.at, live.size, PackedMarks{a}, b.at, op.if_marked, out);
        } else if (many_cells && op.kind == OpKind::doubt) {
            columns_[number] = logic::doubt(Input<LookAhead>{{live, a.at, out}, live.size}, a,
                                            op.b != absent, b, source, out);
        } else {
            columns_[number] = logic::run_pass(op, live, a, b, source, out);
        }
    }

    [[nodiscard]] Input<const Index*> input(Index i) const {
        if (i == absent) return {nullptr, 0};
        return {columns_[i].at, columns_[i].size};
    }

    const Program& program_;
    table::Extent extent_;
    std::vector<Block<Index>> memory_;
    std::vector<Column> columns_;
};

/// Lowers a script, with as many rounds as each `until` takes. `source_for(program)` gives the
/// worlds to try a program on, or nothing if it cannot.
Program settle(const Script& script, const auto& source_for, const Progress& progress = {}) {
    for (Plan plan{script.searched.empty() ? 256U : 1U};;) {
        Program program = lower(script, plan);
        const auto source = source_for(program);
        if (!source || program.tests.size() <= plan.first_open() || plan.size == script::most_loops)
            return program;
        const Run run{program, *source, Keep::survivors, progress, &plan};
        if (is_settled(plan, run.trace())) return program;
        plan = revised(plan, run.trace());
    }
}

}  // namespace cheryl::detail::logic
