// From a script to a program. The meaning of every claim and step is written here, once.
#pragma once

#include <cheryl/engine/program.hpp>

#include <utility>

namespace cheryl::detail {

class Lowering {
public:
    constexpr explicit Lowering(Script script)
        : program_{std::move(script)}, labelled_(program_.clues.size()) {}

    constexpr Program run() && {
        program_.ops.push({OpKind::everything});
        for (Index agent = 0; agent < program_.agents.size(); ++agent)
            views_.push(starting_cells(agent));
        for (const auto& twins : program_.twins)
            emit({OpKind::compare, everything, cells_by(twins.clue, everything, everything),
                  cells_by(twins.other, everything, everything), twins.agent});
        end_moment();
        in_turn({0, program_.steps.size()}, {});
        return std::move(program_);
    }

private:
    // Operations

    /// Adds an operation, unless one just like it is among the last few.
    constexpr Index emit(const Op& op) {
        constexpr Index look_back = 32;
        const Index size = program_.ops.size();
        const Op* const ops = program_.ops.begin();
        for (Index i = size - 1; i > op.live && size - i <= look_back; --i)
            if (ops[i].a == op.a && ops[i] == op) return i;
        return program_.ops.push(op);
    }

    constexpr Index select(Index live, Truth truth) {
        return emit({OpKind::select, live, truth.marks, truth.cells, absent, truth.if_marked});
    }

    /// True in the cells that hold a world of the list.
    constexpr Truth touched_by(Index list, Index cells) {
        return {emit({OpKind::mark, list, cells}), cells};
    }

    /// A clue is read only in `domain`, since it may make no sense in worlds that are gone. The
    /// lists that agents hear only shrink, so what was read in an earlier one serves again.
    constexpr Index cells_by(Index clue, Index domain, Index heard) {
        const Index earlier = labelled_[clue];
        if (earlier != 0 && program_.ops[earlier].live <= heard) return earlier;
        const Index cells = emit({OpKind::label, domain, absent, absent, clue});
        if (domain == heard) labelled_[clue] = cells;
        return cells;
    }

    constexpr Index with_clue(Index cells, Index clue, Index heard) {
        const Index by_clue = cells_by(clue, heard, heard);
        return cells == absent ? by_clue : emit({OpKind::refine, heard, cells, by_clue});
    }

    constexpr Index starting_cells(Index agent) {
        Index cells = absent;
        for (const Index clue : program_.starting_clues(agent))
            cells = with_clue(cells, clue, everything);
        return cells == absent ? emit({OpKind::one_cell, everything}) : cells;
    }

    // Claims

    /// Judges a claim in the worlds of `domain`, as things stood at `moment`.
    constexpr Index judge(Index number, Index moment, Index domain) {
        const Script::Claim claim = program_.claims[number];
        Program::Judgement result{number, {}, moment};
        switch (claim.kind) {
            case ClaimKind::fact:
                result.truth = {cells_by(claim.clue, domain, program_.moments[moment].heard)};
                break;
            case ClaimKind::at_first:
                result.left = judge(claim.left, 0, domain);
                result.truth = truth(result.left);
                break;
            case ClaimKind::negation:
                result.left = judge(claim.left, moment, domain);
                result.truth = !truth(result.left);
                break;
            case ClaimKind::both:
            case ClaimKind::either:
            case ClaimKind::implies: judge_pair(claim, moment, domain, result); break;
            default: judge_knowledge(claim, moment, result);
        }
        return program_.judgements.push(result);
    }

    /// All three are "and" with some negations. The right side is judged only where it matters.
    constexpr void judge_pair(const Script::Claim& claim, Index moment, Index domain,
                              Program::Judgement& result) {
        const auto unless = [](bool negate, Truth truth) { return negate ? !truth : truth; };
        const bool is_or = claim.kind != ClaimKind::both;
        result.left = judge(claim.left, moment, domain);
        const Index open =
            select(domain, unless(claim.kind == ClaimKind::either, truth(result.left)));
        result.right = judge(claim.right, moment, open);
        const Index both = select(open, unless(is_or, truth(result.right)));
        result.truth = unless(is_or, touched_by(both, everything));
    }

