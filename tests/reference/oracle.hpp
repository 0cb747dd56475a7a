// What is so in a puzzle, by the reference alone, in the terms that findings use.
#pragma once

#include <cheryl/argument/findings.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "comparison.hpp"
#include "table.hpp"

namespace reference {

using namespace cheryl::detail::argument;

using cheryl::detail::table::Words;
using Set = Table::Set;
using Indices = std::vector<Index>;

inline Indices indices(const List<Index>& list) { return {list.begin(), list.end()}; }
inline Index size_of(const Set& set) { return static_cast<Index>(set.count()); }

/// A claim is judged as things stood at `moment`, and "just before" is `before`.
struct When {
    Index moment = 0;
    Index before = 0;

    static When at(Index now) { return {now, now > 0 ? now - 1 : 0}; }

    /// For what stands inside a claim of some kind.
    [[nodiscard]] When inside(ClaimKind kind) const {
        return {kind == ClaimKind::at_first      ? 0
                : kind == ClaimKind::just_before ? before
                                                 : moment,
                before};
    }
};

class Oracle : public Reference<Table> {
public:
    const Table& table;

    explicit Oracle(const Table& its_table) : Reference{its_table}, table{its_table} {}

    [[nodiscard]] bool is_search() const { return !script.searched.empty(); }
    [[nodiscard]] bool is_crowd() const { return script.onlooker != absent; }
    [[nodiscard]] Index last_moment() const { return states.size() - 1; }

    [[nodiscard]] const Set& heard(Index moment) const { return state(moment).heard; }
    [[nodiscard]] const Set& shown(Index moment) const { return states[moment].shown; }
    [[nodiscard]] const Set& survivors() const { return shown(last_moment()); }

    /// "The agents' worlds": the reader's, if there were no asides.
    [[nodiscard]] Set open(Index moment) const { return shown(0) & heard(moment); }

    // What falls at a moment: of the agents' worlds, of all that they weigh, and of the reader's.
    [[nodiscard]] Set closed_at(Index moment) const { return open(moment - 1) & ~open(moment); }
    [[nodiscard]] Set unheard_at(Index moment) const { return heard(moment - 1) & ~heard(moment); }
    [[nodiscard]] Set unshown_at(Index moment) const { return shown(moment - 1) & ~shown(moment); }

    [[nodiscard]] Set possible(Index agent, Index moment, Index world) const {
        return look_alikes(state(moment), agent, world);
    }

    [[nodiscard]] Indices in_order(const Set& set) const {
        Indices worlds;
        for (Index w = 0; w < table.size; ++w)
            if (set[w]) worlds.push_back(w);
        return worlds;
    }

    /// Whether they are all alike, at a moment.
    [[nodiscard]] bool is_one_world(const Set& set, Index moment = 0) const {
        return set.any() && (set & ~agreeing_at(moment, absent, in_order(set)[0])).none();
    }

    [[nodiscard]] std::int64_t field_at(Index moment, Index field, Index world) const {
        return state(moment).rows[world][field];
    }

    [[nodiscard]] std::int64_t value_at(Index moment, Index clue, Index world) const {
        if (script.variables.empty()) return table.value(clue, world);
        return value(state(moment), clue, world);
    }

    /// The worlds that agree with one in a clue or, with none, in every field.
    [[nodiscard]] Set agreeing_at(Index moment, Index clue, Index world) const {
        if (script.variables.empty())
            return clue == absent ? table.equal_to(world) : table.agreeing(clue, world);
        const State& then = state(moment);
        if (clue == absent) return all([&](Index w) { return then.rows[w] == then.rows[world]; });
        return all([&](Index w) { return value(then, clue, w) == value(then, clue, world); });
    }

    /// Where an agent has a manner of speaking. Whoever has no other tells the truth.
    [[nodiscard]] Set speaking(Index agent, HabitKind manner, When when) const {
        if (manner != HabitKind::tells_truth) return where_agent(agent, manner, time_of(when));
        return everything & ~speaking(agent, HabitKind::lies, when) &
               ~speaking(agent, HabitKind::may_lie, when);
    }

