// The definitions of docs/vocabulary.md, comparing every pair of worlds. It shares no reasoning
// with the engine.
#pragma once

#include <cstdint>

#include "random_puzzle.hpp"

namespace reference {

/// Bit `i` stands for world `i`.
using Set = std::uint32_t;

constexpr bool has(Set set, Index i) { return (set >> i & 1U) != 0; }

struct State {
    Set heard = 0;
    Set shown = 0;
    Set alike[agent_count][most_worlds]{};  // what looks the same as each world, gone or not
};

class Reference {
public:
    List<State> states;  // one for each entry of `counts`
    bool checks_hold = true;
    Ending ending = Ending::finished;
    Index rounds = absent;

    constexpr explicit Reference(const RandomPuzzle& puzzle)
        : puzzle_{puzzle}, script_{puzzle.script()} {
        State start{(1U << puzzle.size) - 1, (1U << puzzle.size) - 1};
        for (auto& of_agent : start.alike)
            for (Set& set : of_agent) set = start.heard;
        for (const auto& telling : script_.tellings) tell(start, telling.agent, telling.clue, 0);
        states.push(start);
        play(0, script_.steps.size());
    }

    [[nodiscard]] constexpr Set all(const auto& test) const {
        Set set = 0;
        for (Index w = 0; w < puzzle_.size; ++w) set |= test(w) ? 1U << w : 0;
        return set;
    }

    [[nodiscard]] constexpr Set agreeing(Index clue, Index w) const {
        return all([&](Index v) {
            return clue_value(clue, puzzle_.table[v]) == clue_value(clue, puzzle_.table[w]);
        });
    }

    [[nodiscard]] constexpr Set equal_to(Index w) const {
        return all([&](Index v) { return puzzle_.table[v] == puzzle_.table[w]; });
    }

    static constexpr Set look_alikes(const State& state, Index agent, Index w) {
        return state.heard & state.alike[agent][w];
    }

    /// The look-alikes of a claim's agent, those that a pool has in common, or, for common
    /// knowledge, the ends of all chains of them.
    [[nodiscard]] constexpr Set reach(const State& state, const Script::Claim& claim,
                                      Index w) const {
        if (claim.group.empty()) return look_alikes(state, claim.agent, w);
        const bool common = claim.kind == ClaimKind::common_knowledge;
        Set reached = common ? 1U << w : state.heard;
        for (Index i = claim.group.begin; i < claim.group.end && !common; ++i)
            reached &= look_alikes(state, script_.members[i], w);
        for (Set visited = 0; common && visited != reached;) {
            for (Index v = 0; v < puzzle_.size; ++v) {
                if (!has(reached & ~visited, v)) continue;
                visited |= 1U << v;
                for (Index i = claim.group.begin; i < claim.group.end; ++i)
                    reached |= look_alikes(state, script_.members[i], v);
            }
        }
        return reached;
    }

    /// Where a claim holds as things stood at `moment`, if it is made at `now`.
    [[nodiscard]] constexpr Set where(Index number, Index moment, Index now) const {
        const Script::Claim& claim = script_.claims[number];
        if (claim.kind == ClaimKind::at_first) return where(claim.left, 0, now);
        if (claim.kind == ClaimKind::just_before)
            return where(claim.left, now > 0 ? now - 1 : 0, now);
        const Set left = claim.left == absent ? 0 : where(claim.left, moment, now);
        const Set right = claim.right == absent ? 0 : where(claim.right, moment, now);
        List<Set> parts;
        for (Index i = claim.group.begin; i < claim.group.end && claim.kind == ClaimKind::count;
             ++i)
            parts.push(where(script_.members[i], moment, now));
        return all([&](Index w) {
            const auto sure_of = [&](Set set) {
                return (reach(states[moment], claim, w) & ~set) == 0;
            };
            Index holding = 0;
            for (const Set part : parts) holding += has(part, w) ? 1U : 0U;
            switch (claim.kind) {
                case ClaimKind::fact: return clue_value(claim.clue, puzzle_.table[w]) != 0;
                case ClaimKind::knows: return sure_of(equal_to(w));
                case ClaimKind::knows_value: return sure_of(agreeing(claim.clue, w));
                case ClaimKind::knows_whether: return sure_of(left) || sure_of(~left);
                case ClaimKind::negation: return !has(left, w);
                case ClaimKind::both: return has(left & right, w);
                case ClaimKind::either: return has(left | right, w);
                case ClaimKind::implies: return has(~left | right, w);
                case ClaimKind::count: return holding >= claim.least && holding <= claim.most;
                default: return sure_of(left);
            }
        });
    }

private:
    [[nodiscard]] constexpr Set where_now(Index claim) const {
        return where(claim, states.size() - 1, states.size() - 1);
    }

