// Where each claim holds, by the definitions of docs/vocabulary.md.
#pragma once

#include <cheryl/script/script.hpp>

#include <cstdint>

#include "model.hpp"

namespace reference {

using cheryl::detail::script::ClaimKind;
using cheryl::detail::script::HabitKind;
using cheryl::detail::script::Script;
using cheryl::detail::script::StepKind;

template <class Puzzle>
class Steps;

/// A puzzle has a `script`, a `size`, and types of `Set` and `Row`. It gives each world's first
/// `row`, and its `weight` in a crowd. It can `read` a clue in a world's row, `reckon` one there
/// from some measures, and `assign` to the field that one reads.
template <class Puzzle>
class Claims {
public:
    using Set = typename Puzzle::Set;
    using Row = typename Puzzle::Row;

    struct State : Model<Set, Row> {
        Index line = absent;  // the step that led here
        Index loop = absent;  // the innermost around that
        Index round = 0;
    };

    /// How things stand for a claim, and how they stood before the last step.
    struct Time {
        const State& now;
        const State& before;
    };

    const Puzzle& puzzle;
    const Script script;
    const Set everything = all([](Index /*world*/) { return true; });
    List<State> states;  // one for each entry of `counts`

    constexpr explicit Claims(const Puzzle& its_puzzle)
        : puzzle{its_puzzle}, script{its_puzzle.script()} {}

    [[nodiscard]] constexpr Set all(const auto& test) const {
        return set_of<Set>(puzzle.size, test);
    }

    [[nodiscard]] constexpr Time time_at(Index moment) const {
        return {states[moment], states[moment > 0 ? moment - 1 : 0]};
    }

    /// For what stands inside a claim, unless that is a supposing.
    [[nodiscard]] constexpr Time inside(ClaimKind kind, Time time) const {
        return {kind == ClaimKind::at_first      ? states[0]
                : kind == ClaimKind::just_before ? time.before
                                                 : time.now,
                time.before};
    }

    /// How things would stand after the steps that a claim supposes.
    [[nodiscard]] constexpr State supposed(const Script::Claim& claim, Time time) const {
        return Steps<Puzzle>{*this, time}.take(script.supposed, claim.steps);
    }

    // Present values. A world's fields are `state.rows[w]`.

    [[nodiscard]] constexpr std::int64_t value(const State& state, Index clue, Index w) const {
        return puzzle.read(clue, state.rows[w], w);
    }

    [[nodiscard]] constexpr List<std::int64_t> values(const State& state, Index clue) const {
        List<std::int64_t> each(puzzle.size);
        for (Index w = 0; w < puzzle.size; ++w) each[w] = value(state, clue, w);
        return each;
    }

    /// For each world, those in which a clue now has the same value or, with none, all fields do.
    [[nodiscard]] constexpr List<Set> agreeing(const State& state, Index clue = absent) const {
        if (clue == absent) return classes_of<Set>(state.rows);
        return classes_of<Set>(values(state, clue));
    }

    // What agents hold possible.

    [[nodiscard]] constexpr Set look_alikes(const State& state, Index agent, Index w) const {
        return state.heard & state.same_to(agent, w);
    }

    /// The look-alikes of a claim's agent, those that a pool has in common, or, for common
    /// knowledge, the ends of all chains of them.
    [[nodiscard]] constexpr Set reach(const State& state, const Script::Claim& claim,
                                      Index w) const {
        if (claim.group.empty()) return look_alikes(state, claim.agent, w);
        const bool common = claim.kind == ClaimKind::common_knowledge;
        Set reached = common ? Set{1} << w : state.heard;
        for (Index i = claim.group.begin; i < claim.group.end && !common; ++i)
            reached &= look_alikes(state, script.members[i], w);
        for (Set visited = 0; common && visited != reached;) {
            for (Index v = 0; v < puzzle.size; ++v) {
                if (!has(reached, v) || has(visited, v)) continue;
                visited |= Set{1} << v;
                for (Index i = claim.group.begin; i < claim.group.end; ++i)
                    reached |= look_alikes(state, script.members[i], v);
            }
        }
        return reached;
    }