    constexpr void judge_knowledge(const Script::Claim& claim, Index moment,
                                   Program::Judgement& result) {
        const Index live = program_.moments[moment].heard;
        const Index cells = claim.kind == ClaimKind::common_knowledge
                                ? joint_cells(claim.group, moment)
                                : program_.view(moment, claim.agent);
        if (claim.left != absent) result.left = judge(claim.left, moment, live);

        if (claim.kind == ClaimKind::knows_that || claim.kind == ClaimKind::common_knowledge) {
            result.evidence = select(live, !truth(result.left));
            result.truth = !touched_by(result.evidence, cells);
            return;
        }
        if (claim.kind == ClaimKind::knows_value)
            result.evidence = cells_by(claim.clue, live, live);
        if (claim.kind == ClaimKind::knows_whether) {
            const Truth inner = truth(result.left);
            result.evidence = program_.ops[inner.marks].kind == OpKind::label
                                  ? inner.marks
                                  : touched_by(select(live, inner), everything).marks;
        }
        result.truth = !Truth{emit({OpKind::doubt, live, cells, result.evidence}), cells};
    }

    constexpr Index joint_cells(Range group, Index moment) {
        Index cells = program_.view(moment, program_.members[group.begin]);
        for (Index i = group.begin + 1; i < group.end; ++i)
            cells = emit({OpKind::join, program_.moments[moment].heard, cells,
                          program_.view(moment, program_.members[i])});
        return cells;
    }

    [[nodiscard]] constexpr Truth truth(Index judgement) const {
        return program_.judgements[judgement].truth;
    }

    /// Agents know what they know, so such a claim needs no "knows" around it when they say it.
    [[nodiscard]] constexpr bool is_about_own_knowledge(Index number, Index agent) const {
        const Script::Claim& claim = program_.claims[number];
        if (claim.agent != absent) return claim.agent == agent;
        if (claim.kind == ClaimKind::fact || claim.kind == ClaimKind::common_knowledge)
            return false;
        return is_about_own_knowledge(claim.left, agent) &&
               (claim.right == absent || is_about_own_knowledge(claim.right, agent));
    }

    // Steps

    constexpr void in_turn(Range steps, Range outer_label) {
        for (Index i = steps.begin; i < steps.end; i = program_.steps[i].end) {
            const Script::Step step = program_.steps[i];
            const Range label = step.label.empty() ? outer_label : step.label;
            if (step.kind == StepKind::repeat) {
                for (Index round = 0; round < step.times; ++round)
                    in_turn({i + 1, step.end}, label);
                continue;
            }
            now_.label = label;
            for (Index inner = i; inner < step.end; ++inner) act(inner);
            if (step.kind != StepKind::check) end_moment();
        }
    }

    /// Claims are judged at the last finished moment, which is all that `together` needs.
    constexpr void act(Index number) {
        const Script::Step step = program_.steps[number];
        const Index moment = program_.moments.size() - 1;
        const Program::Moment before = program_.moments[moment];
        Index judgement = absent;
        switch (step.kind) {
            case StepKind::together:
            case StepKind::repeat: return;
            case StepKind::check:
                judgement = judge(step.claim, moment, before.shown);
                program_.checks.push(
                    {number, moment, judgement, select(before.shown, !truth(judgement))});
                return;
            case StepKind::learns:
                if (step.clue != absent)
                    views_[step.agent] = with_clue(views_[step.agent], step.clue, before.heard);
                break;
            case StepKind::aside:
                judgement = judge(step.claim, moment, before.shown);
                now_.shown = select(now_.shown, truth(judgement));
                break;
            case StepKind::says:
            case StepKind::announce:
                judgement = judge(as_heard(step), moment, before.heard);
                now_.heard = select(now_.heard, truth(judgement));
                now_.shown = select(now_.shown, truth(judgement));  // shared, if there was no aside
        }
        program_.moves.push({number, judgement});
    }

    /// People say only what they know.
    constexpr Index as_heard(const Script::Step& step) {
        if (step.kind != StepKind::says || is_about_own_knowledge(step.claim, step.agent))
            return step.claim;
        return program_.claims.push({ClaimKind::knows_that, step.agent, absent, step.claim});
    }

    constexpr void end_moment() {
        now_.moves = {now_.moves.end, program_.moves.size()};
        program_.moments.push(now_);
        program_.views.append(views_.begin(), views_.size());
    }

    Program program_;
    Program::Moment now_;
    List<Index> views_;     // each agent's cells now
    List<Index> labelled_;  // for each clue, a column that may serve again, or 0
};

constexpr Program lower(Script script) { return Lowering{std::move(script)}.run(); }

}  // namespace cheryl::detail
