// Checks what is said of an agent's clues, and of the worlds that they hold possible.
#pragma once

#include <gtest/gtest.h>

#include <set>

#include "check_held.hpp"

namespace reference {

inline void check_some(const Oracle& oracle, const Some& some, const Set& expected) {
    Indices first = oracle.in_order(expected);
    ASSERT_EQ(some.count, first.size());
    ASSERT_LE(some.first.size(), some.count);
    first.resize(some.first.size());
    EXPECT_EQ(indices(some.first), first);
}

using Values = std::set<std::int64_t>;

inline Values values_in(const Oracle& oracle, Index clue, const Indices& worlds, Index moment = 0) {
    Values values;
    for (const Index world : worlds) values.insert(oracle.value_at(moment, clue, world));
    return values;
}

/// There is one world for each of the values, and no other.
inline void check_values(const Oracle& oracle, Index clue, const List<Index>& worlds,
                         const Values& expected, Index moment = 0) {
    EXPECT_EQ(values_in(oracle, clue, indices(worlds), moment), expected);
    EXPECT_EQ(worlds.size(), expected.size());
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
        HeldChecker{oracle, knower.agent, moment, world}.check(outlook.held);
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
