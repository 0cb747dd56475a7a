// How many rounds each `until` takes.
//
// A program is lowered before it runs, yet only running tells when a loop ends. So a loop is first
// lowered to a horizon, and run. If one of its tests stops it, the plan notes that, and otherwise
// the horizon recedes. This goes on until a program has no open test. Each run takes up the columns
// of the one before, as far as their programs agree.
#pragma once

#include <cheryl/logic/trace.hpp>

namespace cheryl::detail::logic {

template <class Puzzle>
concept Searching = Puzzle::is_search;

struct Plan {
    static constexpr Index most_ops = 1'000'000;

    /// A test at which a loop is known to stop.
    struct Stop {
        Index test = 0;
        Ending ending = Ending::finished;
    };

    Index horizon = 6;  // how many open tests to lower
    /// A loop that changes a field may never settle, however few the worlds. So it gets only so
    /// many operations: these in the compiler, and at run time more for a smaller table.
    Index most_changing_ops = 1'000;
    Index stop_count = 0;
    Stop stops[script::most_loops]{};
    Index shared_ops = 0;  // so many at the start are the same as by the plan before

    /// The tests up to the last stop are decided.
    [[nodiscard]] constexpr Index first_open() const {
        return stop_count == 0 ? 0 : stops[stop_count - 1].test + 1;
    }

    [[nodiscard]] constexpr Ending ending_at(Index test) const {
        for (Index i = 0; i < stop_count; ++i)
            if (stops[i].test == test) return stops[i].ending;
        return Ending::undecided;
    }
};

/// A loop ends when its claim holds in all the worlds. It never does if a round changes nothing.
constexpr Ending outcome_of(const Trace& trace, const Program::Test& test) {
    const Index failing = trace.columns[test.counter_examples].size;
    if (failing == 0) return Ending::finished;
    if (failing < trace.left_at(test.moment).size) return Ending::unclear;
    if (test.previous == absent || !trace.extent.closed) return Ending::undecided;
    for (Index i = test.changes.begin; i < test.changes.end; ++i) {
        const Program::Change& change = trace.program.changes[i];
        if (trace.columns[change.before].size != trace.columns[change.after].size)
            return Ending::undecided;
    }
    return Ending::never;
}

/// The first open test that stops its loop, or `absent`.
constexpr Index first_stop(const Plan& plan, const Trace& trace) {
    if (plan.stop_count == script::most_loops) return absent;
    for (Index i = plan.first_open(); i < trace.program.tests.size(); ++i)
        if (outcome_of(trace, trace.program.tests[i]) != Ending::undecided) return i;
    return absent;
}

/// Whether there is no call for another plan: this one was right, or its run has failed.
constexpr bool is_settled(const Plan& plan, const Trace& trace) {
    return trace.extent.fault != Fault::none || trace.is_cut_short() ||
           (trace.program.ending != Ending::undecided && first_stop(plan, trace) == absent);
}

/// Whether the round that ends at a test has a step that the agents' habits rule out.
constexpr bool is_forbidden(const Trace& trace, const Program::Test& test) {
    for (Index i = trace.program.tests[test.previous].ops; i < test.ops; ++i)
        if (trace.program.ops[i].kind == OpKind::forbid && trace.columns[i].first != absent)
            return true;
    return false;
}

/// The plan to try next. A search lists more worlds with each round, so it adds them slowly.
constexpr Plan revised(Plan plan, const Trace& trace) {
    Index test = first_stop(plan, trace);
    if (test == absent) {
        plan.shared_ops = trace.program.tests.back().ops;
        plan.horizon += trace.extent.closed ? plan.horizon : 1 + plan.horizon / 8;
        return plan;
    }
    const Ending ending = outcome_of(trace, trace.program.tests[test]);
    // A quiet round goes, unless its fault would go with it.
    if (ending == Ending::never && !is_forbidden(trace, trace.program.tests[test]))
        test = trace.program.tests[test].previous;
    while (plan.first_open() > test) --plan.stop_count;
    plan.stops[plan.stop_count++] = {test, ending};
    plan.shared_ops = trace.program.tests[test].ops;
    if (!trace.extent.closed) plan.horizon = 1;
    return plan;
}

}  // namespace cheryl::detail::logic
