// Checks what is said of liars' speeches, secrets and changes.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "census.hpp"
#include "check_outlook.hpp"

namespace reference {

class EventChecker {
public:
    EventChecker(const Oracle& oracle, const Words& words, Census& census)
        : oracle_{oracle}, script_{oracle.script}, words_{words}, census_{census} {}

    /// Gives the worlds for whose fall it accounts.
    [[nodiscard]] Set check(const Speech& it) const {
        const Script::Step& step = script_.steps[it.step];
        const Indices steps = oracle_.steps_at(it.moment);
        EXPECT_TRUE(std::ranges::count(steps, it.step) == 1 && step.kind == StepKind::says);
        Set before = oracle_.open(it.moment - 1);
        for (const Index earlier : steps)
            if (earlier < it.step) before &= sayable(earlier, it.moment);
        if (it.step != steps[0]) ++census_["Speech, joint"];
        Set covered;
        for (const Speech::Branch& branch : it.branches) {
            const Set worlds =
                before & oracle_.speaking(step.agent, branch.manner, When::at(it.moment - 1));
            EXPECT_TRUE(worlds.any() && (covered & worlds).none());
            check_branch(it, branch, worlds, before);
            covered |= worlds;
        }
        EXPECT_EQ(covered, before);
        const Set kept = before & sayable(it.step, it.moment);
        EXPECT_TRUE(it.survivor == absent ? kept.none() : kept[it.survivor]);
        EXPECT_EQ(indices(it.settled), newly_fixed(it.moment - 1, kept, before));
        if (!it.settled.empty()) ++census_["Speech, settling"];
        return before & ~kept;
    }

    void check(const Answered& it) const {
        const Script::Step& step = script_.steps[it.step];
        ASSERT_EQ(std::ranges::count(oracle_.steps_at(it.moment), it.step), 1);
        ASSERT_EQ(step.kind, StepKind::reveals);
        const Set yes = oracle_.saying_yes(step.agent, script_.claims[step.claim].left,
                                           When::at(it.moment - 1));
        check_some(oracle_, it.yes, oracle_.open(it.moment) & yes);
        check_some(oracle_, it.no, oracle_.open(it.moment) & ~yes);
    }

    void check(const Conditional& it) const {
        const std::vector<Script::Step> steps = oracle_.taken_at(it.moment);
        const auto turns_on_it = [&](const Script::Step& step) {
            return step.condition == it.claim;
        };
        ASSERT_TRUE(std::ranges::any_of(steps, turns_on_it));
        EXPECT_EQ(it.is_sole, std::ranges::all_of(steps, turns_on_it));
        const Set left = oracle_.open(it.moment);
        const Set taken = left & oracle_.truth(it.claim, When::at(it.moment - 1));
        check_some(oracle_, it.worlds, taken);
        EXPECT_EQ(it.left, size_of(left));
        EXPECT_EQ(it.aware.size() + it.lapses.size(), script_.agents.size());
        for (const Index agent : it.aware)
            for (const Index world : oracle_.in_order(taken))
                EXPECT_TRUE((oracle_.possible(agent, it.moment, world) & ~taken).none());
        for (const Lapse& lapse : it.lapses) {
            check_lapse("Conditional, with a lapse", lapse, it.moment);
            EXPECT_TRUE(taken[lapse.world] && !taken[lapse.other]);
        }
    }

    void check(const Excluded& it) const {
        const std::vector<Script::Step> steps = oracle_.taken_at(it.moment);
        EXPECT_TRUE(std::ranges::any_of(steps, is_confidence));
        for (const Index agent : it.agents) {
            EXPECT_FALSE(oracle_.gains_at(agent, it.moment));
            for (const Script::Step& step : steps)
                EXPECT_FALSE(script_.informs(step, agent) ||
                             (is_confidence(step) && step.agent == agent));
        }
    }

    void check(const Became& it) const {
        ++census_[it.world == absent ? "Became" : "Became, in a story"];
        EXPECT_TRUE(std::ranges::any_of(oracle_.taken_at(it.moment), [&](const Script::Step& step) {
            return is_change(step) && script_.clue_of_variable(step.variable) == it.clue;
        }));
        const auto course = [&](Index w) {
            return std::pair{oracle_.value_at(it.moment - 1, it.clue, w),
                             oracle_.value_at(it.moment, it.clue, w)};
        };
        const Set meant = it.world == absent ? oracle_.open(it.moment) : Set{}.set(it.world);
        Set changed =
            meant & oracle_.all([&](Index w) { return course(w).first != course(w).second; });
        EXPECT_EQ(it.count, size_of(meant));
        EXPECT_EQ(it.changed, size_of(changed));
        for (const Lapse& lapse : it.lapses) {
            check_lapse("Became, with a lapse", lapse, it.moment);
            EXPECT_TRUE(changed[lapse.world]);
            EXPECT_NE(course(lapse.world).second, course(lapse.other).second);
        }
        for (const Some& way : it.ways) {
            const Set same =
                oracle_.all([&](Index w) { return course(w) == course(way.first[0]); });
            check_some(oracle_, way, changed & same);
            changed &= ~same;
        }
    }

