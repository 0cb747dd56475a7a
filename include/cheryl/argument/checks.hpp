// Whether each check holds, and why one fails.
#pragma once

#include <cheryl/argument/check_reason.hpp>
#include <cheryl/argument/findings.hpp>

namespace cheryl::detail::argument {

/// The checks at some moments. One in a loop is told the first time, and the first time it fails.
constexpr void tell_checks(const Record& record, Range moments, Listener& listener) {
    Budget budget;
    List<Index> passed;
    List<Index> failed;
    for (Index number = 0; number < record.checks(); ++number) {
        const auto [step, moment, fails_in] = record.check(number);
        const Worlds shown = record.shown(moment);
        List<Index>& earlier = fails_in != absent || shown.empty() ? failed : passed;
        if (earlier.contains(step)) continue;
        earlier.push(step);
        if (moment < moments.begin || moment >= moments.end) continue;
        Checked checked{number, step, moment, Some::of(shown, 1), fails_in};
        const bool has_example = fails_in == absent && !shown.empty() && has_events(record.script);
        const Index world = has_example ? shown[0] : fails_in;
        if (world != absent) checked.reason = reason_for_check(record, number, world, budget);
        listener.hear(checked);
    }
}

}  // namespace cheryl::detail::argument