    /// The worlds that meet all of an agent's assumptions.
    [[nodiscard]] constexpr Set assumed(Index agent) const {
        Set worlds = everything;
        for (const Script::Habit& it : script.habits)
            if (it.agent == agent && it.kind == HabitKind::assumes)
                worlds &= where(it.claim, time_at(0));
        return worlds;
    }

    // Speech.

    /// Where some habit of one kind applies to an agent.
    [[nodiscard]] constexpr Set where_agent(Index agent, HabitKind kind, Time time) const {
        Set worlds = 0;
        for (const Script::Habit& it : script.habits)
            if (it.agent == agent && it.kind == kind) worlds |= where(it.claim, time);
        return worlds;
    }

    /// Where an agent could say what holds in some worlds. A crowd can if each of its members can.
    [[nodiscard]] constexpr Set where_said(Index agent, const Set& holds, Time time) const {
        const Set lies = where_agent(agent, HabitKind::lies, time);
        const Set could = where_agent(agent, HabitKind::may_lie, time) | all([&](Index w) {
                              const Set against = has(lies, w) ? holds : ~holds;
                              return (look_alikes(time.now, agent, w) & against) == 0;
                          });
        if (script.onlooker == absent) return could;
        return all([&](Index w) { return (members(w) & ~could) == 0; });
    }

    // Crowds.

    /// A world of a crowd is one member's part in a tally. These are all the parts of that tally.
    [[nodiscard]] constexpr Set members(Index w) const {
        return script.onlooker == absent ? Set{1} << w : look_alikes(states[0], script.onlooker, w);
    }

    /// How many members have their parts in some worlds.
    [[nodiscard]] constexpr Index heads(const Set& parts) const {
        Index count = 0;
        for (Index w = 0; w < puzzle.size; ++w) count += has(parts, w) ? puzzle.weight(w) : 0;
        return count;
    }

    // Claims.

    /// What a measure, or a reading, comes to in each world.
    [[nodiscard]] constexpr List<std::int64_t> amounts(Index number, Time time) const {
        const Script::Claim& claim = script.claims[number];
        if (claim.kind == ClaimKind::at_first || claim.kind == ClaimKind::just_before)
            return amounts(claim.left, inside(claim.kind, time));
        if (claim.kind == ClaimKind::possibilities) return possibilities(claim, time);
        if (claim.kind == ClaimKind::reading) return readings(claim, time);
        List<std::int64_t> each(puzzle.size);
        if (claim.kind == ClaimKind::headcount) {
            const Set holds = where(claim.left, time);
            for (Index w = 0; w < puzzle.size; ++w) each[w] = heads(members(w) & holds);
            return each;
        }
        for (Index i = claim.group.begin; i < claim.group.end; ++i) {
            const Set holds = where(script.members[i], time);
            for (Index w = 0; w < puzzle.size; ++w) each[w] += has(holds, w) ? 1 : 0;
        }
        return each;
    }

    /// For each world, those that are on its side of some set.
    [[nodiscard]] constexpr List<Set> sides_of(const Set& set) const {
        List<Set> same(puzzle.size);
        for (Index w = 0; w < puzzle.size; ++w) same[w] = has(set, w) ? set : everything & ~set;
        return same;
    }

    /// For each world, those in which a claim has the same truth, or a reading the same values.
    [[nodiscard]] constexpr List<Set> agreeing_on(Index number, Time time) const {
        const Script::Claim& claim = script.claims[number];
        if (claim.kind != ClaimKind::reading) return sides_of(where(number, time));
        if (claim.clue != absent) return classes_of<Set>(amounts(number, time));
        List<Set> same = sides_of(everything);
        for (Index i = claim.group.begin; i < claim.group.end; ++i) {
            const List<Set> more = agreeing_on(script.members[i], time);
            for (Index w = 0; w < puzzle.size; ++w) same[w] &= more[w];
        }
        return same;
    }

