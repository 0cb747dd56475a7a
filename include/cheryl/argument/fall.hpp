// The agents' worlds before and after one moment, and the steps that make it.
#pragma once

#include <cheryl/argument/reason.hpp>

namespace cheryl::detail::argument {

struct Fall {
    const Record& record;
    Index moment;
    List<Index> steps = record.steps_at(moment);
    Worlds before = record.open(moment - 1);
    Worlds after = record.open(moment);

    [[nodiscard]] constexpr Index count() const { return before.size() - after.size(); }

    /// The first so many that fall.
    [[nodiscard]] constexpr List<Index> worlds(Index most = absent) const {
        return before.without(after, most);
    }

    /// The agent of a lone step, or `absent`. A crowd has no one speaker.
    [[nodiscard]] constexpr Index speaker() const {
        if (steps.size() != 1 || record.script.is_crowd()) return absent;
        return record.script.steps[steps[0]].agent;
    }

    /// Whether a fact is just announced, which says plainly which worlds fall.
    [[nodiscard]] constexpr bool is_plain_fact() const {
        if (steps.size() != 1) return false;
        const Script::Step& step = record.script.steps[steps[0]];
        return is_announcement(step) && record.script.is_plain(step.claim);
    }
};

}  // namespace cheryl::detail::argument
