// A solver by the textbook: each step is an action model, and each moment is the product of that
// with the last. It shares no reasoning with the engine. This file plays a dialogue through.
#pragma once

#include <cheryl/logic/program.hpp>

#include "objections.hpp"
#include "random_puzzle.hpp"

namespace reference {

/// A step, and a moment at which the dialogue comes to it.
struct Visit {
    Index step = absent;
    Index moment = 0;

    constexpr bool operator==(const Visit&) const = default;
};

template <class Puzzle>
class Reference : public Claims<Puzzle> {
    using Base = Claims<Puzzle>;

public:
    using Base::script, Base::states, Base::puzzle, Base::time_at, Base::where;
    using typename Base::Set, typename Base::State, typename Base::Time;

    List<Visit> checks;
    List<Visit> stops;                 // where each loop ends, or is seen never to
    Ending ending = Ending::finished;  // it is `too_long` if a loop goes round in a circle
    Index rounds = absent;
    Objections<Puzzle> objections{*this};  // all to the first line that has any. Play ends there

    constexpr explicit Reference(const Puzzle& its_puzzle) : Base{its_puzzle} {
        set_up();
        objections.weigh_habits(time_at(0));
        play({0, script.steps.size()});
    }

    [[nodiscard]] constexpr bool is_refused() const { return !objections.found.empty(); }

    /// The reader's worlds in which the claim of a check, or of a loop, is false.
    [[nodiscard]] constexpr Set failing(Visit it) const {
        return states[it.moment].shown & ~where(script.steps[it.step].claim, time_at(it.moment));
    }

    [[nodiscard]] constexpr bool passes(Visit check) const {
        return states[check.moment].shown != 0 && failing(check) == 0;
    }

    [[nodiscard]] constexpr bool checks_hold() const {
        for (const Visit check : checks)
            if (!passes(check)) return false;
        return true;
    }

    /// Each of a file's stated answers fits some survivor, as it now is, and each survivor one.
    [[nodiscard]] constexpr bool answers_fit() const {
        const State& last = states.back();
        Set unfitted = last.shown;
        for (Index answer = 0; answer < script.answers.size(); ++answer) {
            const Set fitting =
                this->all([&](Index w) { return puzzle.fits(answer, last.rows[w], w); });
            if ((fitting & last.shown) == 0) return false;
            unfitted &= ~fitting;
        }
        return unfitted == 0;
    }

    /// How many survivors there are, if those that are now alike count as one.
    [[nodiscard]] constexpr Index answer_count() const {
        const List<Set> same = this->agreeing(states.back());
        Set left = states.back().shown;
        Index count = 0;
        for (Index w = 0; w < puzzle.size; ++w)
            if (has(left, w)) ++count, left &= ~same[w];
        return count;
    }

private:
    [[nodiscard]] constexpr Index now() const { return states.size() - 1; }
    [[nodiscard]] constexpr bool goes_on() const {
        return ending == Ending::finished && !is_refused();
    }

    /// Nobody knows anything, and then each learns a starting clue as by any other step.
    constexpr void set_up() {
        State blank{{this->everything, this->everything}};
        for (Index w = 0; w < puzzle.size; ++w) blank.rows.push(puzzle.row(w));
        for (Index i = 0; i < script.agents.size() * puzzle.size; ++i)
            blank.alike.push(this->everything);
        if (script.focus != absent)
            blank.shown =
                this->all([&](Index w) { return this->value(blank, script.focus, w) != 0; });
        states.push(blank);
        List<Script::Step> lessons;
        for (const Script::Telling& it : script.tellings) {
            const Index last = lessons.push({.kind = StepKind::learns,
                                             .agent = it.agent,
                                             .clue = it.clue,
                                             .sees = it.sees,
                                             .condition = it.condition});
            states[0] = Steps<Puzzle>{*this, time_at(0)}.take(lessons, {last, last + 1});
        }
    }