    /// The fields that a secret has taught its hearer.
    void check(const Sharpened& it) const {
        Set meant = oracle_.open(it.moment);
        if (it.condition != absent) meant &= oracle_.truth(it.condition, When::at(it.moment - 1));
        for (const Index field : it.learned) {
            ++census_["Sharpened, with a field"];
            const auto knows = [&](Index moment) {
                return std::ranges::all_of(oracle_.in_order(meant), [&](Index w) {
                    return is_fixed(moment, field, oracle_.possible(it.agent, moment, w));
                });
            };
            EXPECT_TRUE(knows(it.moment) && !knows(it.moment - 1));
        }
    }

private:
    [[nodiscard]] Set sayable(Index step, Index moment) const {
        const When eve = When::at(moment - 1);
        return oracle_.where_said(script_.steps[step].agent,
                                  oracle_.truth(script_.steps[step].claim, eve),
                                  oracle_.time_of(eve));
    }

    void check_branch(const Speech& speech, const Speech::Branch& it, const Set& worlds,
                      const Set& before) const {
        const Index eve = speech.moment - 1;
        const Set kept = worlds & sayable(speech.step, speech.moment);
        const Set& truth = oracle_.truth(script_.steps[speech.step].claim, When::at(eve));
        const Set suits = it.manner == HabitKind::lies ? ~truth : truth;
        check_some(oracle_, it.worlds, worlds);
        check_some(oracle_, it.kept, kept);
        EXPECT_EQ(it.unsure, size_of(worlds & ~kept & suits));
        if (it.unsure > 0) ++census_["Speech, unsure"];
        if (it.manner == HabitKind::may_lie) ++census_["Speech, free"];
        EXPECT_EQ(indices(it.given), newly_fixed(eve, worlds, before));
        EXPECT_EQ(indices(it.follows), newly_fixed(eve, kept, worlds));
        for (const Index field : it.marks) {
            ++census_["Speech, with a mark"];
            const std::int64_t value = oracle_.field_at(eve, field, it.worlds.first[0]);
            EXPECT_EQ(worlds, before & oracle_.all([&](Index w) {
                return oracle_.field_at(eve, field, w) == value;
            }));
        }
    }

    void check_lapse(std::string_view kind, const Lapse& it, Index moment) const {
        ++census_[kind];
        EXPECT_TRUE(oracle_.open(moment)[it.world] &&
                    oracle_.possible(it.agent, moment, it.world)[it.other]);
    }

    [[nodiscard]] bool is_fixed(Index moment, Index field, const Set& worlds) const {
        Values values;
        for (const Index w : oracle_.in_order(worlds))
            values.insert(oracle_.field_at(moment, field, w));
        return values.size() == 1;
    }

    [[nodiscard]] Indices newly_fixed(Index moment, const Set& worlds, const Set& among) const {
        Indices fields;
        for (Index field = 0; field < named_fields(words_); ++field)
            if (is_fixed(moment, field, worlds) && !is_fixed(moment, field, among))
                fields.push_back(field);
        return fields;
    }

    const Oracle& oracle_;
    const Script& script_;
    const Words& words_;
    Census& census_;
};

/// What an error says of a speaker who cannot know: the world falls for that, and for nothing else.
inline void check_unsure(const Oracle& oracle, const Record::Unsure& it, Index moment,
                         Census& census) {
    const When eve = When::at(moment - 1);
    const auto is_excused = [&](const Script::Step& step, Index w) {
        if (step.kind != StepKind::says)
            return !step.traits().drops_worlds || oracle.truth(step.claim, eve)[w];
        const Set& truth = oracle.truth(step.claim, eve);
        return oracle.where_said(step.agent, truth, oracle.time_of(eve))[w] ||
               (oracle.script.is_ever_a_liar(step.agent) &&
                truth[w] != oracle.speaking(step.agent, HabitKind::lies, eve)[w]);
    };
    const std::vector<Script::Step> steps = oracle.taken_at(moment);
    const Set excused = oracle.unshown_at(moment) & oracle.all([&](Index w) {
        return std::ranges::all_of(steps, [&](const auto& step) { return is_excused(step, w); });
    });
    ASSERT_EQ(it.agent != absent, excused.any());
    if (it.agent == absent) return;
    ++census[it.lies ? "Unsure, lying" : "Unsure, truthful"];
    EXPECT_TRUE(excused[it.world]);
    EXPECT_EQ(it.lies, oracle.speaking(it.agent, HabitKind::lies, eve)[it.world]);
    EXPECT_TRUE(std::ranges::any_of(steps, [&](const Script::Step& step) {
        return step.kind == StepKind::says && step.agent == it.agent &&
               !oracle.where_said(it.agent, oracle.truth(step.claim, eve),
                                  oracle.time_of(eve))[it.world];
    }));
}

}  // namespace reference
