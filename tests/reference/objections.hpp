// What makes no sense, given who lies.
#pragma once

#include <cheryl/support/refuse.hpp>

#include "steps.hpp"

namespace reference {

/// Gathers every reason to refuse some claims and steps. Each is about the worlds that remain for
/// the agents at the time.
template <class Puzzle>
class Objections {
public:
    using Set = typename Puzzle::Set;
    using Time = typename Claims<Puzzle>::Time;

    struct Objection {
        Fault fault = Fault::none;
        Index agent = absent;
        Set worlds = 0;
    };

    List<Objection> found;

    constexpr explicit Objections(const Claims<Puzzle>& claims)
        : claims_{claims}, script_{claims.script} {}

    constexpr void weigh_habits(Time time) {
        for (Index agent = 0; agent < script_.agents.size() && !script_.habits.empty(); ++agent) {
            const Set lies = claims_.where_agent(agent, HabitKind::lies, time);
            const Set may_lie = claims_.where_agent(agent, HabitKind::may_lie, time);
            const Set is_frank = claims_.where_agent(agent, HabitKind::tells_truth, time);
            object(Fault::habits_clash, agent, (lies & may_lie) | ((lies | may_lie) & is_frank),
                   time);
        }
    }

    constexpr void weigh_claim(Index number, Time time) {
        if (number == absent || script_.habits.empty()) return;
        const Script::Claim& claim = script_.claims[number];
        if (claim.kind == ClaimKind::supposing) {
            const auto after = claims_.supposed(claim, time);
            weigh_steps(script_.supposed, claim.steps, time, after);
            return weigh_claim(claim.left, {after, time.now});
        }
        if (claim.kind == ClaimKind::would_say) must_be_predictable(claim.agent, time);
        weigh_claim(claim.left, claims_.inside(claim.kind, time));
        weigh_claim(claim.right, time);
        for (Index i = claim.group.begin; i < claim.group.end && claim.has_parts(); ++i)
            weigh_claim(script_.members[i], time);
    }

    /// They are taken at once, and lead to `after`.
    constexpr void weigh_steps(const List<Script::Step>& steps, Range some, Time time,
                               const typename Claims<Puzzle>::State& after) {
        if (script_.habits.empty()) return;
        for (Index i = some.begin; i < some.end; ++i) {
            weigh_claim(steps[i].claim, time);
            weigh_claim(steps[i].condition, time);
            weigh_speakers(steps[i], time);
        }
        if (Steps<Puzzle>::assigns(steps, some)) weigh_habits({after, time.now});
    }

private:
    constexpr void weigh_speakers(const Script::Step& step, Time time) {
        switch (step.kind) {
            case StepKind::reveals:
                if (step.must_be_true || !script_.is_yes_or_no(script_.claims[step.claim].left))
                    return must_be_truthful(step.agent, time);
                return must_be_predictable(step.agent, time);
            case StepKind::tells: return must_be_truthful(step.agent, time);
            case StepKind::shares:
                if (step.agent != absent) return must_be_truthful(step.agent, time);
                for (Index i = step.hearers.begin; i < step.hearers.end; ++i)
                    must_be_truthful(script_.members[i], time);
                return;
            case StepKind::says:
            case StepKind::announce:
            case StepKind::aside:
            case StepKind::check:
            case StepKind::together:
            case StepKind::repeat:
            case StepKind::until:
            case StepKind::learns:
            case StepKind::becomes: return;
        }
    }

    constexpr void must_be_predictable(Index agent, Time time) {
        object(Fault::may_lie, agent, claims_.where_agent(agent, HabitKind::may_lie, time), time);
    }

    constexpr void must_be_truthful(Index agent, Time time) {
        object(Fault::untruthful, agent,
               claims_.where_agent(agent, HabitKind::lies, time) |
                   claims_.where_agent(agent, HabitKind::may_lie, time),
               time);
    }

    constexpr void object(Fault fault, Index agent, const Set& worlds, Time time) {
        if ((worlds & time.now.heard) != 0) found.push({fault, agent, worlds & time.now.heard});
    }

    const Claims<Puzzle>& claims_;
    const Script& script_;
};

}  // namespace reference
