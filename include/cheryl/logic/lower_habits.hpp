// What agents' habits come to: what a liar can say, and what someone who assumes things believes.
#pragma once

#include <cheryl/logic/emitter.hpp>

#include <utility>

namespace cheryl::detail::logic {

/// Judges whether any of an agent's habits of one kind applies, or whether all that they assume
/// holds. It gives `absent` if they have none.
constexpr Index judge_habit(Emitter& out, HabitKind kind, Index agent, Index moment, Index domain) {
    const ClaimKind joint = kind == HabitKind::assumes ? ClaimKind::both : ClaimKind::either;
    Index all = absent;
    for (const Script::Habit& it : out.program.habits)
        if (it.kind == kind && it.agent == agent)
            all = all == absent
                      ? it.claim
                      : out.program.claims.push({.kind = joint, .left = all, .right = it.claim});
    return out.judge(all, moment, domain);
}

/// It is a fault if a habit of the agent's applies in some world that remains.
constexpr void forbid_habit(Emitter& out, HabitKind kind, Index agent, Index moment, Fault fault) {
    const Index heard = out.program.heard(moment);
    if (const Index applies = judge_habit(out, kind, agent, moment, heard); applies != absent)
        out.forbid(out.where(applies, heard), fault, out.step, agent);
}

/// It is a fault if the agent lies, or may, in some world that remains.
constexpr void need_truthful(Emitter& out, Index agent, Index moment) {
    forbid_habit(out, HabitKind::lies, agent, moment, Fault::untruthful);
    forbid_habit(out, HabitKind::may_lie, agent, moment, Fault::untruthful);
}

/// It is a fault if two habits of speech, of different kinds, apply to one agent in one world.
constexpr void forbid_clashes(Emitter& out, Index moment) {
    const List<Script::Habit>& habits = out.program.habits;
    const Index heard = out.program.heard(moment);
    for (Index i = 0; i < habits.size(); ++i) {
        for (Index k = 0; k < i && habits[i].kind != HabitKind::assumes; ++k) {
            if (habits[k].agent != habits[i].agent || habits[k].kind == habits[i].kind ||
                habits[k].kind == HabitKind::assumes)
                continue;
            const Index first = out.where(out.judge(habits[k].claim, moment, heard), heard);
            const Index both = out.where(out.judge(habits[i].claim, moment, first), first);
            out.forbid(both, Fault::habits_clash, i, habits[i].agent);
        }
    }
}

/// One who tells the truth must know the claim, and a liar must know that it is false. One who may
/// lie is free. The claim has been judged in `live`, as `result.left`.
constexpr void judge_speech(Emitter& out, Index agent, Index domain, Index live,
                            Program::Judgement& result) {
    const Index cells = out.program.view(result.moment, agent);
    const Truth claim = out.truth(result.left);
    result.last_part = judge_habit(out, HabitKind::may_lie, agent, result.moment, domain);
    const Index unfree =
        result.last_part == absent ? domain : out.select(domain, !out.truth(result.last_part));
    result.right = judge_habit(out, HabitKind::lies, agent, result.moment, unfree);
    result.evidence = out.select(live, !claim);
    const Truth may_be_false = out.touched_by(result.evidence, cells);
    if (result.right == absent) {
        result.truth = !out.touched_by(out.select(unfree, may_be_false));
        return;
    }
    const Truth lies = out.truth(result.right);
    const Truth may_be_true = out.touched_by(out.select(live, claim), cells);
    const Index honest_cannot = out.select(out.select(unfree, !lies), may_be_false);
    const Index liar_cannot = out.select(out.select(unfree, lies), may_be_true);
    result.truth = !Truth{out.times_in(honest_cannot, liar_cannot)};
}

/// The worlds of `live` that an agent takes seriously: those that meet their assumptions, and all
/// of a cell in which none does.
constexpr Index plausible(Emitter& out, Index agent, Index live, Program::Judgement& result) {
    const Index outer = std::exchange(out.before_supposed, 0);  // nothing comes before the start
    result.right = judge_habit(out, HabitKind::assumes, agent, 0, live);
    out.before_supposed = outer;
    if (result.right == absent) return live;
    const Truth assumed = out.truth(result.right);
    const Truth has_assumed =
        out.touched_by(out.select(live, assumed), out.program.view(result.moment, agent));
    const Index dismissed = out.select(out.select(live, !assumed), has_assumed);
    return out.select(live, !out.touched_by(dismissed));
}

}  // namespace cheryl::detail::logic
