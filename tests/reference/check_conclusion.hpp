// Checks what a solution is said to come to.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <set>

#include "census.hpp"
#include "oracle.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace reference {

using cheryl::detail::script::Goal;

/// That no world remains is a conclusion of its own, whatever the file says should remain.
inline bool is_refuted(const Oracle& oracle) {
    const Script& script = oracle.script;
    const bool rounds_differ = script.rounds != oracle.rounds;
    if (!oracle.checks_hold() || (oracle.ending == Ending::never && rounds_differ)) return true;
    if (oracle.survivors().none()) return false;
    if (script.goal == Goal::none || (script.rounds != absent && rounds_differ)) return true;
    return script.goal == Goal::answers && !oracle.answers_fit();
}

/// It names just the fields in which no two survivors differ.
inline void check_agreed(const Oracle& oracle, const Words& words, const Agreed& it) {
    ASSERT_TRUE(oracle.survivors()[it.world]);
    for (Index field = 0; field < words.field_count(); ++field) {
        std::set<std::int64_t> values;
        for (const Index world : oracle.in_order(oracle.survivors()))
            values.insert(oracle.field_at(oracle.last_moment(), field, world));
        EXPECT_EQ(it.fields.contains(field), values.size() == 1);
    }
}

inline void check_conclusion(const Oracle& oracle, const Conclusion& it, Census& census) {
    const Set& left = oracle.survivors();
    const bool is_one = oracle.is_one_world(left, oracle.last_moment());
    std::set<Index> checks;
    for (const Visit check : oracle.checks) checks.insert(check.step);
    EXPECT_EQ(it.survivors + it.merged, size_of(left));
    EXPECT_TRUE(it.merged == 0 || it.survivors == oracle.answer_count());
    if (it.merged > 0) ++census["Conclusion, merged"];
    EXPECT_TRUE(is_one ? it.world != absent && left[it.world] : it.world == absent);
    EXPECT_EQ(it.checks, oracle.checks_hold() ? checks.size() : 0);
    Index unreached = 0;
    for (Index i = 0; i < oracle.script.steps.size() && it.checks > 0; ++i)
        if (oracle.script.steps[i].kind == StepKind::check && !checks.contains(i)) ++unreached;
    EXPECT_EQ(it.unreached, unreached);
    EXPECT_EQ(it.rounds, oracle.rounds);
    EXPECT_EQ(it.kind == Conclusion::Kind::refuted, is_refuted(oracle));

    const Goal goal = oracle.script.goal;
    const bool are_several = left.any() && !is_one;
    const auto expect = [&](std::string_view kind, bool holds) {
        ++census[kind];
        EXPECT_TRUE(holds) << kind;
    };
    using Kind = Conclusion::Kind;
    switch (it.kind) {
        case Kind::refuted: return expect("Conclusion::refuted", is_refuted(oracle));
        case Kind::none: return expect("Conclusion::none", left.none());
        case Kind::several: return expect("Conclusion::several", are_several && goal == Goal::one);
        case Kind::answer: return expect("Conclusion::answer", is_one);
        case Kind::stated:
            return expect("Conclusion::stated", are_several && goal == Goal::answers);
        case Kind::rounds:
            return expect("Conclusion::rounds", left.any() && oracle.script.rounds != absent);
        case Kind::checks: return expect("Conclusion::checks", left.any() && !checks.empty());
        case Kind::any: return expect("Conclusion::any", are_several && goal == Goal::any);
    }
}

}  // namespace reference

#pragma GCC diagnostic pop
