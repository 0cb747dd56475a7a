// Each step as an action model.
#pragma once

#include "claims.hpp"

namespace reference {

/// The steps that could be taken at one time.
template <class Puzzle>
class Steps {
public:
    using Set = typename Puzzle::Set;
    using State = typename Claims<Puzzle>::State;
    using Time = typename Claims<Puzzle>::Time;

    constexpr Steps(const Claims<Puzzle>& claims, Time time)
        : claims_{claims}, script_{claims.script}, time_{time} {}

    /// How things stand after some steps at once, and after everyone has looked at any change.
    [[nodiscard]] constexpr State take(const List<Script::Step>& steps, Range some) const {
        if (some.empty()) return time_.now;
        State after = updated(time_.now, action_of(steps, some));
        if (!assigns(steps, some)) return after;
        for (Index i = 0; i < after.watches.size(); ++i) {
            const Watch watch = after.watches[i];
            const auto is_watcher = [&](Index agent) { return agent == watch.agent; };
            const Action<Set> look = sight(claims_.agreeing(after, watch.clue), is_watcher);
            after = updated(after, only_if(after.watched[i], look, is_watcher));
        }
        return after;
    }

    static constexpr bool assigns(const List<Script::Step>& steps, Range some) {
        for (Index i = some.begin; i < some.end; ++i)
            if (steps[i].variable != absent) return true;
        return false;
    }

private:
    [[nodiscard]] constexpr State updated(const State& state, const Action<Set>& action) const {
        return {product(state, action, [&](auto& row, Assignment it) {
            claims_.puzzle.assign(row, it.clue, it.value);
        })};
    }

    [[nodiscard]] constexpr Action<Set> action_of(const List<Script::Step>& steps,
                                                  Range some) const {
        if (some.size() > 1)
            return at_once(action_of(steps, {some.begin, some.end - 1}),
                           action_of(steps, {some.end - 1, some.end}));
        const Script::Step& step = steps[some.begin];
        if (step.condition == absent) return action_of(step);
        return only_if(where(step.condition), action_of(step),
                       [&](Index agent) { return hears(step, agent); });
    }

    /// Its condition aside.
    [[nodiscard]] constexpr Action<Set> action_of(const Script::Step& step) const {
        switch (step.kind) {
            case StepKind::says:
                return announcement(claims_.where_said(step.agent, where(step.claim), time_));
            case StepKind::announce: return announcement(where(step.claim));
            case StepKind::aside:
                return announcement(where(step.claim), Chance::hidden_from_reader);
            case StepKind::reveals: return revelation(step);
            case StepKind::learns: return lesson(step);
            case StepKind::tells: return message(step, answers_given(step.claim));
            case StepKind::shares: return message(step, views_shared(step));
            case StepKind::becomes: return change(step);
            case StepKind::check:
            case StepKind::together:
            case StepKind::repeat:
            case StepKind::until: break;
        }
        return announcement(claims_.everything);
    }

    /// Whether an agent can tell the events of a private step apart.
    [[nodiscard]] constexpr bool hears(const Script::Step& step, Index agent) const {
        for (Index i = step.hearers.begin; i < step.hearers.end; ++i)
            if (script_.members[i] == agent) return true;
        return step.kind == StepKind::learns && step.agent == agent;
    }

    [[nodiscard]] constexpr Set where(Index claim) const { return claims_.where(claim, time_); }

    /// An event for each class of worlds, which is `like` this one in all else.
    static constexpr List<Event<Set>> events_for(const List<Set>& classes, Event<Set> like = {}) {
        List<Event<Set>> events;
        Set covered = 0;
        for (Index w = 0; w < classes.size(); ++w) {
            if (has(covered, w)) continue;
            covered |= like.precondition = classes[w];
            events.push(like);
        }
        return events;
    }

