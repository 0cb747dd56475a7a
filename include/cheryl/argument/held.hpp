// All that an agent has been told, in one world.
#pragma once

#include <cheryl/argument/reason.hpp>

#include <utility>

namespace cheryl::detail::argument {

/// Whether all hear which answer a speaker gives, and that may not be the true one.
constexpr bool is_doubtful_answer(const Program& program, const Program::Move& move) {
    return move.news != program.judgements[move.judgement].evidence;
}

/// Whether that answer is "yes".
constexpr bool says_yes(const Record& record, const Program::Move& move, Index world) {
    return record.trace().holds({move.news}, world);
}

class Recollection {
public:
    constexpr Recollection(const Record& record, Index agent, Index moment, Index world)
        : record_{record},
          program_{record.trace().program},
          agent_{agent},
          now_{moment},
          world_{world} {}

    constexpr List<Held> all() && {
        add_tellings();
        add_moves_up_to(now_);
        return std::move(held_);
    }

private:
    /// The first judgement of a claim from `next` on. It leaves `next` just after that.
    constexpr Index next_judgement_of(Index claim, Index& next) const {
        while (program_.judgements[next].claim != claim) ++next;
        return next++;
    }

    /// The clues held from the start. A program begins by judging their conditions, an agent at a
    /// time, so this goes through them in that order.
    constexpr void add_tellings() {
        Index next = 0;
        for (Index agent = 0; agent <= agent_; ++agent) {
            for (const Script::Telling& it : program_.tellings) {
                if (it.agent != agent) continue;
                const Index judgement =
                    it.condition == absent ? absent : next_judgement_of(it.condition, next);
                if (agent != agent_) continue;
                const Held held{.clue = it.clue, .sees = it.sees, .condition = it.condition};
                if (comes(held, judgement)) add(held, absent);
            }
        }
    }

    constexpr void add_moves_up_to(Index moment) {
        if (logic::is_supposed(moment)) {
            const Program::Supposition& it = program_.supposition(moment);
            add_moves_up_to(it.before);
            for (Index i = it.moves.begin; i < it.moves.end; ++i)
                add_move(program_.supposed[program_.supposed_moves[i].step],
                         program_.supposed_moves[i], it.before, moment);
            return;
        }
        const Program::Move* const moves = program_.moves.begin();
        for (Index when = 1, i = 0; when <= moment; ++when)
            for (const Index end = program_.moments[when].moves.end; i != end; ++i)
                if (moves[i].news != absent)
                    add_move(program_.step_of(i), moves[i], when - 1, when);
    }

    constexpr void add_move(const Script::Step& step, const Program::Move& move, Index eve,
                            Index when) {
        const bool is_hearer = program_.informs(step, agent_);
        Held held{.sees = step.sees, .moment = when, .eve = eve, .condition = step.condition};
        switch (step.kind) {
            case StepKind::learns:
                held.clue = step.clue;
                if (is_hearer && comes(held, move.condition)) add(held, move.judgement);
                return;
            case StepKind::reveals:
                if (is_doubtful_answer(program_, move)) return add_answer(held, step, move);
                if (is_hearer) add_known(held, step, move);
                return;
            case StepKind::tells:
                held.teller = step.agent;
                if (is_hearer && comes(held, move.condition)) add_known(held, step, move);
                return;
            case StepKind::shares:
                if (is_hearer && comes(held, move.condition)) add_shares(held, step);
                return;
            case StepKind::says:
            case StepKind::announce:
            case StepKind::aside:
            case StepKind::check:
            case StepKind::together:
            case StepKind::repeat:
            case StepKind::until:
            case StepKind::becomes: return;
        }
    }

    /// Whether a clue comes. If its condition fails, this adds that the agent notices so, once for
    /// a whole block of steps.
    constexpr bool comes(const Held& held, Index condition) {
        if (record_.holds(condition, world_)) return true;
        for (const Held& it : held_)
            if (it.moment == held.moment && it.condition == held.condition) return false;
        held_.push({.moment = held.moment,
                    .kind = Held::Kind::missed,
                    .eve = held.eve,
                    .condition = held.condition});
        return false;
    }

    /// The value or the truth that a step's agent knows, or else that they do not.
    constexpr void add_known(Held held, const Script::Step& step, const Program::Move& move) {
        held.clue = program_.claims[step.claim].clue;
        if (record_.holds(move.judgement, world_))
            return add(held, program_.judgements[move.judgement].left);
        held.kind = Held::Kind::ignorance;
        held.clue = absent;
        held.claim = step.claim;
        held_.push(held);
    }

    /// All that the step's agent knows or, with none, all that each other hearer does.
    constexpr void add_shares(Held held, const Script::Step& step) {
        held.kind = Held::Kind::everything;
        for (held.teller = 0; held.teller < program_.agents.size(); ++held.teller)
            if (step.agent != absent ? held.teller == step.agent
                                     : held.teller != agent_ && program_.informs(step, held.teller))
                held_.push(held);
    }

    /// The speaker hears it too, which is news to one who does not know whether they lie.
    constexpr void add_answer(Held held, const Script::Step& step, const Program::Move& move) {
        held.kind = Held::Kind::answer;
        held.claim = program_.claims[step.claim].left;
        held.teller = step.agent;
        held.holds = says_yes(record_, move, world_);
        if (step.agent != agent_ || could_have_differed(held, move)) held_.push(held);
    }

    /// Whether the other answer comes in some world that the agent held possible.
    [[nodiscard]] constexpr bool could_have_differed(const Held& answer,
                                                     const Program::Move& move) const {
        const List<Index> cell =
            record_.alike(record_.cells_of(agent_, answer.eve), answer.moment, world_);
        for (const Index other : cell)
            if (says_yes(record_, move, other) != answer.holds) return true;
        return false;
    }

    /// A clue or, if there is one, the outcome of a judgement.
    constexpr void add(Held held, Index judgement) {
        held.as_at = held.sees && judgement == absent ? now_ : held.eve;
        held.is_dated = record_.may_differ(held.clue, held.eve, now_);
        if (judgement != absent) {
            held.claim = program_.judgements[judgement].claim;
            const bool is_value = program_.value_read_by(held.claim) != absent;
            held.holds = is_value || record_.holds(judgement, world_);
            if (is_value) held.amount = record_.amount(judgement, world_);
        } else if (held.clue == absent || is_held_already(held)) {
            return;
        } else if (program_.clues[held.clue].is_clause) {
            held.holds = record_.words.is_true(held.clue, record_.as_at(held.as_at, world_));
        }
        held_.push(held);
    }

    /// That a clue comes at all is news, if it comes from an agent or on a condition.
    [[nodiscard]] constexpr bool is_held_already(const Held& held) const {
        if (held.teller != absent || held.condition != absent) return false;
        for (const Held& it : held_)
            if (it.clue == held.clue &&
                (it.sees || !record_.may_differ(it.clue, it.eve, held.as_at)))
                return true;
        return false;
    }

    const Record& record_;
    const Program& program_;
    Index agent_;
    Index now_;
    Index world_;
    List<Held> held_;
};

constexpr List<Held> held_by(const Record& record, Index agent, Index moment, Index world) {
    return Recollection{record, agent, moment, world}.all();
}

}  // namespace cheryl::detail::argument