    /// The agent learns a clue or, without one, whether the world is in a set.
    constexpr void tell(State& state, Index agent, Index clue, Set set) const {
        for (Index w = 0; w < puzzle_.size; ++w)
            state.alike[agent][w] &= clue != absent ? agreeing(clue, w) : has(set, w) ? set : ~set;
    }

    constexpr void play(Index begin, Index end) {
        for (Index i = begin; i < end && ending == Ending::finished; i = script_.steps[i].end) {
            const Script::Step step = script_.steps[i];
            if (step.kind == StepKind::repeat) {
                for (Index round = 0; round < step.times; ++round) play(i + 1, step.end);
            } else if (step.kind == StepKind::until) {
                loop(i, step);
            } else {
                State after = states.back();
                for (Index inner = i; inner < step.end; ++inner) apply(script_.steps[inner], after);
                if (step.kind != StepKind::check) states.push(after);
            }
        }
    }

    [[nodiscard]] constexpr bool is_same(Index one, Index other) const {
        const State &a = states[one], &b = states[other];
        for (Index agent = 0; agent < agent_count; ++agent)
            for (Index w = 0; w < puzzle_.size; ++w)
                if (has(a.heard, w) && look_alikes(a, agent, w) != look_alikes(b, agent, w))
                    return false;
        return a.heard == b.heard && a.shown == b.shown;
    }

    constexpr void loop(Index place, const Script::Step& step) {
        bool looks_back = false;
        for (Index i = place; i < step.end; ++i)
            looks_back = looks_back || script_.any_part(script_.steps[i].claim, [](const auto& it) {
                return it.kind == ClaimKind::just_before;
            });
        const auto before = [](Index moment) { return moment > 0 ? moment - 1 : 0; };
        bool held = checks_hold;
        for (Index round = 0, start = absent; ending == Ending::finished; ++round) {
            const Index now = states.size() - 1;
            const Set failing = states[now].shown & ~where_now(step.claim);
            rounds = round;
            if (failing == 0) return;
            if (failing != states[now].shown) {
                ending = Ending::unclear;
            } else if (round > 0 && is_same(start, now) &&
                       (!looks_back || is_same(before(start), before(now)))) {
                ending = Ending::never;
                rounds = cheryl::detail::script::never;
                states.shrink_to(start + 1);
                checks_hold = held;
            }
            start = now;
            held = checks_hold;
            play(place + 1, step.end);
        }
    }

    constexpr void apply(const Script::Step& step, State& after) {
        const State& before = states.back();
        const Set holds = step.claim == absent ? 0 : where_now(step.claim);
        if (step.kind == StepKind::learns) return tell(after, step.agent, step.clue, holds);
        if (step.claim == absent) return;
        if (step.kind == StepKind::check) {
            checks_hold = checks_hold && before.shown != 0 && (before.shown & ~holds) == 0;
            return;
        }
        const Script::Claim& claim = script_.claims[step.claim];
        for (Index agent = 0; agent < agent_count && step.kind == StepKind::reveals; ++agent)
            tell(after, agent, claim.clue, claim.left == absent ? 0 : where_now(claim.left));
        const Set kept = step.kind != StepKind::says ? holds : all([&](Index w) {
            return (look_alikes(before, step.agent, w) & ~holds) == 0;
        });
        after.shown &= kept;
        if (step.kind != StepKind::aside) after.heard &= kept;
    }

    const RandomPuzzle& puzzle_;
    Script script_;
};

/// Whether the engine left the same worlds at every step, and found the same of the checks.
constexpr bool agrees(const RandomPuzzle& puzzle, const Trace& trace) {
    const Reference expected{puzzle};
    if (expected.states.size() != trace.last_moment() + 1) return false;
    for (Index moment = 0; moment < expected.states.size(); ++moment)
        if (expected.all([&](Index w) { return contains(trace.left_at(moment), w); }) !=
            expected.states[moment].shown)
            return false;
    return expected.ending == trace.program.ending && expected.rounds == trace.program.rounds_run &&
           (expected.ending == Ending::unclear ||
            expected.checks_hold == (judge_checks(trace).fault != Fault::check_fails));
}

}  // namespace reference
