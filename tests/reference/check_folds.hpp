// Checks what is said of several steps at once.
#pragma once

#include <gtest/gtest.h>

#include "check_outlook.hpp"

namespace reference {

/// The worlds that a pattern leaves after so many rounds. Round -1 is the start of the one before.
inline Set within(const Oracle& oracle, const Pattern& it, const Set& worlds, std::int64_t rounds) {
    Set kept = worlds;
    for (Index i = 0; i < it.fields; ++i) {
        const Shift& shift = it.shifts[i];
        const std::int64_t low = shift.low + rounds * static_cast<std::int64_t>(shift.rise);
        const std::int64_t high = shift.high - rounds * static_cast<std::int64_t>(shift.drop);
        kept &= oracle.all([&](Index w) {
            const std::int64_t value = oracle.table.field(shift.field, w);
            return value >= low && value <= high;
        });
    }
    return kept;
}

/// Some world stands at each end that moves.
inline void check_tight(const Oracle& oracle, const Shift& shift, const Set& worlds) {
    Values values;
    for (const Index w : oracle.in_order(worlds)) values.insert(oracle.table.field(shift.field, w));
    EXPECT_TRUE(shift.rise > 0 || shift.drop > 0);
    EXPECT_TRUE(shift.rise == 0 || values.contains(shift.low));
    EXPECT_TRUE(shift.drop == 0 || values.contains(shift.high));
}

inline void check_pattern(const Oracle& oracle, const Pattern& it) {
    ASSERT_TRUE(it.rounds > 0 && it.fields > 0 && it.moments.size() % it.rounds == 0);
    const Index period = it.moments.size() / it.rounds;
    const Index start = it.moments.begin - 1;
    ASSERT_TRUE(start >= period && it.moments.end <= oracle.states.size());
    for (Index moment = it.moments.begin; moment < it.moments.end; ++moment)
        EXPECT_EQ(oracle.states[moment].line, oracle.states[moment - period].line);

    const Set at_first = oracle.open(start - period);
    EXPECT_EQ(within(oracle, it, at_first, -1), at_first);
    for (Index round = 0; round <= it.rounds; ++round) {
        const Set left = oracle.open(start + round * period);
        EXPECT_EQ(within(oracle, it, at_first, round), left) << "after round " << round;
        for (Index i = 0; i < it.fields; ++i) check_tight(oracle, it.shifts[i].after(round), left);
    }
}

inline void check_lull(const Oracle& oracle, const Lull& it) {
    ASSERT_TRUE(!it.moments.empty() && it.moments.end <= oracle.states.size());
    std::set<Index> said;
    for (Index moment = 1; moment < it.moments.begin; ++moment)
        said.insert(oracle.states[moment].line);
    for (Index moment = it.moments.begin; moment < it.moments.end; ++moment) {
        EXPECT_TRUE(said.contains(oracle.states[moment].line));
        EXPECT_TRUE(oracle.closed_at(moment).none() && oracle.unshown_at(moment).none());
        for (Index agent = 0; agent < oracle.script.agents.size() && !oracle.is_search(); ++agent)
            EXPECT_FALSE(oracle.gains_at(agent, moment));
    }
}

inline void check_ledger(const Oracle& oracle, const Ledger& it) {
    EXPECT_TRUE(it.moments.begin > 0 && it.moments.end <= oracle.states.size());
    if (it.rows.empty()) return;
    EXPECT_EQ(it.rows[0].step.moment, it.moments.begin);
    EXPECT_EQ(it.rows.back().step.moment, it.moments.end - 1);
    Index previous = 0;
    for (const Ledger::Row& row : it.rows) {
        ASSERT_TRUE(row.step.moment > previous && row.step.moment <= oracle.last_moment());
        check_some(oracle, row.fallen, oracle.closed_at(row.step.moment));
        EXPECT_EQ(row.left, size_of(oracle.open(row.step.moment)));
        EXPECT_EQ(indices(row.step.steps), oracle.steps_at(row.step.moment));
        previous = row.step.moment;
    }
}

}  // namespace reference
