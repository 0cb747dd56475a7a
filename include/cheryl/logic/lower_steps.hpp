// What the agents make of a step, whether it happens or is only supposed. Its meaning is written
// here, once.
#pragma once

#include <cheryl/logic/lower_change.hpp>
#include <cheryl/logic/lower_habits.hpp>

#include <cstdint>

namespace cheryl::detail::logic {

/// How things stand for the agents, as the steps of one moment take effect.
struct Situation {
    Index heard = everything;
    List<Index> views{};  // each agent's cells
    Program::State state{};
    std::uint64_t assigned = 0;  // a bit for each variable, by the steps of this moment

    /// What all hear revealed is put together once, and each view is made from that in one pass.
    /// So a view owes nothing to the one before it, and is spare unless something reads it.
    Index aloud = absent;
    List<Index> views_before{};  // as they were before any of that was heard
    bool is_behind = false;      // some view has yet to take it in
};

/// Makes the views of those who have heard something revealed, which are `absent` until then.
constexpr void catch_up(Emitter& out, Index heard, Situation& it) {
    for (Index agent = 0, agents = it.views_before.size(); agent < agents; ++agent)
        if (it.views[agent] == absent)
            it.views[agent] = out.refined(it.views_before[agent], it.aloud, heard);
    it.is_behind = false;
}

/// The views must have caught up. From here on, they may change in other ways.
constexpr void forget_aloud(Situation& it) {
    it.aloud = absent;
    it.views_before.shrink_to(0);
}

/// All hear some news but the `speaker`, who has it already.
constexpr void hear_aloud(Emitter& out, Index news, Index speaker, Index heard, Situation& it) {
    if (it.aloud == absent) it.views_before = it.views;
    it.aloud = out.refined(it.aloud, news, heard);
    it.is_behind = true;
    for (Index agent = 0, agents = it.views.size(); agent < agents; ++agent)
        if (agent != speaker) it.views[agent] = absent;
}

/// Only those whom a step informs hear its news.
constexpr void hear_in_private(Emitter& out, Index news, const Script::Step& step, Index heard,
                               Situation& it) {
    catch_up(out, heard, it);
    forget_aloud(it);
    for (Index agent = 0; agent < it.views.size(); ++agent)
        if (out.program.informs(step, agent))
            it.views[agent] = out.refined(it.views[agent], news, heard);
}

/// Agents know what they know, so such a claim needs no "knows" around it when they say it.
constexpr bool is_about_own_knowledge(const Script& script, Index number, Index agent) {
    const Script::Claim& claim = script.claims[number];
    if (claim.is_knowledge()) return claim.agent == agent;
    if (claim.kind == ClaimKind::negation) return is_about_own_knowledge(script, claim.left, agent);
    if (!script.is_connective(claim) || claim.kind == ClaimKind::count) return false;
    for (Index i = claim.group.begin; i < claim.group.end; ++i)
        if (!is_about_own_knowledge(script, script.members[i], agent)) return false;
    return (claim.left == absent || is_about_own_knowledge(script, claim.left, agent)) &&
           (claim.right == absent || is_about_own_knowledge(script, claim.right, agent));
}

/// People say only what they know, or what their habits allow. What a crowd says, no member fails
/// to know.
constexpr Index as_heard(Script& script, const Script::Step& speech) {
    Index said = speech.claim;
    if (script.is_ever_a_liar(speech.agent))
        said =
            script.claims.push({.kind = ClaimKind::could_say, .agent = speech.agent, .left = said});
    else if (!is_about_own_knowledge(script, said, speech.agent))
        said = script.claims.push(
            {.kind = ClaimKind::knows_that, .agent = speech.agent, .left = said});
    return script.is_crowd() ? script.of_every_member(said) : said;
}

/// What is gained from an agent with a habit of lying. A liar who says whether says the opposite.
constexpr Index revealed_by_liar(Emitter& out, const Script::Step& step, Index judgement,
                                 Index moment) {
    const Program::Judgement knows = out.program.judgements[judgement];
    if (step.must_be_true || !out.program.is_yes_or_no(out.program.claims[step.claim].left)) {
        need_truthful(out, step.agent, moment);
        return knows.evidence;
    }
    forbid_habit(out, HabitKind::may_lie, step.agent, moment, Fault::may_lie);
    const Index heard = out.program.heard(moment);
    const Index lies = judge_habit(out, HabitKind::lies, step.agent, moment, heard);
    if (lies == absent) return knows.evidence;
    // The answer is "yes" where the claim holds or the speaker lies, but not both.
    const Index sums = out.times_in(out.where(knows.left, heard), out.where(lies, heard));
    return out.add({.kind = OpKind::between, .live = everything, .a = sums, .least = 1, .most = 1});
}

/// The cells of those who tell all that they know, put together: the step's agent or, with none,
/// all its hearers.
constexpr Index cells_shared(Emitter& out, const Script::Step& step, Index moment) {
    Index cells = absent;
    for (Index agent = 0; agent < out.program.agents.size(); ++agent) {
        if (step.agent != absent ? agent != step.agent : !out.program.informs(step, agent))
            continue;
        need_truthful(out, agent, moment);
        cells = out.refined(cells, out.program.view(moment, agent), out.program.heard(moment));
    }
    return cells;
}

/// Takes a step that reaches the agents. It is judged as things stood at `moment`, which is all
/// that `together` needs.
constexpr Program::Move take_step(Emitter& out, Index number, const Script::Step& step,
                                  Index moment, Situation& after) {
    const Index heard = out.program.heard(moment);
    Program::Move move{number};
    Index where = heard;
    if (step.condition != absent) {
        move.condition = out.judge(step.condition, moment, heard);
        where = out.where(move.condition, heard);
    }
    bool speaker_learns = false;  // from their own answer, as they may not know whether they lie
    switch (step.kind) {
        case StepKind::says:
            move.judgement = out.judge(as_heard(out.program, step), moment, where);
            break;
        case StepKind::announce: move.judgement = out.judge(step.claim, moment, where); break;
        case StepKind::reveals:
            move.judgement = out.judge(step.claim, moment, where);
            move.news = out.program.judgements[move.judgement].evidence;
            if (!out.program.is_ever_a_liar(step.agent)) break;
            move.news = revealed_by_liar(out, step, move.judgement, moment);
            speaker_learns = move.news != out.program.judgements[move.judgement].evidence;
            break;
        case StepKind::learns:
            move.judgement = out.judge(step.claim, moment, where);
            if (step.claim != absent) move.news = out.cells_by_truth(move.judgement, where);
            if (step.clue == absent) break;
            move.news = out.cells_by(step.clue, where, moment);
            if (step.sees) keep_watch(out, step.agent, step.clue, where, heard, after.state);
            break;
        case StepKind::tells:
            need_truthful(out, step.agent, moment);
            move.judgement = out.judge(step.claim, moment, where);
            move.news = out.confined(out.program.judgements[move.judgement].evidence,
                                     out.where(move.judgement, where), where);
            break;
        case StepKind::shares: move.news = cells_shared(out, step, moment); break;
        case StepKind::becomes: {
            move.judgement = out.judge(step.claim, moment, where);
            const Index read = step.claim != absent ? out.truth(move.judgement).marks
                                                    : out.cells_by(step.clue, where, moment);
            assign(out, step.variable, out.program.ops[read], where, after.state);
            after.assigned |= std::uint64_t{1} << step.variable;
            break;
        }
        case StepKind::aside:
        case StepKind::check:
        case StepKind::together:
        case StepKind::repeat:
        case StepKind::until: break;
    }
    const script::StepTraits traits = step.traits();
    if (traits.drops_worlds) after.heard = out.where(move.judgement, after.heard);
    if (move.news == absent) return move;
    move.news = out.confined(move.news, where, heard);
    if (traits.is_revelation())
        hear_aloud(out, move.news, speaker_learns ? absent : step.agent, heard, after);
    else
        hear_in_private(out, move.news, step, heard, after);
    return move;
}

/// After all the steps that were judged at a moment. Returns whether they changed a field.
constexpr bool settle_steps(Emitter& out, Index moment, Situation& after) {
    if (after.is_behind) catch_up(out, out.program.heard(moment), after);
    if (after.assigned == 0) return false;
    forget_aloud(after);
    const Index really_heard = out.program.heard(out.program.last_real(moment));
    look_again(out, after.assigned, after.heard, really_heard, after.state, after.views);
    after.assigned = 0;
    return true;
}

}  // namespace cheryl::detail::logic