    /// For each world, those with the same answer to what a claim of knowledge asks: a claim, a
    /// clue or, with neither, which world it is.
    [[nodiscard]] constexpr List<Set> answers_to(const Script::Claim& claim, Time time) const {
        if (claim.left != absent) return agreeing_on(claim.left, time);
        return agreeing(time.now, claim.clue);
    }

    /// Where a claim holds. A value holds everywhere, and a number of possibilities where it is 1.
    [[nodiscard]] constexpr Set where(Index number, Time time) const {
        const Script::Claim& claim = script.claims[number];
        const auto left = [&] { return where(claim.left, inside(claim.kind, time)); };
        const auto amount_is = [&](const auto& test) {
            const List<std::int64_t> each = amounts(number, time);
            return all([&](Index w) { return test(each[w]); });
        };
        switch (claim.kind) {
            case ClaimKind::fact:
                return all([&](Index w) { return value(time.now, claim.clue, w) != 0; });
            case ClaimKind::knows:
            case ClaimKind::knows_value:
            case ClaimKind::knows_whether: {
                const List<Set> same = answers_to(claim, time);
                return all([&](Index w) { return (reach(time.now, claim, w) & ~same[w]) == 0; });
            }
            case ClaimKind::knows_that:
            case ClaimKind::common_knowledge: {
                const Set fails = ~left();
                return all([&](Index w) { return (reach(time.now, claim, w) & fails) == 0; });
            }
            case ClaimKind::believes: return where_believed(claim.agent, left(), time.now);
            case ClaimKind::could_say:
            case ClaimKind::would_say: return where_said(claim.agent, left(), time);
            case ClaimKind::at_first:
            case ClaimKind::just_before: return left();
            case ClaimKind::negation: return everything & ~left();
            case ClaimKind::both: return left() & where(claim.right, time);
            case ClaimKind::either: return left() | where(claim.right, time);
            case ClaimKind::implies: return everything & (~left() | where(claim.right, time));
            case ClaimKind::count:
            case ClaimKind::headcount:
                return amount_is(
                    [&](std::int64_t it) { return it >= claim.least && it <= claim.most; });
            case ClaimKind::possibilities:
                return amount_is([](std::int64_t it) { return it == 1; });
            case ClaimKind::reading:
                if (script.value_read_by(number) != absent) return everything;
                return amount_is([](std::int64_t it) { return it != 0; });
            case ClaimKind::supposing: {
                const State after = supposed(claim, time);
                return everything & (~after.heard | where(claim.left, {after, time.now}));
            }
        }
        return 0;
    }

private:
    [[nodiscard]] constexpr Set where_believed(Index agent, const Set& holds,
                                               const State& state) const {
        const Set likely = assumed(agent);
        return all([&](Index w) {
            const Set possible = look_alikes(state, agent, w);
            return (((possible & likely) == 0 ? possible : possible & likely) & ~holds) == 0;
        });
    }

    [[nodiscard]] constexpr List<std::int64_t> possibilities(const Script::Claim& claim,
                                                             Time time) const {
        const List<Set> same = answers_to(claim, time);
        List<std::int64_t> each(puzzle.size);
        for (Index w = 0; w < puzzle.size; ++w) {
            Set left = reach(time.now, claim, w);
            for (Index v = 0; v < puzzle.size; ++v)
                if (has(left, v)) ++each[w], left &= ~same[v];
        }
        return each;
    }

    [[nodiscard]] constexpr List<std::int64_t> readings(const Script::Claim& claim,
                                                        Time time) const {
        if (claim.group.empty()) return values(time.now, claim.clue);
        List<List<std::int64_t>> measures;
        for (Index i = claim.group.begin; i < claim.group.end; ++i)
            measures.push(amounts(script.members[i], time));
        List<std::int64_t> each(puzzle.size);
        for (Index w = 0; w < puzzle.size; ++w) {
            List<Index> numbers;
            for (const auto& measure : measures) numbers.push(static_cast<Index>(measure[w]));
            each[w] = puzzle.reckon(script, claim.clue, time.now.rows[w], w, numbers);
        }
        return each;
    }
};

}  // namespace reference
