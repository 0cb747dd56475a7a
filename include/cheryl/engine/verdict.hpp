// Whether a trace proves its puzzle.
#pragma once

#include <cheryl/engine/trace.hpp>
#include <cheryl/support/refuse.hpp>

namespace cheryl::detail {

struct Verdict {
    Fault fault = Fault::none;
    Index culprit = absent;  // the agent, clue, check or answer at fault
    Index world = absent;

    [[nodiscard]] constexpr bool ok() const { return fault == Fault::none; }
};

/// Faults that leave nothing worth reporting, not even an explanation.
constexpr Verdict judge_set_up(const Trace& trace) {
    const Program& program = trace.program;
    if (trace.table_size() == 0) return {Fault::empty_table};
    if (program.clash != absent) return {Fault::name_clash, program.clash};
    for (Index i = 0; i < program.ops.size(); ++i) {
        const Op& op = program.ops[i];
        const Index world = trace.columns[i].first;
        if (world == absent) continue;
        if (op.kind == OpKind::compare) return {Fault::name_clash, op.clue};
        if (op.kind == OpKind::label) return {Fault::bad_file, op.clue, world};
    }
    return {};
}

constexpr Verdict judge_checks(const Trace& trace) {
    if (const Verdict verdict = judge_set_up(trace); !verdict.ok()) return verdict;
    for (Index i = 0; i < trace.program.checks.size(); ++i) {
        const Program::Check& check = trace.program.checks[i];
        const Index world = trace.columns[check.counter_examples].first;
        if (world != absent || trace.left_at(check.moment).size == 0)
            return {Fault::check_fails, i, world};
    }
    return {};
}

/// Some world must remain, and all that do must give one answer.
template <class Answers>
constexpr Verdict judge_survivors(const Trace& trace, const Answers& answers) {
    const Column left = trace.survivors();
    if (left.size == 0) return {Fault::none_remains};
    for (Lap lap{left.size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            if (!(answers[left.at[i]] == answers[left.at[0]])) return {Fault::several_remain};
    return {};
}

/// A puzzle file may state what is to remain. Otherwise it is one world.
template <class Source>
constexpr Verdict judge(const Trace& trace, const Source& source) {
    if (const Verdict verdict = judge_checks(trace); !verdict.ok()) return verdict;
    if constexpr (requires { source.judge_answers(trace); }) {
        return source.judge_answers(trace);
    } else {
        return judge_survivors(trace, source.worlds());
    }
}

}  // namespace cheryl::detail