    /// Some agents see which event happens, and the others cannot tell any from another.
    [[nodiscard]] constexpr Action<Set> seen(const List<Event<Set>>& events,
                                             const auto& sees) const {
        return {events, script_.agents.size(),
                [&](Index agent, Index e, Index f) { return e == f || !sees(agent); }};
    }

    [[nodiscard]] constexpr Action<Set> sight(const List<Set>& classes, const auto& sees) const {
        return seen(events_for(classes), sees);
    }

    static constexpr bool everyone(Index /*agent*/) { return true; }
    static constexpr bool nobody(Index /*agent*/) { return false; }

    [[nodiscard]] constexpr Action<Set> announcement(const Set& holds,
                                                     Chance otherwise = Chance::none) const {
        List<Event<Set>> events;
        events.push({holds});
        events.push({claims_.everything & ~holds, otherwise});
        return seen(events, nobody);
    }

    /// Everyone hears the answer. One who may be lying says yes or no, whichever she can.
    [[nodiscard]] constexpr Action<Set> revelation(const Script::Step& step) const {
        const Script::Claim& knows = script_.claims[step.claim];
        if (!script_.is_ever_a_liar(step.agent) || !script_.is_yes_or_no(knows.left))
            return at_once(announcement(where(step.claim)),
                           sight(claims_.answers_to(knows, time_), everyone));
        const Set holds = where(knows.left);
        const Set yes = claims_.where_said(step.agent, holds, time_);
        const Set no = claims_.where_said(step.agent, ~holds, time_);
        return at_once(announcement(yes | no), sight(claims_.sides_of(yes), everyone));
    }

    [[nodiscard]] constexpr Action<Set> lesson(const Script::Step& step) const {
        const auto is_pupil = [&](Index agent) { return hears(step, agent); };
        if (step.claim != absent) return sight(claims_.agreeing_on(step.claim, time_), is_pupil);
        Event<Set> like;
        const bool may_change =
            !script_.variables.empty() && script_.clues[step.clue].variables != 0;
        if (step.sees && may_change) like.watches.push({step.agent, step.clue});
        return seen(events_for(claims_.agreeing(time_.now, step.clue), like), is_pupil);
    }

    [[nodiscard]] constexpr Action<Set> message(const Script::Step& step,
                                                const List<Set>& classes) const {
        return sight(classes, [&](Index agent) { return hears(step, agent); });
    }

    /// A class for each answer, and one for "I don't know".
    [[nodiscard]] constexpr List<Set> answers_given(Index knows) const {
        const Set known = where(knows);
        List<Set> same = claims_.answers_to(script_.claims[knows], time_);
        for (Index w = 0; w < same.size(); ++w)
            same[w] = has(known, w) ? same[w] & known : claims_.everything & ~known;
        return same;
    }

    /// A class for each thing that those who share could have to say.
    [[nodiscard]] constexpr List<Set> views_shared(const Script::Step& step) const {
        List<Set> same = claims_.sides_of(claims_.everything);
        for (Index agent = 0; agent < script_.agents.size(); ++agent)
            if (step.agent == absent ? hears(step, agent) : step.agent == agent)
                for (Index w = 0; w < same.size(); ++w) same[w] &= time_.now.same_to(agent, w);
        return same;
    }

    /// An event for each new value. Nobody sees it happen, though some may see what comes of it.
    [[nodiscard]] constexpr Action<Set> change(const Script::Step& step) const {
        const Index field = script_.clue_of_variable(step.variable);
        List<std::int64_t> values;
        if (step.claim != absent)
            values = claims_.amounts(step.claim, time_);
        else
            values = claims_.values(time_.now, step.clue);
        List<Event<Set>> events = events_for(classes_of<Set>(values));
        for (Index e = 0; e < events.size(); ++e) {
            Index w = 0;
            while (!has(events[e].precondition, w)) ++w;
            events[e].assignments.push({field, values[w]});
        }
        return seen(events, nobody);
    }

    const Claims<Puzzle>& claims_;
    const Script& script_;
    Time time_;
};

}  // namespace reference
