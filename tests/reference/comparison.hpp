// Where the engine and the reference differ, if they do.
#pragma once

#include <cheryl/logic/verdict.hpp>

#include <string_view>

#include "reference.hpp"

namespace reference {

template <class Puzzle>
class Comparison {
public:
    using Set = typename Puzzle::Set;

    constexpr Comparison(const Reference<Puzzle>& expected, const Trace& trace)
        : expected_{expected}, trace_{trace}, program_{trace.program} {}

    /// The first thing that differs, or nothing. The trace must have kept every column.
    [[nodiscard]] constexpr std::string_view difference() const {
        const Verdict verdict = judge_set_up(trace_);
        if (expected_.is_refused()) return is_foreseen(verdict) ? "" : "the refusal";
        if (verdict.fault != fault_of(expected_.ending)) return "the fault";
        if (expected_.ending != program_.ending) return "the ending";
        if (expected_.ending == Ending::too_long) return "";
        if (expected_.rounds != program_.rounds_run) return "the rounds";
        if (expected_.states.size() != trace_.last_moment() + 1) return "the number of moments";
        for (Index moment = 0; moment < expected_.states.size(); ++moment)
            if (set_in(trace_.left_at(moment)) != expected_.states[moment].shown)
                return "the reader's worlds";
        return verdict.ok() && !has_same_checks() ? "the checks" : "";
    }

    /// The same, and then of what the agents weigh. It takes the very same script and table.
    [[nodiscard]] constexpr std::string_view difference_in_detail() const {
        if (const std::string_view first = difference(); !first.empty()) return first;
        if (expected_.is_refused() || expected_.ending == Ending::too_long) return "";
        for (Index moment = 0; moment < expected_.states.size(); ++moment) {
            if (set_in(trace_.columns[program_.heard(moment)]) != expected_.states[moment].heard)
                return "the agents' worlds";
            if (!has_same_values(moment)) return "the present values";
            for (Index agent = 0; agent < program_.agents.size(); ++agent)
                if (!has_same_cells(moment, agent)) return "an agent's cells";
        }
        return "";
    }

private:
    static constexpr Fault fault_of(Ending ending) {
        return ending == Ending::unclear    ? Fault::unclear_loop
               : ending == Ending::too_long ? Fault::long_loop
                                            : Fault::none;
    }

    [[nodiscard]] constexpr Set set_in(Column list) const {
        Set set = 0;
        for (Index i = 0; i < list.size; ++i) set |= Set{1} << list.at[i];
        return set;
    }

    /// A line may have several faults, and the engine names one.
    [[nodiscard]] constexpr bool is_foreseen(const Verdict& verdict) const {
        for (const auto& it : expected_.objections.found)
            if (it.fault == verdict.fault && has(it.worlds, verdict.world) &&
                expected_.script.name(it.agent) == program_.name(verdict.agent))
                return true;
        return false;
    }

    [[nodiscard]] constexpr bool has_same_checks() const {
        if (expected_.checks.size() != program_.checks.size()) return false;
        for (Index i = 0; i < program_.checks.size(); ++i) {
            const Program::Check& check = program_.checks[i];
            if (check.moment != expected_.checks[i].moment ||
                set_in(trace_.columns[check.counter_examples]) !=
                    expected_.failing(expected_.checks[i]))
                return false;
        }
        return expected_.checks_hold() == (judge_checks(trace_).fault != Fault::check_fails);
    }

    [[nodiscard]] constexpr bool has_same_values(Index moment) const {
        const auto& state = expected_.states[moment];
        const auto present = trace_.present(moment);
        for (Index w = 0; w < expected_.puzzle.size; ++w) {
            if (!has(state.heard, w)) continue;
            auto row = expected_.puzzle.row(w);
            for (Index i = 0; i < present.count; ++i)
                expected_.puzzle.assign(row, present.clues[i], present.value(i, w));
            if (row != state.rows[w]) return false;
        }
        return true;
    }

    [[nodiscard]] constexpr bool has_same_cells(Index moment, Index agent) const {
        const auto& state = expected_.states[moment];
        const Index* const cells = trace_.columns[program_.view(moment, agent)].at;
        for (Index w = 0; w < expected_.puzzle.size; ++w) {
            const auto is_beside = [&](Index v) {
                return has(state.heard, v) && cells[v] == cells[w];
            };
            if (has(state.heard, w) &&
                expected_.all(is_beside) != expected_.look_alikes(state, agent, w))
                return false;
        }
        return true;
    }

    const Reference<Puzzle>& expected_;
    const Trace& trace_;
    const Program& program_;
};

template <class Puzzle>
constexpr bool agrees(const Reference<Puzzle>& expected, const Trace& trace) {
    return Comparison{expected, trace}.difference().empty();
}

constexpr bool agrees(const RandomPuzzle& puzzle, const Trace& trace) {
    return agrees(Reference{puzzle}, trace);
}

}  // namespace reference
