// Runs a program at run time, with the passes that the compiler uses.
#pragma once

#include <cheryl/logic/cache.hpp>
#include <cheryl/logic/passes.hpp>
#include <cheryl/logic/plan.hpp>
#include <cheryl/logic/reckon.hpp>
#include <cheryl/logic/schedule.hpp>
#include <cheryl/support/huge_pages.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace cheryl::detail::logic {

/// It is told how much of the work is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// The columns of one program. It holds neither that nor the source.
class Run {
public:
    Run() = default;
    Run(const Program& program, const table::Source auto& source, Keep keep,
        const Progress& progress = {}) {
        go_on(program, source, keep, progress);
    }

    /// Takes up a program that was lowered by a new plan, from where it parts with the last. It
    /// stops at the first test that calls for yet another. Returns how many operations it ran.
    Index go_on(const Program& program, const table::Source auto& source, Keep keep,
                const Progress& progress, const Plan* plan = nullptr) {
        Schedule schedule = take_over(program, keep, plan != nullptr ? plan->shared_ops : 0);
        const bool may_stop = plan != nullptr && plan->stop_count < script::most_loops;
        Index test = may_stop ? plan->first_open() : absent;
        schedule.hold_for_tests(program, test);
        extent_ = source.extent();
        if (can_leave_unlisted(program, schedule, source.size())) {
            schedule.runs[everything] = false;
            columns_[everything] = {nullptr, source.size(), 0};
        }
        const std::vector<std::vector<Index>> releases = schedule.releases();
        Index ops_run = 0;
        for (Index i = 0; i < program.ops.size(); ++i) {
            // The tests that the operations so far have decided.
            for (; test < program.tests.size() && program.tests[test].ops <= i; ++test)
                if (outcome_of(trace(program), program.tests[test]) != Ending::undecided)
                    return ops_run;
            if (schedule.runs[i]) {
                run_op(program, i, source, progress);
                ++ops_run;
            }
            if (is_troubled(program, i))
                logic::each_column_used(program, i,
                                        [&](Index used) { schedule.last_use[used] = absent; });
            for (const Index column : releases[i])
                if (schedule.last_use[column] != absent) memory_[column].reset();
        }
        return ops_run;
    }

    [[nodiscard]] Trace trace(const Program& program) const {
        return {program, columns_.data(), extent_};
    }

private:
    /// Past so many, it pays to spare memory and the cache.
    static constexpr Index many_worlds = 50'000;

    /// The verdict needs the inputs of a clue that it could not read.
    [[nodiscard]] bool is_troubled(const Program& program, Index op) const {
        return program.ops[op].is_reckoned() && columns_[op].first != absent;
    }

    /// Keeps those of the first so many columns that the program still needs.
    Schedule take_over(const Program& program, Keep keep, Index shared) {
        memory_.resize(shared);
        columns_.resize(shared);
        std::vector<bool> kept = columns_kept(program, keep);
        std::vector<bool> is_held(shared);
        for (Index i = 0; i < shared; ++i) {
            is_held[i] = memory_[i] != nullptr;
            if (is_troubled(program, i))
                logic::each_column_used(program, i, [&](Index used) { kept[used] = true; });
        }
        Schedule schedule{program, std::move(kept), is_held};
        for (Index i = 0; i < shared; ++i)
            if (!schedule.is_needed[i]) memory_[i].reset();
        memory_.resize(program.ops.size());
        columns_.resize(program.ops.size());
        return schedule;
    }

    /// A list that reports how far it has been read: one slow clue can take minutes.
    struct Watched {
        InMemory list;
        const std::function<void(Index)>& report;

        Index operator[](Index i) const {
            constexpr Index worlds_between_reports = 16'384;
            if (i % worlds_between_reports == 0) report(i);
            return world_at(list, i);
        }
    };

    /// Whether all who use the list of every world can do without reading it.
    static bool can_leave_unlisted(const Program& program, const Schedule& schedule, Index worlds) {
        if (worlds <= many_worlds || schedule.last_use[everything] == absent ||
            !program.inputs.empty())
            return false;
        for (const Op& op : program.ops) {
            if (op.a == everything || op.b == everything) return false;
            if (op.live == everything && !op.needs_no_list()) return false;
        }
        return true;
    }

    template <class Source>
    void run_op(const Program& program, Index number, const Source& source,
                const Progress& progress) {
        const Op& op = program.ops[number];
        const InMemory live = input(op.live, source.size());
        const InMemory a = input(op.a);
        const InMemory b = input(op.b);
        const bool selects = op.kind == OpKind::select;
        memory_[number] = selects ? allocate<Index>(live.size + 1, Contents::anything)
                                  : allocate<Index>((op.is_by_cell() ? a.size : source.size()) + 1);
        Index* const out = memory_[number].get();
        const std::function<void(Index)> report = [&](Index read) {
            if (progress) progress((number + read / (live.size + 1.0)) / program.ops.size());
        };
        report(0);

        const Index cells = selects ? b.size : a.size;
        // The passes of cache.hpp do not pay for a list that is much shorter than its cells.
        const bool is_long = live.size > many_worlds && live.size > cells / 16;
        Column& column = columns_[number];
        if (op.is_reckoned()) {
            const Index* const places = program.inputs.begin() + op.inputs().begin;
            const Reckoning<Source> reckoning{source, program, columns_.data(), places};
            column = reckoning.run(op, live, a, out);
        } else if (op.kind == OpKind::label) {
            const Input<Watched> watched{{live, report}, live.size, live.whole && !progress};
            column = source.label(op.clue, watched, out);
        } else if (is_long && selects) {
            column = select_among_many(live, PackedMarks{a.at, cells}, b.at, op.if_marked, out);
        } else if (is_long && op.kind == OpKind::doubt) {
            column = op.b != absent ? logic::doubt_among_many(live, a, b.at, out)
                                    : logic::doubt_among_many(live, a, source.worlds(), out);
        } else {
            column = logic::run_pass(op, live, a, b, source, out);
        }
        if (selects) out[column.size] = 0;  // a pass reads one past the end of a list
    }

    [[nodiscard]] InMemory input(Index i, Index worlds = absent) const {
        if (i == absent) return {nullptr, 0};
        return {columns_[i].at, columns_[i].size, columns_[i].size == worlds};
    }

    table::Extent extent_;
    std::vector<Block<Index>> memory_;
    std::vector<Column> columns_;
};

}  // namespace cheryl::detail::logic
