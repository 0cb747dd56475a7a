// Finds out, at run time, how many rounds each `until` takes.
#pragma once

#include <cheryl/logic/lower.hpp>
#include <cheryl/logic/run.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace cheryl::detail::logic {

/// For `Plan::most_changing_ops`: about as much work, whatever the size of the table.
constexpr Index changing_ops_for(Index worlds) {
    constexpr Index work = 100'000'000;
    constexpr Index fewest = 50;
    return fewest + work / (worlds + work / Plan::most_ops);
}

struct Settled {
    Program program{};
    std::optional<Run> run{};  // that kept its survivors, if a loop had to be run
    std::uint64_t ops = 0;     // how many were lowered or run, in all
};

/// Lowers a script, with as many rounds as each `until` takes. `source_for(program)` gives the
/// worlds to try a program on, or nothing if it cannot.
Settled settle(const Script& script, const auto& source_for, const Progress& progress = {}) {
    const bool is_search = !script.searched.empty();
    Settled settled;
    Run run;
    for (Plan plan{.horizon = is_search ? 1U : 2U};;) {
        settled.program = lower(script, plan);
        settled.ops += settled.program.ops.size();
        const auto source = source_for(settled.program);
        if (!source || settled.program.tests.empty()) return settled;
        // Only now is the size of the table known, so the first program may be lowered again.
        if (const Index ops = changing_ops_for(source->size());
            !script.variables.empty() && plan.most_changing_ops != ops) {
            plan.most_changing_ops = ops;
            continue;
        }
        if (is_search) plan.shared_ops = 0;  // each program has a table of its own
        settled.ops += run.go_on(settled.program, *source, Keep::survivors, progress, &plan);
        const Trace trace = run.trace(settled.program);
        if (is_settled(plan, trace)) break;
        plan = revised(plan, trace);
    }
    settled.run = std::move(run);
    return settled;
}

}  // namespace cheryl::detail::logic
