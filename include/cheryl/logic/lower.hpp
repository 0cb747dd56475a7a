// From a script to a program. It takes the steps in turn, and keeps what the reader is shown.
#pragma once

#include <cheryl/logic/lower_claims.hpp>
#include <cheryl/logic/plan.hpp>

#include <utility>

namespace cheryl::detail::logic {

class Lowering {
public:
    constexpr Lowering(Script script, const Plan& plan)
        : program_{std::move(script)}, out_{program_}, plan_{plan} {}

    constexpr Program run() && {
        program_.ops.push({OpKind::everything});
        if (!program_.variables.empty())
            program_.whole_world = program_.clues.push({.total = true});
        situation_.state = starting_state(out_);
        for (Index agent = 0; agent < program_.agents.size(); ++agent)
            situation_.views.push(starting_cells(agent));
        for (const auto& twins : program_.twins)
            out_.add({.kind = OpKind::compare,
                      .live = everything,
                      .a = cells_by(twins.clue),
                      .b = cells_by(twins.other),
                      .clue = twins.agent});
        if (program_.focus != absent)
            now_.open = now_.shown = out_.select(everything, {cells_by(program_.focus)});
        end_moment();
        forbid_clashes(out_, 0);
        in_turn({0, program_.steps.size()}, {});
        const Index alike = cells_by_present(out_, now_.shown, last_moment_);
        program_.answers_left =
            alike == absent ? now_.shown : out_.add({OpKind::distinct, now_.shown, alike, alike});
        find_spare_ops();
        return std::move(program_);
    }

private:
    /// Finds, going backward, each `refine` and `mark` that no needed operation reads. Nothing asks
    /// how large those columns are. Where there are habits none is spare, since a verdict may read
    /// any judgement.
    constexpr void find_spare_ops() {
        List<bool> is_read(program_.ops.size());
        for (const Index input : program_.inputs) is_read[input] = true;
        // This shares a budget with all the lowering, so it takes few of a compiler's steps.
        bool* const read = is_read.data();
        Op* const ops = program_.ops.data();
        for (Index i = program_.habits.empty() ? program_.ops.size() : 0; i-- > 0;)
            if (!read[i] && (ops[i].kind == OpKind::refine || ops[i].kind == OpKind::mark))
                ops[i].is_spare = true;
            else  // an input that is absent marks the operation's own column, to no effect
                read[ops[i].a == absent ? i : ops[i].a] = read[ops[i].b == absent ? i : ops[i].b] =
                    true;
        // Any operation that does read this one will ask for it.
        program_.ops[everything].is_spare = now_.shown != everything;
    }

    /// The cells of a clue, at the start.
    constexpr Index cells_by(Index clue) { return out_.cells_by(clue, everything, 0); }

    constexpr Index starting_cells(Index agent) {
        Index cells = absent;
        for (const Script::Telling& it : program_.tellings) {
            if (it.agent != agent) continue;
            const Index where = out_.where(out_.judge(it.condition, 0, everything), everything);
            const Index news = out_.confined(out_.cells_by(it.clue, where, 0), where, everything);
            if (cells == absent && where != everything)
                cells = out_.add({OpKind::one_cell, everything});
            cells = out_.refined(cells, news, everything);
            if (it.sees) keep_watch(out_, agent, it.clue, where, everything, situation_.state);
        }
        return cells == absent ? out_.add({OpKind::one_cell, everything}) : cells;
    }

    [[nodiscard]] constexpr bool goes_on() const { return program_.ending == Ending::finished; }

    constexpr void in_turn(Range steps, Range outer_label) {
        for (Index i = steps.begin; i < steps.end && goes_on(); i = program_.steps[i].end) {
            const Script::Step step = program_.steps[i];
            const Range label = step.label.empty() ? outer_label : step.label;
            switch (step.kind) {
                case StepKind::together:
                case StepKind::says:
                case StepKind::announce:
                case StepKind::aside:
                case StepKind::reveals:
                case StepKind::learns:
                case StepKind::tells:
                case StepKind::shares:
                case StepKind::becomes: one_moment(i, step.end, label); break;
                case StepKind::repeat:
                    for (Index round = 0; round < step.times; ++round) one_round(i, round, label);
                    break;
                case StepKind::until: rounds_until(i, label); break;
                case StepKind::check: program_.checks.push(judge_check(i));
            }
        }
    }

    constexpr void one_moment(Index step, Index end, Range label) {
        now_.label = label;
        now_.step = step;
        for (Index inner = step; inner < end; ++inner) take_inner_step(inner);
        const bool changes = settle_steps(out_, last_moment_, situation_);
        end_moment();
        if (changes) forbid_clashes(out_, last_moment_);
    }

    constexpr void one_round(Index step, Index earlier_rounds, Range label) {
        const Program::Moment outside = now_;
        now_.loop = step;
        now_.round = earlier_rounds + 1;
        in_turn({step + 1, program_.steps[step].end}, label);
        now_.loop = outside.loop;
        now_.round = outside.round;
    }

