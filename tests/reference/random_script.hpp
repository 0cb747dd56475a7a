// Seeded random scripts that use every claim and step, at compile time and at run time.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "points.hpp"

namespace reference {

class Dice {
public:
    constexpr explicit Dice(std::uint64_t seed) : state_{seed * 7919 + 1} {}

    constexpr Index below(Index bound) {
        state_ = state_ * 6364136223846793005 + 1442695040888963407;
        return static_cast<Index>((state_ >> 33) % bound);
    }

private:
    std::uint64_t state_;
};

/// From this seed on, puzzles count possibilities and suppose steps too.
inline constexpr unsigned first_rich_seed = 1'000'000;

/// From this one on, they have lying, secrets, change and belief as well. The even seeds keep to
/// what the C++ notation can say.
inline constexpr unsigned first_eventful_seed = 2'000'000;

class ScriptMaker {
public:
    constexpr explicit ScriptMaker(std::uint64_t seed)
        : dice_{seed},
          is_rich_{seed >= first_rich_seed},
          is_eventful_{seed >= first_eventful_seed},
          is_free_{is_eventful_ && seed % 2 == 1} {}

    constexpr Script make() && {
        for (Index clue = 0; clue < (is_eventful_ ? eventful_clue_count : clue_count); ++clue)
            script_.clues.push({script_.store(String::of("clue ", clue).view()), true,
                                clue >= first_fact && clue < clue_count});
        for (Index agent = 0; agent < agent_count; ++agent) {
            script_.agents.push(script_.store(String::of("Agent ", agent).view()));
            for (Index i = (dice_.below(5) + 2) / 3; i > 0; --i)
                script_.tellings.push({agent, dice_.below(first_fact)});
        }
        if (is_eventful_) add_habits();
        for (Index i = (is_eventful_ ? 2 : 1) + dice_.below(3); i > 0; --i) step(2);
        if (draws_event(4)) busy_loop();
        if (is_eventful_) finish_clues();
        return std::move(script_);
    }

private:
    /// All three agents, or two of them.
    constexpr Range group() {
        List<Index> agents;
        for (Index agent = 0, left_out = dice_.below(5); agent < agent_count; ++agent)
            if (agent != left_out) agents.push(agent);
        return script_.enrol(agents);
    }

    constexpr Index measure() {
        Script::Claim it{ClaimKind::possibilities};
        if (dice_.below(6) == 0)
            it.group = group();
        else
            it.agent = dice_.below(agent_count);
        if (dice_.below(2) == 0)
            it.left = script_.claims.push({ClaimKind::reading, absent, dice_.below(first_fact)});
        return script_.claims.push(it);
    }

    /// A number of possibilities or, if it `compares`, a claim about one or two.
    constexpr Index reading(bool compares) {
        using cheryl::detail::script::Relation;
        const auto relation = static_cast<Relation>(compares ? 1 + dice_.below(6) : 0);
        List<Index> measures;
        for (Index i = compares ? 1 + dice_.below(2) : 1; i > 0; --i) measures.push(measure());
        const int factor = 1 + static_cast<int>(dice_.below(2));
        const Index clue = script_.clues.push(
            {.name = script_.store("a formula"),
             .is_clause = compares,
             .total = true,
             .ignores_world = true,
             .formula = {factor, relation, 1 + static_cast<int>(dice_.below(3))}});
        return script_.claims.push(
            {.kind = ClaimKind::reading, .clue = clue, .group = script_.enrol(measures)});
    }

    constexpr Index supposing(Index depth) {
        using enum StepKind;
        constexpr StepKind kinds[] = {says, announce, learns, learns, reveals};
        const Index first = script_.steps.size();
        for (Index i = 1 + dice_.below(4) / 3; i > 0; --i) {
            const Script::Step it =
                draws_event(2) ? event(depth - 1) : simple_step(kinds[dice_.below(5)], depth - 1);
            script_.steps.push(it);
        }
        const Range steps = script_.suppose(first);
        const bool was_at_first = std::exchange(is_at_first_, false);
        const Index outcome = claim(depth - 1);
        is_at_first_ = was_at_first;
        return script_.claims.push({.kind = ClaimKind::supposing, .left = outcome, .steps = steps});
    }

    /// What is told, revealed or known "whether".
    constexpr Index news(Index depth) {
        return is_rich_ && dice_.below(3) == 0 ? reading(false) : claim(depth);
    }

    constexpr Script::Step simple_step(StepKind kind, Index depth) {
        Script::Step it{kind, kind == StepKind::announce ? absent : dice_.below(agent_count)};
        const bool tells = kind == StepKind::learns || kind == StepKind::reveals;
        if (tells && dice_.below(2) == 0)
            it.clue = dice_.below(first_fact);
        else
            it.claim = tells ? news(depth) : claim(depth);
        if (kind == StepKind::reveals) as_revealed(it);
        return it;
    }

