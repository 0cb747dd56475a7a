// From a claim to the operations that judge it. The meaning of every claim is written here, once.
#pragma once

#include <cheryl/logic/lower_steps.hpp>

namespace cheryl::detail::logic {

/// The moment that a claim in a past tense is about.
constexpr Index looked_back_on(const Emitter& out, ClaimKind tense) {
    if (tense == ClaimKind::at_first) return 0;
    if (out.before_supposed != absent) return out.before_supposed;
    return out.program.moments.size() > 1 ? out.program.moments.size() - 2 : 0;
}

/// "Or" is "not (not left and not right)", and "implies" is "not (left and not right)". The right
/// side is judged only where the left leaves the matter open.
constexpr void judge_pair(Emitter& out, const Script::Claim& claim, Index domain,
                          Program::Judgement& result) {
    const auto negated_if = [](bool negate, Truth truth) { return negate ? !truth : truth; };
    const bool is_or = claim.kind != ClaimKind::both;
    result.left = out.judge(claim.left, result.moment, domain);
    const Index open =
        out.select(domain, negated_if(claim.kind == ClaimKind::either, out.truth(result.left)));
    result.right = out.judge(claim.right, result.moment, open);
    const Index both = out.select(open, negated_if(is_or, out.truth(result.right)));
    result.truth = negated_if(is_or, out.touched_by(both));
}

/// Judges the next part of a count or a reading, and links it to the one before.
constexpr Index judge_part(Emitter& out, Index claim, Index domain, Program::Judgement& whole) {
    const Index part = out.judge(claim, whole.moment, domain);
    out.program.judgements[part].part_before = std::exchange(whole.last_part, part);
    return part;
}

/// Its truth is a column of cells, one for each value. The operation that reads it takes the
/// columns of its measures, and then any halves of variables.
constexpr void judge_reading(Emitter& out, const Script::Claim& claim, Index domain,
                             Program::Judgement& result) {
    List<Index> inputs;
    for (Index i = claim.group.begin; i < claim.group.end; ++i) {
        const Index part = judge_part(out, out.program.members[i], domain, result);
        inputs.push(out.program.judgements[part].evidence);
        inputs.push(out.truth(part).cells);
        if (claim.clue == absent)
            result.truth = {
                out.refined(result.truth.marks, out.cells_by_truth(part, domain), domain)};
    }
    if (claim.clue == absent) return;
    if (inputs.empty()) {
        result.truth = {out.cells_by(claim.clue, domain, result.moment)};
        return;
    }
    Op read = out.label(claim.clue, domain, out.program.state(result.moment));
    inputs.append(out.program.inputs.begin() + read.least, read.most - read.least);
    read.least = out.program.inputs.size();
    out.program.inputs.append(inputs.begin(), inputs.size());
    read.most = out.program.inputs.size();
    result.truth = {out.add(read)};
}

/// Returns the new moment.
constexpr Index add_supposition(Emitter& out, Index before, const List<Program::Move>& moves,
                                const Situation& after) {
    out.kept_watches = out.program.watches.size();
    const Index first = out.program.supposed_moves.size();
    out.program.supposed_moves.append(moves.begin(), moves.size());
    out.program.supposed_views.append(after.views.begin(), after.views.size());
    return first_supposed + out.program.suppositions.push(
                                {before, after.heard, {first, first + moves.size()}, after.state});
}

/// The steps are taken at a moment of their own, and the claim is judged there. It is true in
/// the worlds that they would drop.
constexpr void judge_supposing(Emitter& out, const Script::Claim& claim, Index domain,
                               Program::Judgement& result) {
    const Index before = result.moment;
    Situation after{out.program.heard(before), {}, out.program.state(before)};
    for (Index agent = 0; agent < out.program.agents.size(); ++agent)
        after.views.push(out.program.view(before, agent));
    List<Program::Move> moves;
    for (Index i = claim.steps.begin; i < claim.steps.end; ++i)
        moves.push(take_step(out, i, out.program.supposed[i], before, after));
    const bool changes = settle_steps(out, before, after);
    result.supposed = add_supposition(out, before, moves, after);
    const Index outer = std::exchange(out.before_supposed, before);
    if (changes) forbid_clashes(out, result.supposed);
    Index kept = after.heard;  // the worlds of the domain that the steps leave
    if (kept == out.program.heard(before))
        kept = domain;
    else if (domain != out.program.heard(before))
        kept = out.select(domain, out.touched_by(kept));
    result.left = out.judge(claim.left, result.supposed, kept);
    out.before_supposed = outer;
    result.truth = !out.touched_by(out.select(kept, !out.truth(result.left)));
}

/// Marks the sums that are from the least to the most that a claim allows.
constexpr Index sums_in_range(Emitter& out, const Script::Claim& claim, Index sums) {
    return out.add({.kind = OpKind::between,
                    .live = everything,
                    .a = sums,
                    .least = claim.least,
                    .most = claim.most});
}

/// One running sum, so that n claims cost n passes.
constexpr void judge_count(Emitter& out, const Script::Claim& claim, Index domain,
                           Program::Judgement& result) {
    for (Index i = claim.group.begin; i < claim.group.end; ++i) {
        const Index part = judge_part(out, out.program.members[i], domain, result);
        result.evidence = out.add(
            {OpKind::count, out.select(domain, out.truth(part)), everything, result.evidence});
    }
    if (claim.group.empty())  // the sums of an empty list
        result.evidence =
            out.add({OpKind::count, out.select(domain, !out.touched_by(domain)), everything});
    result.truth = {sums_in_range(out, claim, result.evidence)};
}

/// The worlds to weigh, to judge a claim in `domain`. All that remain will do, and can be
/// shared, unless the claim reads a clue that may make no sense outside the domain's cells.
constexpr Index in_reach(Emitter& out, const Script::Claim& claim, Index domain, Index cells,
                         Index moment) {
    const Index heard = out.program.heard(moment);
    if (domain == heard) return heard;
    const auto may_fail = [&](const Script::Claim& part) {
        return part.clue != absent && !out.program.clues[part.clue].total;
    };
    if (!may_fail(claim) && !out.program.any_part(claim.left, may_fail)) return heard;
    return out.select(heard, out.touched_by(domain, cells));
}

/// A world of a crowd is one member's part in a tally, and weighs as many as share that part.
constexpr void judge_headcount(Emitter& out, const Script::Claim& claim, Index domain,
                               Program::Judgement& result) {
    const Index tallies = out.program.view(result.moment, out.program.onlooker);
    const Index live = in_reach(out, claim, domain, tallies, result.moment);
    result.left = out.judge(claim.left, result.moment, live);
    result.evidence = out.add({OpKind::weigh, out.select(live, out.truth(result.left)), tallies});
    result.truth = {sums_in_range(out, claim, result.evidence), tallies};
}

/// What is common to a group joins their cells, and what they pool refines them.
constexpr Index group_cells(Emitter& out, const Script::Claim& claim, Index moment) {
    const OpKind kind = claim.kind == ClaimKind::common_knowledge ? OpKind::join : OpKind::refine;
    Index cells = out.program.view(moment, out.program.members[claim.group.begin]);
    for (Index i = claim.group.begin + 1; i < claim.group.end; ++i)
        cells = out.add({kind, out.program.heard(moment), cells,
                         out.program.view(moment, out.program.members[i])});
    return cells;
}

/// Cells of the worlds that changes have made alike, or `absent` if there has been none.
constexpr Index cells_by_present(Emitter& out, Index live, Index moment) {
    if (out.program.state(moment).changed == 0) return absent;
    return out.cells_by(out.program.whole_world, live, moment);
}

/// The sum is 1, and so is a mark, just where the agent knows.
constexpr void count_possibilities(Emitter& out, Index cells, Index live,
                                   Program::Judgement& result) {
    const Index values = result.left != absent ? out.cells_by_truth(result.left, live)
                                               : cells_by_present(out, live, result.moment);
    if (values != absent) {
        live = out.add({OpKind::distinct, live, out.refined(cells, values, live), values});
    } else if (out.program.source.empty()) {
        // A table in C++ may hold a world twice. If so, nobody can tell the two apart.
        Index finest = cells;
        for (Index agent = 0; agent < out.program.agents.size(); ++agent)
            finest = out.refined(finest, out.program.view(result.moment, agent), live);
        live = out.add({OpKind::distinct, live, out.program.is_crowd() ? cells : finest});
    }
    result.evidence = out.add({OpKind::count, live, cells});
    result.truth = {result.evidence, cells};
}

/// Any claim that turns on what an agent or a group holds possible.
constexpr void judge_knowledge(Emitter& out, const Script::Claim& claim, Index domain,
                               Program::Judgement& result) {
    const Index moment = result.moment;
    const Index cells = claim.agent != absent ? out.program.view(moment, claim.agent)
                                              : group_cells(out, claim, moment);
    const Index live = in_reach(out, claim, domain, cells, moment);
    result.left = out.judge(claim.left, moment, live);
    if (claim.kind >= ClaimKind::could_say)  // or `would_say`
        return judge_speech(out, claim.agent, domain, live, result);

    if (claim.kind == ClaimKind::possibilities)
        return count_possibilities(out, cells, live, result);
    if (claim.kind == ClaimKind::believes || claim.kind == ClaimKind::knows_that ||
        claim.kind == ClaimKind::common_knowledge) {
        // It is known in each cell that has no counter-example.
        const Index weighed =
            claim.kind == ClaimKind::believes ? plausible(out, claim.agent, live, result) : live;
        result.evidence = out.select(weighed, !out.truth(result.left));
        result.truth = !out.touched_by(result.evidence, cells);
        return;
    }
    // A value is known in each cell whose worlds all agree on it.
    if (claim.kind == ClaimKind::knows)
        result.evidence = cells_by_present(out, live, moment);
    else if (claim.kind == ClaimKind::knows_value)
        result.evidence = out.cells_by(claim.clue, live, moment);
    else
        result.evidence = out.cells_by_truth(result.left, live);
    result.truth = !Truth{out.add({OpKind::doubt, live, cells, result.evidence}), cells};
}

/// An emitter that can judge every kind of claim.
class Judge final : public Emitter {
public:
    using Emitter::Emitter;
    constexpr Index judge(Index claim, Index moment, Index domain) override;
};

constexpr Index Judge::judge(Index claim, Index moment, Index domain) {
    if (claim == absent) return absent;
    const Script::Claim it = program.claims[claim];
    Program::Judgement result{claim, {}, moment};
    switch (it.kind) {  // the usual kinds come first: Clang charges for each line that it skips
        case ClaimKind::fact: result.truth = {cells_by(it.clue, domain, moment)}; break;
        case ClaimKind::negation:
            result.left = judge(it.left, moment, domain);
            result.truth = !truth(result.left);
            break;
        case ClaimKind::would_say:
            forbid_habit(*this, HabitKind::may_lie, it.agent, moment, Fault::may_lie);
            [[fallthrough]];
        case ClaimKind::could_say:
        case ClaimKind::knows:
        case ClaimKind::knows_value:
        case ClaimKind::knows_that:
        case ClaimKind::knows_whether:
        case ClaimKind::believes:
        case ClaimKind::common_knowledge:
        case ClaimKind::possibilities: judge_knowledge(*this, it, domain, result); break;
        case ClaimKind::at_first:
        case ClaimKind::just_before:
            result.left = judge(it.left, looked_back_on(*this, it.kind), domain);
            result.truth = truth(result.left);
            result.evidence = program.judgements[result.left].evidence;
            break;
        case ClaimKind::both:
        case ClaimKind::either:
        case ClaimKind::implies: judge_pair(*this, it, domain, result); break;
        case ClaimKind::count: judge_count(*this, it, domain, result); break;
        case ClaimKind::headcount: judge_headcount(*this, it, domain, result); break;
        case ClaimKind::reading: judge_reading(*this, it, domain, result); break;
        case ClaimKind::supposing: judge_supposing(*this, it, domain, result);
    }
    return program.judgements.push(result);
}

}  // namespace cheryl::detail::logic
