// Checks what is said of an agent's clues, and of the worlds that they hold possible.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "oracle.hpp"

namespace reference {

inline void check_some(const Oracle& oracle, const Some& some, const Set& expected) {
    Indices first = oracle.in_order(expected);
    ASSERT_EQ(some.count, first.size());
    ASSERT_LE(some.first.size(), some.count);
    first.resize(some.first.size());
    EXPECT_EQ(indices(some.first), first);
}

using Values = std::set<std::int64_t>;

inline Values values_in(const Oracle& oracle, Index clue, const Indices& worlds) {
    Values values;
    for (const Index world : worlds) values.insert(oracle.table.value(clue, world));
    return values;
}

/// There is one world for each of the values, and no other.
inline void check_values(const Oracle& oracle, Index clue, const List<Index>& worlds,
                         const Values& expected) {
    EXPECT_EQ(values_in(oracle, clue, indices(worlds)), expected);
    EXPECT_EQ(worlds.size(), expected.size());
}

/// Whether the script gives an agent this, in this way and at this moment.
inline bool is_given(const Oracle& oracle, Index agent, const Held& held) {
    const Script& script = oracle.script;
    for (const Script::Telling& it : script.tellings)
        if (held.moment == 0 && it.agent == agent && it.clue == held.clue && it.sees == held.sees)
            return true;
    return std::ranges::any_of(oracle.taken_at(held.moment), [&](const Script::Step& step) {
        if (!oracle.script.informs(step, agent) || step.sees != held.sees) return false;
        if (step.kind == StepKind::learns)
            return step.clue == held.clue && step.claim == held.claim;
        const Script::Claim& revealed = script.claims[step.claim];
        return revealed.clue == held.clue && revealed.left == held.claim;
    });
}

/// Each thing was told and is true, and together they leave just what the agent holds possible.
inline void check_held(const Oracle& oracle, const List<Held>& all, Index agent, Index moment,
                       Index world) {
    Set fitting = oracle.heard(moment);
    for (const Held& held : all) {
        ASSERT_LE(held.moment, moment);
        ASSERT_TRUE(is_given(oracle, agent, held));
        if (held.clue == absent) {
            const When when = oracle.eve_of(held.moment);
            EXPECT_EQ(held.holds, oracle.truth(held.claim, when)[world]);
            const bool is_value = oracle.script.value_read_by(held.claim) != absent;
            EXPECT_EQ(held.amount, is_value ? oracle.amount(held.claim, when, world) : 0);
            fitting &= oracle.agreeing_on(held.claim, oracle.time_of(when))[world];
        } else {
            const bool is_clause = oracle.script.clues[held.clue].is_clause;
            EXPECT_EQ(held.holds, is_clause && oracle.table.value(held.clue, world) != 0);
            fitting &= oracle.table.agreeing(held.clue, world);
        }
    }
    EXPECT_EQ(oracle.in_order(fitting), oracle.in_order(oracle.possible(agent, moment, world)));
}

/// Every rival is in a loss, at the moment when it fell.
inline void check_losses(const Oracle& oracle, const List<Loss>& lost, const Set& rivals) {
    Index count = 0;
    Index previous = 0;
    for (const Loss& loss : lost) {
        ASSERT_GT(loss.moment, previous);
        EXPECT_GT(loss.worlds.count, 0U);
        EXPECT_TRUE(loss.worlds.is_whole() || loss.worlds.count > most_named);
        check_some(oracle, loss.worlds, rivals & oracle.unheard_at(loss.moment));
        count += loss.worlds.count;
        previous = loss.moment;
    }
    EXPECT_EQ(count, size_of(rivals));
}

/// The outlook of the agent, or the group, of a claim.
inline void check_outlook(const Oracle& oracle, const Outlook& outlook, const Script::Claim& knower,
                          Index moment, Index world) {
    if (knower.agent == absent)
        EXPECT_TRUE(outlook.held.empty());
    else
        check_held(oracle, outlook.held, knower.agent, moment, world);
    if (!outlook.is_counted) return;

    ASSERT_LE(outlook.since, moment);
    EXPECT_GE(outlook.since,
              knower.agent == absent ? moment : oracle.last_told(knower.agent, moment));
    const Set possible = oracle.reach(oracle.state(moment), knower, world);
    const Set rivals = oracle.reach(oracle.state(outlook.since), knower, world) & ~possible;
    check_some(oracle, outlook.possible, possible);
    EXPECT_TRUE(outlook.possible.is_whole() || outlook.possible.count > most_named);
    EXPECT_EQ(outlook.rivals, size_of(rivals));
    check_losses(oracle, outlook.lost, rivals);
}

inline void check_outlook(const Oracle& oracle, const Outlook& outlook, Index agent, Index moment,
                          Index world) {
    check_outlook(oracle, outlook, Script::Claim{ClaimKind::knows, agent}, moment, world);
}

}  // namespace reference