    constexpr void play(Range lines, Index around = absent, Index nth = 0) {
        for (Index i = lines.begin; i < lines.end && goes_on(); i = script.steps[i].end) {
            const Script::Step& step = script.steps[i];
            switch (step.kind) {
                case StepKind::repeat:
                    for (Index round = 0; round < step.times; ++round)
                        play({i + 1, step.end}, i, round + 1);
                    break;
                case StepKind::until: loop(i); break;
                case StepKind::check:
                    checks.push({i, now()});
                    objections.weigh_claim(step.claim, time_at(now()));
                    break;
                case StepKind::says:
                case StepKind::announce:
                case StepKind::aside:
                case StepKind::together:
                case StepKind::reveals:
                case StepKind::learns:
                case StepKind::tells:
                case StepKind::shares:
                case StepKind::becomes: advance({i, step.end}, around, nth); break;
            }
        }
    }

    /// Makes the next moment, of a line and all that is inside it.
    constexpr void advance(Range line, Index around, Index nth) {
        for (Index i = line.begin; i < line.end; ++i)
            if (script.steps[i].traits().is_check) checks.push({i, now()});
        State after = Steps<Puzzle>{*this, time_at(now())}.take(script.steps, line);
        objections.weigh_steps(script.steps, line, time_at(now()), after);
        after.line = line.begin;
        after.loop = around;
        after.round = nth;
        states.push(after);
    }

    constexpr void loop(Index place) {
        const Script::Step& step = script.steps[place];
        const bool remembers = looks_back({place, step.end});
        const auto is_as_at = [&](Index moment) {
            const Time then = time_at(moment), present = time_at(now());
            return is_same(then.now, present.now) &&
                   (!remembers || is_same(then.before, present.before));
        };
        List<Index> starts;  // the moment at which each round began
        Index checks_made = 0;
        Index loops_ended = 0;
        while (goes_on()) {
            objections.weigh_claim(step.claim, time_at(now()));
            const Set left = failing({place, now()});
            rounds = starts.size();
            if (left != 0 && left != states.back().shown) {
                ending = Ending::unclear;
            } else if (left != 0 && !starts.empty() && is_as_at(starts.back())) {
                ending = Ending::never;
                rounds = cheryl::detail::script::never;
                states.shrink_to(starts.back() + 1);
                checks.shrink_to(checks_made);
                stops.shrink_to(loops_ended);
            } else if (left != 0 && !script.variables.empty()) {
                for (const Index start : starts)
                    if (is_as_at(start) || now() > cheryl::detail::script::most_steps)
                        ending = Ending::too_long;
            }
            if (left == 0 || ending != Ending::finished) {
                stops.push({place, now()});
                return;
            }
            starts.push(now());
            checks_made = checks.size();
            loops_ended = stops.size();
            play({place + 1, step.end}, place, starts.size());
        }
    }

    /// Whether some steps can turn on how things stood before the last.
    [[nodiscard]] constexpr bool looks_back(Range steps) const {
        const auto does = [&](Index claim) {
            return script.any_part(
                claim, [](const Script::Claim& it) { return it.kind == ClaimKind::just_before; });
        };
        for (Index i = steps.begin; i < steps.end; ++i)
            if (does(script.steps[i].claim) || does(script.steps[i].condition)) return true;
        for (const Script::Habit& it : script.habits)
            if (it.kind != HabitKind::assumes && does(it.claim)) return true;
        return false;
    }

    /// Whether no world, value, cell or watch differs. The second state is the later.
    [[nodiscard]] constexpr bool is_same(const State& a, const State& b) const {
        if (a.heard != b.heard || a.shown != b.shown) return false;
        for (Index w = 0; w < puzzle.size; ++w) {
            if (!has(a.heard, w)) continue;
            if (a.rows[w] != b.rows[w]) return false;
            for (Index agent = 0; agent < script.agents.size(); ++agent)
                if (this->look_alikes(a, agent, w) != this->look_alikes(b, agent, w)) return false;
        }
        for (const Watch watch : b.watches)
            if (((a.where_kept(watch) ^ b.where_kept(watch)) & a.heard) != 0) return false;
        return true;
    }
};

}  // namespace reference