    /// One of the steps that make a moment.
    constexpr void take_inner_step(Index number) {
        const Script::Step step = program_.steps[number];
        const script::StepTraits traits = step.traits();
        out_.step = number;
        if (traits.reaches_agents) {
            const Program::Move move = take_step(out_, number, step, last_moment_, situation_);
            program_.moves.push(move);
            if (!traits.drops_worlds) return;
            // Where the reader knows no more than the agents, one list serves for both.
            now_.open =
                now_.open == now_.heard ? situation_.heard : out_.where(move.judgement, now_.open);
            now_.shown = now_.shown == now_.heard ? situation_.heard
                                                  : out_.where(move.judgement, now_.shown);
            now_.heard = situation_.heard;
        } else if (traits.is_aside()) {
            const Index judgement =
                out_.judge(step.claim, last_moment_, program_.moments.back().shown);
            now_.shown = out_.where(judgement, now_.shown);
            program_.moves.push({number, judgement});
        } else if (traits.is_check) {
            program_.checks.push(judge_check(number));
        }
    }

    constexpr Program::Check judge_check(Index step) {
        out_.step = step;
        const Index shown = program_.moments.back().shown;
        const Index judgement = out_.judge(program_.steps[step].claim, last_moment_, shown);
        return {step, last_moment_, judgement, out_.select(shown, !out_.truth(judgement))};
    }

    /// The rounds of an `until`, with a test before each, for as long as the plan says.
    constexpr void rounds_until(Index step, Range label) {
        const bool one_too_many = ++loops_ > script::most_loops;
        const Index most_ops = program_.variables.empty()
                                   ? Plan::most_ops
                                   : program_.ops.size() + plan_.most_changing_ops;
        for (Index round = 0, test = absent; goes_on(); ++round) {
            test = add_test(step, test);
            const Ending ending = plan_.ending_at(test);
            program_.last_loop = test;
            program_.rounds_run = ending == Ending::never ? script::never : round;
            if (ending != Ending::undecided) {
                program_.ending = ending;
                return;
            }
            if (one_too_many || last_moment_ >= script::most_steps ||
                program_.ops.size() > most_ops ||
                (!program_.searched.empty() && test >= script::most_rounds_of_a_search)) {
                program_.ending = Ending::too_long;
            } else if (test + 1 >= plan_.first_open() + plan_.horizon) {
                program_.ending = Ending::undecided;
            }
            one_round(step, round, label);
        }
    }

    /// Asks whether a loop is over, and what the round since the `previous` test has changed.
    constexpr Index add_test(Index step, Index previous) {
        forget_aloud(situation_);  // each round reads every view, so there is nothing to save
        Program::Test test{judge_check(step), previous, {program_.changes.size()}};
        if (previous != absent) {
            const Index start = program_.tests[previous].moment;
            note_changes(start, last_moment_);
            if (looks_back(step) && last_moment_ > 0)
                note_changes(start > 0 ? start - 1 : 0, last_moment_ - 1);
        }
        test.changes.end = program_.changes.size();
        test.ops = program_.ops.size();
        return program_.tests.push(test);
    }

    /// Worlds only go and cells only split, so it is enough to count them.
    constexpr void note_changes(Index from, Index to) {
        const Program::Moment before = program_.moments[from];
        const Program::Moment after = program_.moments[to];
        program_.changes.push({before.heard, after.heard});
        program_.changes.push({before.shown, after.shown});
        note_new_state(out_, before.state, after.state, after.heard);
        for (Index agent = 0; agent < program_.agents.size(); ++agent) {
            const Index cells = program_.view(from, agent);
            if (cells == program_.view(to, agent)) continue;
            const Index split =
                out_.add({OpKind::doubt, after.heard, cells, program_.view(to, agent)});
            program_.changes.push({after.heard, out_.select(after.heard, !Truth{split, cells})});
        }
    }

    /// Whether a loop turns on how things stood just before a step, which must then be quiet too.
    [[nodiscard]] constexpr bool looks_back(Index loop) const {
        const auto is_recent = [](const Script::Claim& claim) {
            return claim.kind == ClaimKind::just_before;
        };
        for (Index i = loop; i < program_.steps[loop].end; ++i)
            if (program_.any_part(program_.steps[i].claim, is_recent) ||
                program_.any_part(program_.steps[i].condition, is_recent))
                return true;
        for (const Script::Habit& it : program_.habits)
            if (it.kind != HabitKind::assumes && program_.any_part(it.claim, is_recent))
                return true;
        return false;
    }

    constexpr void end_moment() {
        now_.moves = {now_.moves.end, program_.moves.size()};
        now_.state = situation_.state;
        out_.kept_watches = program_.watches.size();
        last_moment_ = program_.moments.push(now_);
        program_.views.append(situation_.views.begin(), situation_.views.size());
    }

    Program program_;
    Judge out_;
    const Plan& plan_;
    Program::Moment now_;  // the one that is being made
    Situation situation_;
    Index last_moment_ = absent;
    Index loops_ = 0;
};

constexpr Program lower(Script script, const Plan& plan) {
    return Lowering{std::move(script), plan}.run();
}

}  // namespace cheryl::detail::logic
