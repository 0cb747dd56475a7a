// Whether a trace proves its puzzle.
#pragma once

#include <cheryl/logic/trace.hpp>
#include <cheryl/support/refuse.hpp>
#include <cheryl/table/source.hpp>

namespace cheryl::detail::logic {

struct Verdict {
    Fault fault = Fault::none;
    Index culprit = absent;  // the agent, clue, step, habit, check or answer at fault
    Index world = absent;
    Index agent = absent;  // who lies, or may

    [[nodiscard]] constexpr bool ok() const { return fault == Fault::none; }
};

/// Faults that leave nothing worth reporting, not even an explanation.
constexpr Verdict judge_set_up(const Trace& trace) {
    const Program& program = trace.program;
    if (program.is_lost) return {Fault::past_reach};
    if (trace.extent.fault != Fault::none) return {trace.extent.fault, trace.extent.step};
    if (trace.table_size() == 0) return {Fault::empty_table};
    if (program.clash != absent) return {Fault::name_clash, program.clash};
    if (program.lacks_agents) return {Fault::no_agents};
    const Op* const ops = program.ops.begin();
    for (Index i = 0, size = program.ops.size(); i < size; ++i) {
        const Index world = trace.columns[i].first;
        if (world == absent) continue;
        if (world == table::too_slow || world == table::reported) return {Fault::past_reach};
        if (world == table::incomparable) return {Fault::bad_equality};
        if (ops[i].kind == OpKind::compare) return {Fault::name_clash, ops[i].clue};
        if (ops[i].kind == OpKind::label) return {Fault::bad_clue, ops[i].clue, world};
        if (ops[i].kind == OpKind::forbid)
            return {static_cast<Fault>(ops[i].most), ops[i].clue, world, ops[i].least};
    }
    if (program.ending != Ending::unclear && program.ending != Ending::too_long) return {};
    const Program::Test& test = program.tests[program.last_loop];
    if (program.ending == Ending::too_long) return {Fault::long_loop, test.step};
    return {Fault::unclear_loop, test.step, trace.columns[test.counter_examples].first};
}

/// No step runs after a loop that never ends, so that is a fault unless it was the point.
constexpr Verdict judge_checks(const Trace& trace) {
    const Program& program = trace.program;
    if (const Verdict verdict = judge_set_up(trace); !verdict.ok()) return verdict;
    for (Index i = 0; i < program.checks.size(); ++i) {
        const Program::Check& check = program.checks[i];
        if (trace.fails(check))
            return {Fault::check_fails, i, trace.columns[check.counter_examples].first};
    }
    if (program.ending == Ending::never && program.rounds != script::never)
        return {Fault::endless_loop, program.tests[program.last_loop].step};
    return {};
}

/// The checks hold, and some world remains.
constexpr Verdict judge_protocol(const Trace& trace) {
    const Verdict verdict = judge_checks(trace);
    return verdict.ok() && trace.survivors().size == 0 ? Verdict{Fault::none_remains} : verdict;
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

/// Some world must remain, and all that do must now be alike.
constexpr Verdict judge_worlds(const Trace& trace, const table::Source auto& source) {
    if (trace.program.state(trace.last_moment()).changed == 0)
        return logic::judge_survivors(trace, source.worlds());
    const Index answers = trace.columns[trace.program.answers_left].size;
    if (answers == 0) return {Fault::none_remains};
    if (answers > 1) return {Fault::several_remain};
    return {};
}

/// Whether the trace meets the goal that its script states.
constexpr Verdict judge(const Trace& trace, const table::Source auto& source) {
    using script::Goal;
    const Program& program = trace.program;
    const Verdict verdict =
        program.goal == Goal::none ? judge_checks(trace) : judge_protocol(trace);
    if (!verdict.ok()) return verdict;
    if (program.rounds != absent && program.rounds != program.rounds_run)
        return {Fault::wrong_rounds};
    if (program.goal == Goal::one) return logic::judge_worlds(trace, source);
    if (program.goal == Goal::none && trace.survivors().size > 0) return {Fault::wrong_answer};
    if (program.goal != Goal::answers) return {};
    const auto [answer, world] =
        source.misfit(trace.survivors(), trace.present(trace.last_moment()));
    if (answer == absent && world == absent) return {};
    return {Fault::wrong_answer, answer, world};
}

}  // namespace cheryl::detail::logic