    /// Where an agent who says whether a claim is true says that it is.
    [[nodiscard]] Set saying_yes(Index agent, Index claim, When when) const {
        return truth(claim, when) ^ speaking(agent, HabitKind::lies, when);
    }

    /// Whether, after a moment, an agent can tell apart some worlds that looked alike before it.
    [[nodiscard]] bool gains_at(Index agent, Index moment) const {
        return std::ranges::any_of(in_order(heard(moment)), [&](Index w) {
            return possible(agent, moment, w) != (possible(agent, moment - 1, w) & heard(moment));
        });
    }

    [[nodiscard]] const Set& truth(Index claim, When when) const {
        const auto [place, is_new] = truths_.try_emplace({claim, when.moment, when.before});
        if (is_new) place->second = where(claim, time_of(when));
        return place->second;
    }

    [[nodiscard]] std::int64_t amount(Index claim, When when, Index world) const {
        return amounts(claim, time_of(when))[world];
    }

    /// A moment that is not real, under the number that a finding has given it.
    struct Supposed {
        State state;
        When from;
        Range steps;
    };

    void suppose(Index moment, const Script::Claim& claim, When from) const {
        ASSERT_TRUE(is_supposed(moment));
        const auto [place, is_new] = supposed_.try_emplace(moment);
        if (is_new) place->second = {supposed(claim, time_of(from)), from, claim.steps};
        EXPECT_EQ(place->second.from.moment, from.moment);
    }

    [[nodiscard]] const Supposed& supposition(Index moment) const { return supposed_.at(moment); }
    [[nodiscard]] const State& state(Index moment) const {
        return is_supposed(moment) ? supposition(moment).state : states[moment];
    }
    [[nodiscard]] Time time_of(When when) const { return {state(when.moment), state(when.before)}; }

    /// When the steps that make a moment are judged.
    [[nodiscard]] When eve_of(Index moment) const {
        return is_supposed(moment) ? supposition(moment).from : When::at(moment - 1);
    }

    /// The steps themselves, of any moment.
    [[nodiscard]] std::vector<Script::Step> taken_at(Index moment) const {
        std::vector<Script::Step> steps;
        if (is_supposed(moment)) {
            const Range some = supposition(moment).steps;
            return {script.supposed.begin() + some.begin, script.supposed.begin() + some.end};
        }
        for (const Index step : steps_at(moment)) steps.push_back(script.steps[step]);
        return steps;
    }

    /// The steps that are taken together to make a moment.
    [[nodiscard]] Indices steps_at(Index moment) const {
        Indices steps;
        const Index line = states[moment].line;
        for (Index i = line; moment > 0 && i < script.steps[line].end; ++i)
            if (const StepKind kind = script.steps[i].kind;
                kind != StepKind::together && kind != StepKind::check)
                steps.push_back(i);
        return steps;
    }

    /// The label of a moment's line or, if it has none, of the nearest loop around it.
    [[nodiscard]] std::string_view label_at(Index moment) const {
        Range label;
        const Index line = states[moment].line;
        for (Index i = 0; moment > 0 && i <= line; ++i)
            if (script.steps[i].end > line && !script.steps[i].label.empty())
                label = script.steps[i].label;
        return script.words(label);
    }

    /// The last moment, up to this one, at which an agent gained a clue. Nothing is counted
    /// from before a supposed one.
    [[nodiscard]] Index last_told(Index agent, Index moment) const {
        if (is_supposed(moment)) return moment;
        for (; moment > 0; --moment) {
            if (has_events(script) && gains_at(agent, moment)) return moment;
            for (const Index step : steps_at(moment))
                if (script.informs(script.steps[step], agent)) return moment;
        }
        return 0;
    }

private:
    mutable std::map<std::tuple<Index, Index, Index>, Set> truths_;
    mutable std::map<Index, Supposed> supposed_;
};

}  // namespace reference