    constexpr void as_revealed(Script::Step& it) {
        it.claim = script_.claims.push(
            {it.claim == absent ? ClaimKind::knows_value : ClaimKind::knows_whether, it.agent,
             std::exchange(it.clue, absent), it.claim});
        it.must_be_true = is_free_ && dice_.below(6) == 0;
    }

    constexpr Index claim(Index depth) {
        using enum ClaimKind;
        if (depth > 0 && draws_event(4)) return attitude(depth - 1);
        if (draws_event(4)) return plain(0);
        if (is_rich_ && dice_.below(3) == 0)
            return depth > 0 && dice_.below(3) > 0 ? this->supposing(depth) : this->reading(true);
        Script::Claim it{static_cast<ClaimKind>(dice_.below(depth == 0 ? 3 : 13))};
        // It could ask about a world that is gone by then, and files refuse it.
        if (is_rich_ && is_at_first_ && it.kind == just_before) it.kind = at_first;
        if (habits_look_back_ && it.kind == at_first) it.kind = just_before;
        if (it.is_knowledge()) {
            if (it.kind == common_knowledge || dice_.below(6) == 0)
                it.group = group();
            else
                it.agent = dice_.below(agent_count);
        }
        if (it.kind == fact) it.clue = first_fact + dice_.below(clue_count - first_fact);
        if (it.kind == knows_value) it.clue = dice_.below(first_fact);
        const bool was_at_first = std::exchange(is_at_first_, is_at_first_ || it.kind == at_first);
        if (it.kind >= knows_that && it.kind != count)
            it.left = it.kind == knows_whether ? news(depth - 1) : claim(depth - 1);
        is_at_first_ = was_at_first;
        if (it.kind >= both && it.kind <= implies) it.right = claim(depth - 1);
        if (it.kind == count) {
            List<Index> parts;
            for (Index i = 2 + dice_.below(2); i > 0; --i) parts.push(claim(depth - 1));
            it.group = script_.enrol(parts);
            it.least = dice_.below(3);
            it.most = it.least + dice_.below(2);
        }
        const Index made = script_.claims.push(it);
        return dice_.below(2) == 0 ? made : script_.claims.push({negation, absent, absent, made});
    }

    constexpr void step(Index depth) {
        using enum StepKind;
        constexpr StepKind kinds[] = {says,    announce, aside,  learns, check,
                                      reveals, together, repeat, until};
        const Index place = script_.steps.push({});
        if (draws_event(2)) return put_event(place);
        Script::Step it{kinds[dice_.below(depth == 0 ? 6 : 9)]};
        if (it.kind == says || it.kind == learns || it.kind == reveals)
            it.agent = dice_.below(agent_count);
        if (it.kind == repeat) it.times = dice_.below(3);
        if ((it.kind == learns || it.kind == reveals) && dice_.below(2) == 0) {
            it.clue = dice_.below(first_fact);
        } else if (it.kind != together && it.kind != repeat) {
            const Index claim_depth = dice_.below(it.kind == until ? 2 : 4);
            it.claim =
                it.kind == learns || it.kind == reveals ? news(claim_depth) : claim(claim_depth);
        }
        if (it.kind == reveals) as_revealed(it);
        if (it.kind == together || it.kind == repeat || it.kind == until)
            for (Index i = 1 + dice_.below(2); i > 0; --i)
                step(it.kind == together ? 0 : depth - 1);
        it.end = script_.steps.size();
        script_.steps[place] = it;
    }

    // Lying, secrets, change and belief.

    /// One time in so many. Earlier seeds throw no dice for it.
    constexpr bool draws_event(Index times) { return is_eventful_ && dice_.below(times) == 0; }

    /// A claim of facts alone.
    constexpr Index plain(Index depth) {
        using enum ClaimKind;
        constexpr ClaimKind kinds[] = {fact, fact, fact, fact, both, either, at_first};
        Script::Claim it{kinds[dice_.below(depth == 0 ? 1 : 7)]};
        if (it.kind == fact)
            it.clue = first_fact + dice_.below(clue_count - first_fact);
        else
            it.left = plain(depth - 1);
        if (it.kind == both || it.kind == either) it.right = plain(depth - 1);
        const Index made = script_.claims.push(it);
        return dice_.below(2) == 0 ? made : script_.claims.push({negation, absent, absent, made});
    }

    constexpr Index habit_claim() {
        const Index made = plain(1);
        if (!habits_look_back_ || dice_.below(2) == 0) return made;
        return script_.claims.push({ClaimKind::just_before, absent, absent, made});
    }

    /// Of one agent's habits, the later mostly keep clear of the first.
    constexpr void add_habits() {
        using enum HabitKind;
        constexpr HabitKind kinds[] = {lies, lies, lies, may_lie, tells_truth};
        habits_look_back_ = dice_.below(6) == 0;
        for (Index agent = 0; agent < agent_count; ++agent) {
            for (Index i = dice_.below(3); i > 0; --i)
                script_.habits.push({assumes, agent, habit_claim()});
            if (dice_.below(4) > 0) continue;
            const Index first = habit_claim();
            script_.habits.push({kinds[dice_.below(4)], agent, first});
            if (dice_.below(2) == 0) continue;
            Index second = habit_claim();
            if (dice_.below(4) > 0) {
                const Index clear =
                    script_.claims.push({ClaimKind::negation, absent, absent, first});
                second = script_.claims.push({ClaimKind::both, absent, absent, second, clear});
            }
            script_.habits.push({kinds[dice_.below(is_free_ ? 5 : 4)], agent, second});
        }
    }

