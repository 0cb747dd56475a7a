// The definitions of docs/vocabulary.md, comparing every pair of worlds. It shares no reasoning
// with the engine.
#pragma once

#include <cstdint>

#include "random_puzzle.hpp"

namespace reference {

/// Bit `i` stands for world `i`, or clue `i`.
using Set = std::uint32_t;

constexpr bool has(Set set, Index i) { return (set >> i & 1U) != 0; }

struct State {
    Set heard = 0;
    Set shown = 0;
    Set clues[agent_count]{};
};

class Reference {
public:
    List<State> states;  // one for each entry of `counts`
    bool checks_hold = true;

    constexpr explicit Reference(const RandomPuzzle& puzzle)
        : puzzle_{puzzle}, script_{puzzle.script()} {
        State start{(1U << puzzle.size) - 1, (1U << puzzle.size) - 1};
        for (const auto& telling : script_.tellings)
            start.clues[telling.agent] |= 1U << telling.clue;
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

    [[nodiscard]] constexpr Set look_alikes(const State& state, Index agent, Index w) const {
        Set set = state.heard;
        for (Index clue = 0; clue < clue_count; ++clue)
            if (has(state.clues[agent], clue)) set &= agreeing(clue, w);
        return set;
    }

    /// The look-alikes of a claim's agent or, for a group, the ends of all chains of them.
    [[nodiscard]] constexpr Set reach(const State& state, const Script::Claim& claim,
                                      Index w) const {
        if (claim.group.empty()) return look_alikes(state, claim.agent, w);
        Set reached = 1U << w;
        for (Set visited = 0; visited != reached;) {
            for (Index v = 0; v < puzzle_.size; ++v) {
                if (!has(reached & ~visited, v)) continue;
                visited |= 1U << v;
                for (Index agent = claim.group.begin; agent < claim.group.end; ++agent)
                    reached |= look_alikes(state, agent, v);
            }
        }
        return reached;
    }

    [[nodiscard]] constexpr Set where(Index number, const State& state) const {
        const Script::Claim& claim = script_.claims[number];
        if (claim.kind == ClaimKind::at_first) return where(claim.left, states[0]);
        const Set left = claim.left == absent ? 0 : where(claim.left, state);
        const Set right = claim.right == absent ? 0 : where(claim.right, state);
        return all([&](Index w) {
            const auto sure_of = [&](Set set) { return (reach(state, claim, w) & ~set) == 0; };
            switch (claim.kind) {
                case ClaimKind::fact: return clue_value(claim.clue, puzzle_.table[w]) != 0;
                case ClaimKind::knows: return sure_of(equal_to(w));
                case ClaimKind::knows_value: return sure_of(agreeing(claim.clue, w));
                case ClaimKind::knows_whether: return sure_of(left) || sure_of(~left);
                case ClaimKind::negation: return !has(left, w);
                case ClaimKind::both: return has(left & right, w);
                case ClaimKind::either: return has(left | right, w);
                case ClaimKind::implies: return has(~left | right, w);
                default: return sure_of(left);
            }
        });
    }

private:
    constexpr void play(Index begin, Index end) {
        for (Index i = begin; i < end; i = script_.steps[i].end) {
            const Script::Step step = script_.steps[i];
            if (step.kind == StepKind::repeat) {
                for (Index round = 0; round < step.times; ++round) play(i + 1, step.end);
                continue;
            }
            State after = states.back();
            for (Index inner = i; inner < step.end; ++inner)
                apply(script_.steps[inner], states.back(), after);
            if (step.kind != StepKind::check) states.push(after);
        }
    }

    constexpr void apply(const Script::Step& step, const State& before, State& after) {
        if (step.kind == StepKind::learns) after.clues[step.agent] |= 1U << step.clue;
        if (step.claim == absent) return;
        const Set holds = where(step.claim, before);
        if (step.kind == StepKind::check) {
            checks_hold = checks_hold && before.shown != 0 && (before.shown & ~holds) == 0;
            return;
        }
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
    return expected.checks_hold == judge_checks(trace).ok();
}

}  // namespace reference
