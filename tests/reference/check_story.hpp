// Checks the story of a survivor: each thing that a scene tells, and that they add up to its claim.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "check_reason.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace reference {

class StoryChecker {
public:
    StoryChecker(const Oracle& oracle, Census& census)
        : oracle_{oracle}, script_{oracle.script}, census_{census}, reasons_{oracle, census} {}

    void check(const Story& it) {
        end_story();
        const Set& left = oracle_.survivors();
        ASSERT_TRUE(left[it.world]);
        EXPECT_EQ(it.survivors, oracle_.is_one_world(left) ? 1 : size_of(left));
        EXPECT_TRUE(it.told > 0 && it.told <= it.scenes);
        story_ = it;
    }

    void check(const Scene& it) {
        end_scene();
        ASSERT_EQ(it.world, story_.world);
        EXPECT_TRUE(steps_told_.insert(it.step).second);
        scene_ = it;
        switch (it.kind) {
            case Scene::Kind::line: return check_line(it);
            case Scene::Kind::check: return check_visit("Scene::check", oracle_.checks, true);
            case Scene::Kind::loop_end: return check_visit("Scene::loop_end", oracle_.stops, true);
            case Scene::Kind::endless:
                EXPECT_EQ(oracle_.ending, Ending::never);
                return check_visit("Scene::endless", oracle_.stops, false);
        }
    }

    void check(const Sees& it) {
        EXPECT_TRUE(oracle_.members(scene_.world)[it.world]);
        EXPECT_TRUE(it.outlook.is_counted || oracle_.is_search());
        EXPECT_TRUE(!it.tells_rivals || it.outlook.rivals > 0);
        check_outlook(oracle_, it.outlook, it.agent, it.moment, it.world);
        if (it.tense != ClaimKind::fact || it.moment != scene_.moment) {
            EXPECT_EQ(it.moment, when().inside(it.tense).moment);
        }
        if (it.is_same_agent) {
            EXPECT_TRUE(it.agent == sees_.agent && it.world == sees_.world);
            EXPECT_EQ(it.outlook.held.size(), sees_.outlook.held.size());
        }
        EXPECT_TRUE(!it.is_same_moment || (it.is_same_agent && it.moment == sees_.moment));
        if (it.clue != absent) {
            ++census_["Sees, with values"];
            const Set then = oracle_.possible(it.agent, it.outlook.since, it.world);
            check_values(oracle_, it.clue, it.values,
                         values_in(oracle_, it.clue, oracle_.in_order(then), it.outlook.since));
        }
        if (const Loss& last = it.last_to_go; last.worlds.count > 0) {
            ++census_["Sees, with the last to go"];
            const Set now = oracle_.possible(it.agent, it.moment, it.world);
            EXPECT_EQ(oracle_.possible(it.agent, last.moment, it.world), now);
            check_some(oracle_, last.worlds,
                       oracle_.possible(it.agent, last.moment - 1, it.world) & ~now);
        }
        sees_ = it;
    }

    /// What an agent knows follows from what they were last said to see, rivals and all.
    void check(const Follows& it) {
        ASSERT_EQ(links_at(it.reason, 0).size(), 1U);
        reasons_.check_true(it.reason, when(), scene_.world);
        const Link& link = told_.emplace_back(it.reason[0]);
        open_ = {link};
        const Index agent = script_.claims[link.claim].agent;
        if (agent == absent || link.needs_no_outlook()) return;
        EXPECT_TRUE(sees_.agent == agent && sees_.world == link.world &&
                    sees_.moment == link.moment);
        EXPECT_TRUE(!link.needs_rivals_gone() || sees_.tells_rivals);
    }

    /// It is of what someone has just been said to know, in a world that they hold possible.
    void check(const Case& it) {
        const auto known = std::ranges::find_if(open_, [&](const Link& link) {
            const Script::Claim& knower = script_.claims[link.claim];
            return it.claim == link.object && it.moment == link.moment &&
                   oracle_.reach(oracle_.states[it.moment], knower, link.world)[it.world] &&
                   it.is_sample == (link.outlook.possible.count > most_named);
        });
        ASSERT_NE(known, open_.end());
        EXPECT_EQ(it.is_nested, known != open_.begin());
        EXPECT_EQ(it.is_past, it.moment != when().moment);
        if (it.is_nested) ++census_["Case, nested"];
        reasons_.check_shows(it.reason, it.claim, true, {it.moment, when().before}, it.world);
        for (const Link* link : links_at(it.reason, 0)) open_.push_back(*link);
    }

    /// Nothing that the agent was told would have parted the two worlds.
    void check(const Rival& it) const {
        if (it.is_distant) ++census_["Rival, distant"];
        ASSERT_TRUE(it.moment > 0 && it.moment <= it.missed_at);
        ASSERT_TRUE(oracle_.unheard_at(it.moment)[it.world]);
        EXPECT_TRUE(oracle_.heard(it.missed_at)[it.taken_for]);
        reasons_.check_fells(it.reason, it.moment, it.world);
        if (it.agent == absent) return;
        EXPECT_TRUE(oracle_.possible(it.agent, it.moment - 1, it.taken_for)[it.world]);
        EXPECT_LT(oracle_.last_told(it.agent, it.missed_at), it.moment);
    }