    /// That someone believes a claim, or could or would say it.
    constexpr Index attitude(Index depth) {
        using enum ClaimKind;
        constexpr ClaimKind kinds[] = {believes, believes, could_say, would_say};
        const ClaimKind kind = kinds[dice_.below(is_free_ ? 4 : 1)];
        const Index agent = dice_.below(agent_count);
        const Index made = script_.claims.push({kind, agent, absent, claim(depth)});
        return dice_.below(2) == 0 ? made : script_.claims.push({negation, absent, absent, made});
    }

    /// Seldom a liar, who would be refused.
    constexpr Index teller() {
        Index agent = dice_.below(agent_count);
        for (Index tries = 0; tries < 3 && script_.is_ever_a_liar(agent); ++tries)
            agent = dice_.below(agent_count);
        return agent;
    }

    constexpr Range hearers() {
        if (dice_.below(4) == 0) return group();
        List<Index> one;
        one.push(dice_.below(agent_count));
        return script_.enrol(one);
    }

    /// No value takes `c` past 3, as a clue spells it out in letters.
    constexpr Script::Step change() {
        Script::Step it{StepKind::becomes};
        const Index field = dice_.below(3);
        it.variable = script_.variable_for(first_variable + field);
        if (field < 2 && dice_.below(5) == 0) {
            it.claim = reading(false);
            it.clue = script_.claims[it.claim].clue;
        } else {
            const Index least = field < 2 ? first_variable : first_new_value;
            it.clue = least + dice_.below(eventful_clue_count - least);
        }
        return it;
    }

    /// A speech or, more often, a step that may have a condition.
    constexpr Script::Step event(Index depth) {
        Script::Step it{StepKind::shares};
        switch (dice_.below(8)) {
            case 0: {
                const StepKind kind = dice_.below(2) == 0 ? StepKind::says : StepKind::reveals;
                it = {kind, dice_.below(agent_count), claim(depth)};
                for (const Script::Habit& habit : script_.habits)
                    if (habit.kind == HabitKind::lies) it.agent = habit.agent;
                if (kind == StepKind::reveals) as_revealed(it);
                return it;
            }
            case 1:
            case 2:
                it = simple_step(StepKind::learns, depth);
                it.sees = is_free_ && dice_.below(2) == 0;
                break;
            case 3:
                it = simple_step(StepKind::reveals, depth);
                it.kind = StepKind::tells;
                it.must_be_true = false;
                it.agent = script_.claims[it.claim].agent = teller();
                it.hearers = hearers();
                break;
            case 4:
                if (!is_free_ || dice_.below(3) > 0) it.agent = teller();
                it.hearers = it.agent == absent ? group() : hearers();
                break;
            default: it = change();
        }
        if (dice_.below(2) == 0) it.condition = dice_.below(2) == 0 ? plain(1) : claim(depth);
        return it;
    }

    constexpr void put_event(Index place) {
        Script::Step it = event(dice_.below(3));
        it.end = place + 1;
        script_.steps[place] = it;
    }

    /// Most random goals hold in only some worlds. This one is mostly the same in all, and false.
    constexpr void busy_loop() {
        Script::Claim goal{ClaimKind::common_knowledge, absent, absent, claim(1)};
        goal.group = group();
        const Index place =
            script_.steps.push({StepKind::until, absent, script_.claims.push(goal)});
        for (Index i = 1 + dice_.below(3); i > 0; --i) put_event(script_.steps.push({}));
        script_.steps[place].end = script_.steps.size();
    }

    /// Settles which starting clues are watched, and which variables each clue reads.
    constexpr void finish_clues() {
        for (Index i = 0; i < script_.tellings.size(); ++i) {
            script_.tellings[i].sees = is_free_ ? dice_.below(3) > 0 : !script_.variables.empty();
            if (is_free_ && dice_.below(4) == 0) script_.tellings[i].condition = plain(1);
        }
        for (Index clue = 0; clue < eventful_clue_count && is_free_; ++clue) {
            script_.clues[clue].total = dice_.below(2) == 0;
            script_.clues[clue].variables = 0;
            for (Index i = 0; i < script_.variables.size(); ++i) {
                const Index variable = script_.clue_of_variable(i);
                if (fields_read[clue].find(fields_read[variable]) != std::string_view::npos)
                    script_.clues[clue].variables |= std::uint64_t{1} << i;
            }
        }
    }

    Dice dice_;
    Script script_;
    bool is_rich_;
    bool is_eventful_;
    bool is_free_;  // to use what only a file can say
    bool is_at_first_ = false;
    bool habits_look_back_ = false;
};

}  // namespace reference
