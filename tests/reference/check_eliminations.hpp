// Checks what is said of one step, and that nothing which it does goes unsaid.
#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "check_reason.hpp"

namespace reference {

inline void check_step(const Oracle& oracle, const Step& it) {
    ASSERT_LE(it.moment, oracle.last_moment());
    EXPECT_EQ(indices(it.steps), oracle.steps_at(it.moment));
    EXPECT_EQ(oracle.script.words(it.label), oracle.label_at(it.moment));
    EXPECT_EQ(it.loop, oracle.states[it.moment].loop);
    EXPECT_EQ(it.round, oracle.states[it.moment].round);
}

inline void check_loop(const Oracle& oracle, const Loop& it) {
    EXPECT_EQ(oracle.states[it.moment].loop, it.step);
    EXPECT_EQ(oracle.states[it.moment].round, 1U);
}

class EliminationChecker {
public:
    EliminationChecker(const Oracle& oracle, const Words& words, Census& census)
        : oracle_{oracle}, words_{words}, census_{census}, reasons_{oracle, census} {}

    /// What this step does is about to be told.
    void begin_step(Index moment) {
        moment_ = moment;
        untold_ = oracle_.closed_at(moment);
        sharpened_.clear();
    }

    void abridge() { moment_ = absent; }

    void end_step() {
        if (moment_ == absent) return;
        EXPECT_TRUE(untold_.none()) << "some worlds fall in silence at " << moment_;
        EXPECT_EQ(sharpened_, those_with_news());
        moment_ = absent;
    }

    /// Another finding accounts for the fall of these.
    void account_for(const Set& worlds) { untold_ &= ~worlds; }

    void check(const Start& it) const { EXPECT_EQ(it.count, size_of(oracle_.shown(0))); }

    void check(const RuledOut& it) {
        ASSERT_FALSE(it.worlds.empty());
        const Set fallen = oracle_.unheard_at(it.moment) | oracle_.unshown_at(it.moment);
        for (const Index world : it.worlds) {
            ASSERT_TRUE(fallen[world]);
            untold_.reset(world);
        }
        reasons_.check_fells(it.reason, it.moment, it.worlds[0]);
        for (Index i = 1; i < it.worlds.size(); ++i) {
            ++census_["RuledOut, another world"];
            EXPECT_LT(it.worlds[i - 1], it.worlds[i]);
            reasons_.check_also_fells(it.reason, it.moment, it.worlds[i]);
        }
    }

    void check(const Thinned& it) {
        ASSERT_EQ(it.moment, moment_);
        EXPECT_EQ(indices(it.steps), oracle_.steps_at(it.moment));
        check_some(oracle_, it.fallen, oracle_.closed_at(it.moment));
        if (!it.fallen.first.empty()) ++census_["Thinned, by name"];
        EXPECT_EQ(it.before, size_of(oracle_.open(it.moment - 1)));
        untold_.reset();
    }

    void check(const Narrowed& it) const {
        ++census_[it.kept ? "Narrowed, kept" : "Narrowed, lost"];
        ASSERT_EQ(it.moment, moment_);
        expect_no_change(it.moment);
        const Values kept = values_in(oracle_, it.clue, oracle_.in_order(oracle_.open(it.moment)));
        Values lost = values_in(oracle_, it.clue, oracle_.in_order(oracle_.open(it.moment - 1)));
        for (const std::int64_t value : kept) lost.erase(value);
        check_values(oracle_, it.clue, it.worlds, it.kept ? kept : lost);
        for (Index i = 1; i < it.worlds.size(); ++i)
            EXPECT_FALSE(words_.before(it.clue, it.worlds[i], it.worlds[i - 1]));
    }

    void check(const Confined& it) const {
        ASSERT_EQ(it.moment, moment_);
        expect_no_change(it.moment);
        const auto ways_in = [&](const Indices& worlds) {
            std::set<std::vector<std::string>> ways;
            for (const Index world : worlds) {
                std::vector<std::string> way;
                for (const Index field : it.fields)
                    way.emplace_back(words_.field(field, world).view());
                ways.insert(way);
            }
            return ways;
        };
        const auto ways = ways_in(indices(it.worlds));
        EXPECT_EQ(ways.size(), it.worlds.size());
        EXPECT_EQ(ways, ways_in(oracle_.in_order(oracle_.open(it.moment))));
        EXPECT_NE(ways, ways_in(oracle_.in_order(oracle_.open(it.moment - 1))));
    }

    void check(const Sharpened& it) {
        ASSERT_EQ(it.moment, moment_);
        EXPECT_TRUE(weighed()[it.world] && newly_apart(it.agent, it.world)[it.other]);
        sharpened_.push_back(it.agent);
    }

    void check(const Standing& it) const {
        check_some(oracle_, it.shown, oracle_.shown(it.moment));
        EXPECT_EQ(it.open, size_of(oracle_.open(it.moment)));
    }

    void check(const Checked& it) const {
        ++census_[it.shown.count == 0     ? "Checked, with no world"
                  : it.fails_in == absent ? "Checked, holds"
                                          : "Checked, fails"];
        ASSERT_LT(it.number, oracle_.checks.size());
        ASSERT_TRUE((oracle_.checks[it.number] == Visit{it.step, it.moment}));
        check_some(oracle_, it.shown, oracle_.shown(it.moment));
        const Set failing = oracle_.failing({it.step, it.moment});
        ASSERT_EQ(it.fails_in == absent, failing.none());
        if (it.fails_in == absent && !it.reason.empty())
            reasons_.check_shows(it.reason, oracle_.script.steps[it.step].claim, true,
                                 When::at(it.moment), it.shown.first[0]);
        if (it.fails_in == absent) return;
        ASSERT_TRUE(failing[it.fails_in]);
        reasons_.check_shows(it.reason, oracle_.script.steps[it.step].claim, false,
                             When::at(it.moment), it.fails_in);
    }

private:
    /// For a finding whose values are those of the start.
    void expect_no_change(Index moment) const {
        for (const Index w : oracle_.in_order(oracle_.open(moment - 1)))
            EXPECT_EQ(oracle_.states[moment].rows[w], oracle_.table.row(w));
    }

    /// The worlds among which a cell can be said to split.
    [[nodiscard]] Set weighed() const {
        return oracle_.is_search() ? oracle_.open(moment_) : oracle_.heard(moment_);
    }

    [[nodiscard]] Set newly_apart(Index agent, Index world) const {
        return weighed() & oracle_.possible(agent, moment_ - 1, world) &
               ~oracle_.possible(agent, moment_, world);
    }

    [[nodiscard]] Indices those_with_news() const {
        constexpr std::size_t most = 4;
        const Indices worlds = oracle_.in_order(weighed());
        Indices agents;
        for (Index agent = 0; agent < oracle_.script.agents.size() && agents.size() < most; ++agent)
            if (agent != oracle_.script.onlooker &&
                std::ranges::any_of(worlds, [&](Index w) { return newly_apart(agent, w).any(); }))
                agents.push_back(agent);
        return agents;
    }

    const Oracle& oracle_;
    const Words& words_;
    Census& census_;
    ReasonChecker reasons_;

    Index moment_ = absent;
    Set untold_;
    Indices sharpened_;
};

}  // namespace reference