    void check(const Hinted& it) const {
        ASSERT_EQ(it.moment, scene_.moment);
        const Script::Step& step = script_.steps[oracle_.steps_at(it.moment).at(0)];
        EXPECT_TRUE(step.kind == StepKind::aside && step.claim == it.claim);
        EXPECT_TRUE(script_.is_plain(it.claim));
        const Set fitting = oracle_.shown(0) & oracle_.truth(it.claim, when());
        check_some(oracle_, it.worlds, fitting);
        EXPECT_EQ(it.fallen, size_of(fitting & ~oracle_.heard(it.moment)));
    }

    void abridge() { is_abridged_ = true; }

    [[nodiscard]] bool is_in_scene() const { return scene_.step != absent; }

    void end_story() {
        end_scene();
        if (story_.world != absent) check_length();
        story_ = {};
        steps_told_.clear();
    }

private:
    /// A line is judged on the worlds before it.
    [[nodiscard]] When when() const {
        return When::at(scene_.kind == Scene::Kind::line ? scene_.moment - 1 : scene_.moment);
    }

    /// What each speaker of a line does not know, or nothing if the line says anything else.
    [[nodiscard]] Indices ignorance_in(Index line) const {
        Indices said;
        for (Index i = line; i < script_.steps[line].end; ++i) {
            const Script::Step& step = script_.steps[i];
            said.push_back(step.agent);
            if (step.kind == StepKind::together) continue;
            if (step.kind != StepKind::says ||
                script_.claims[step.claim].kind != ClaimKind::negation)
                return {};
            const Script::Claim& denied = script_.claims[script_.claims[step.claim].left];
            if (denied.agent != step.agent || denied.left != absent) return {};
            said.push_back(denied.clue);
        }
        return said;
    }

    [[nodiscard]] bool says_the_same(Index line, Index other) const {
        return line == other ||
               (!ignorance_in(line).empty() && ignorance_in(line) == ignorance_in(other));
    }

    void check_line(const Scene& it) const {
        ++census_[it.times > 1 ? "Scene::line, repeated" : "Scene::line"];
        Indices moments;
        for (Index moment = 1; moment <= oracle_.last_moment(); ++moment)
            if (says_the_same(oracle_.states[moment].line, it.step)) moments.push_back(moment);
        ASSERT_FALSE(moments.empty());
        EXPECT_EQ(it.times, moments.size());
        EXPECT_EQ(it.first, moments.front());
        EXPECT_EQ(it.moment, moments.back());
    }

    /// The scene is the last of the times that the dialogue comes to its step.
    void check_visit(std::string_view kind, const List<Visit>& visits, bool holds) const {
        ++census_[kind];
        Indices moments;
        for (const Visit visit : visits)
            if (visit.step == scene_.step) moments.push_back(visit.moment);
        ASSERT_FALSE(moments.empty());
        EXPECT_EQ(scene_.times, moments.size());
        ASSERT_EQ(scene_.moment, moments.back());
        EXPECT_EQ(oracle_.truth(script_.steps[scene_.step].claim, when())[scene_.world], holds);
    }

    /// Each line that has an agent is a scene, and there is no scene but a line, a check or a loop.
    void check_length() const {
        std::set<Index> at_least = steps_told_;
        std::set<Index> at_most;
        for (Index moment = 1; moment <= oracle_.last_moment(); ++moment) {
            const Index line = oracle_.states[moment].line;
            at_most.insert(line);
            for (const Index step : oracle_.steps_at(moment))
                if (script_.steps[step].agent != absent &&
                    std::ranges::none_of(at_least,
                                         [&](Index it) { return says_the_same(it, line); }))
                    at_least.insert(line);
        }
        for (const Visit check : oracle_.checks) at_most.insert(check.step);
        for (const Visit stop : oracle_.stops) at_most.insert(stop.step);
        EXPECT_EQ(story_.told, steps_told_.size());
        EXPECT_TRUE(story_.scenes >= at_least.size() && story_.scenes <= at_most.size());
    }

    /// Unless it owns to leaving something out, a scene shows why its claims are as they are.
    void end_scene() {
        if (is_in_scene() && !is_abridged_) check_enough();
        scene_ = {};
        sees_ = {};
        told_.clear();
        open_.clear();
        is_abridged_ = false;
    }

    void check_enough() const {
        Links links;
        for (const Link& link : told_) links.push_back(&link);
        const Reader reader{oracle_, links, true};
        if (scene_.kind != Scene::Kind::line) {
            EXPECT_EQ(reader.holds(script_.steps[scene_.step].claim, when(), scene_.world),
                      answer(scene_.kind != Scene::Kind::endless));
            return;
        }
        for (const Index step : oracle_.steps_at(scene_.moment))
            EXPECT_EQ(reader.lets_stand(script_.steps[step], when(), scene_.world), Answer::yes);
    }

    const Oracle& oracle_;
    const Script& script_;
    Census& census_;
    ReasonChecker reasons_;

    Story story_;
    std::set<Index> steps_told_;
    Scene scene_;
    Sees sees_;
    std::vector<Link> told_;  // the outermost links of this scene
    std::vector<Link> open_;  // the last of those, and the links of its cases so far
    bool is_abridged_ = false;
};

}  // namespace reference

#pragma GCC diagnostic pop
