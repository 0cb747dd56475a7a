// Checks what an agent is said to have been told.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "oracle.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace reference {

/// What one agent holds in one world, at one moment.
class HeldChecker {
public:
    HeldChecker(const Oracle& oracle, Index agent, Index moment, Index world)
        : oracle_{oracle}, script_{oracle.script}, agent_{agent}, now_{moment}, world_{world} {}

    /// Each thing was told and is true, and together they leave just what the agent holds possible.
    void check(const List<Held>& all) const {
        Set fitting = oracle_.heard(now_);
        for (const Held& held : all) {
            ASSERT_LE(held.moment, now_);
            ASSERT_EQ(held.eve, eve_of(held).moment);
            const std::optional<Script::Step> step = giver_of(held);
            ASSERT_TRUE(step);
            if (step) fitting &= where_it_comes(held) & where_it_is_the_same(held, *step);
        }
        EXPECT_EQ(oracle_.in_order(fitting),
                  oracle_.in_order(oracle_.possible(agent_, now_, world_)));
    }

private:
    [[nodiscard]] When eve_of(const Held& held) const {
        return held.moment == 0 ? When{} : oracle_.eve_of(held.moment);
    }

    /// The step that gives it, in this way and at this moment. A starting clue is taken for one.
    [[nodiscard]] std::optional<Script::Step> giver_of(const Held& held) const {
        std::vector<Script::Step> steps = oracle_.taken_at(held.moment);
        for (const Script::Telling& it : script_.tellings)
            if (held.moment == 0)
                steps.push_back({.kind = StepKind::learns,
                                 .agent = it.agent,
                                 .clue = it.clue,
                                 .sees = it.sees,
                                 .condition = it.condition});
        for (const Script::Step& step : steps)
            if ((script_.informs(step, agent_) || held.kind == Held::Kind::answer) &&
                step.condition == held.condition && gives(step, held))
                return step;
        return {};
    }

    [[nodiscard]] bool gives(const Script::Step& step, const Held& held) const {
        const bool is_its_teller = step.agent == held.teller;
        switch (held.kind) {
            case Held::Kind::missed: return true;
            case Held::Kind::ignorance:
                return step.kind == StepKind::tells && is_its_teller && step.claim == held.claim;
            case Held::Kind::everything:
                return step.kind == StepKind::shares &&
                       (step.agent == absent ? script_.informs(step, held.teller) : is_its_teller);
            case Held::Kind::answer:
                return step.kind == StepKind::reveals && is_its_teller &&
                       script_.claims[step.claim].left == held.claim;
            case Held::Kind::plain: break;
        }
        if (step.sees != held.sees || step.kind == StepKind::shares) return false;
        if (step.kind == StepKind::learns)
            return held.teller == absent && step.clue == held.clue && step.claim == held.claim;
        const Script::Claim& known = script_.claims[step.claim];
        return held.teller == (step.kind == StepKind::tells ? step.agent : absent) &&
               known.clue == held.clue && known.left == held.claim;
    }

    /// The worlds in which a claim was as true as it must be here.
    [[nodiscard]] Set where_it_is(bool holds, Index claim, const Held& held) const {
        const Set& truth = oracle_.truth(claim, eve_of(held));
        EXPECT_EQ(truth[world_], holds);
        return holds ? truth : ~truth;
    }

    [[nodiscard]] Set where_it_comes(const Held& held) const {
        if (held.condition == absent) return oracle_.everything;
        return where_it_is(held.kind != Held::Kind::missed, held.condition, held);
    }

    [[nodiscard]] Set where_it_is_the_same(const Held& held, const Script::Step& step) const {
        switch (held.kind) {
            case Held::Kind::missed: return oracle_.everything;
            case Held::Kind::ignorance: return where_it_is(false, held.claim, held);
            case Held::Kind::everything: return oracle_.possible(held.teller, held.eve, world_);
            case Held::Kind::answer: {
                const Set yes = oracle_.saying_yes(held.teller, held.claim, eve_of(held));
                EXPECT_EQ(held.holds, yes[world_]);
                return held.holds ? yes : ~yes;
            }
            case Held::Kind::plain: break;
        }
        const Set same = held.clue == absent ? with_its_outcome(held) : with_its_values(held);
        return held.teller == absent ? same : same & where_it_is(true, step.claim, held);
    }

    [[nodiscard]] Set with_its_outcome(const Held& held) const {
        const When when = eve_of(held);
        EXPECT_EQ(held.holds, oracle_.truth(held.claim, when)[world_]);
        const bool is_value = script_.value_read_by(held.claim) != absent;
        EXPECT_EQ(held.amount, is_value ? oracle_.amount(held.claim, when, world_) : 0);
        return oracle_.agreeing_on(held.claim, oracle_.time_of(when))[world_];
    }

    /// What is seen has been seen at every moment since. What is not dated is still so.
    [[nodiscard]] Set with_its_values(const Held& held) const {
        EXPECT_EQ(held.as_at, held.sees ? now_ : held.eve);
        const std::int64_t value = oracle_.value_at(held.as_at, held.clue, world_);
        EXPECT_EQ(held.holds, script_.clues[held.clue].is_clause && value != 0);
        EXPECT_TRUE(held.is_dated || oracle_.value_at(held.eve, held.clue, world_) ==
                                         oracle_.value_at(now_, held.clue, world_));
        Set same = oracle_.agreeing_at(held.eve, held.clue, world_);
        for (Index moment = held.as_at; moment != held.eve && !script_.variables.empty();
             moment = oracle_.eve_of(moment).moment)
            same &= oracle_.agreeing_at(moment, held.clue, world_);
        return same;
    }

    const Oracle& oracle_;
    const Script& script_;
    Index agent_;
    Index now_;
    Index world_;
};

}  // namespace reference

#pragma GCC diagnostic pop
