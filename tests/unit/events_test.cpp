// Lying, secrets, change and belief mean what products with action models say that they do.
#include <cheryl/solve.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "reference/lowered.hpp"
#include "reference/seeds.hpp"

namespace events_test {

using namespace reference;
using Expected = Reference<RandomPuzzle>;

/// How many puzzles had each thing that the seeds should cover.
class Coverage {
public:
    void add(const Expected& it) {
        std::set<std::string> found;
        for (const auto& objection : it.objections.found) found.insert(name_of(objection.fault));
        if (!it.is_refused()) {
            found.insert(outcome_of(it));
            note_script(it.script, found);
            note_play(it, found);
        }
        for (const std::string& name : found) ++puzzles_[name];
    }

    /// Every kind was met, and none of them rarely.
    void expect_all(unsigned least) const {
        constexpr std::size_t outcomes = 3 + 7, steps = 12, private_steps = 4, supposed_steps = 7;
        constexpr std::size_t claims = 19, habits = 4, others = 11;
        EXPECT_EQ(puzzles_.size(),
                  outcomes + steps + private_steps + supposed_steps + claims + habits + others);
        for (const auto& [name, count] : puzzles_) EXPECT_GE(count, least) << name;
    }

private:
    static std::string name_of(auto kind, const std::string& sort = "fault") {
        return sort + ' ' + std::to_string(static_cast<int>(kind));
    }

    static std::string outcome_of(const Expected& it) {
        if (it.ending != Ending::finished) return name_of(it.ending, "ending");
        if (!it.checks_hold()) return "a failed check";
        return name_of(std::min(it.answer_count(), 2U), "answers");
    }

    static void note_script(const Script& script, std::set<std::string>& found) {
        for (const auto& it : script.claims) found.insert(name_of(it.kind, "claim"));
        for (const auto& it : script.habits) found.insert(name_of(it.kind, "habit"));
        for (const auto& it : script.supposed) found.insert(name_of(it.kind, "supposed step"));
        for (const auto& it : script.tellings)
            if (it.condition != absent) found.insert("a starting clue on a condition");
        for (const auto& it : script.steps) {
            found.insert(name_of(it.kind, "step"));
            if (it.condition != absent) found.insert(name_of(it.kind, "conditional step"));
            if (it.kind == StepKind::shares && it.agent == absent) found.insert("a pool");
            if (it.variable != absent && it.claim != absent) found.insert("an amount assigned");
        }
    }

    static void note_play(const Expected& it, std::set<std::string>& found) {
        const Expected::State& last = it.states.back();
        if (it.ending == Ending::finished && it.rounds != absent && it.rounds > 0)
            found.insert("a loop that runs and ends");
        if (!it.checks.empty() && it.checks_hold()) found.insert("checks that hold");
        if (last.watches.size() > it.states[0].watches.size()) found.insert("a watch begun later");
        for (const auto& kept : last.watched)
            if ((kept & last.heard) != 0 && (~kept & last.heard) != 0)
                found.insert("a watch in some worlds");
        const auto now = it.agreeing(last);
        for (Index w = 0; w < it.puzzle.size; ++w)
            if (has(last.shown, w) && (now[w] & last.shown & ~it.puzzle.equal_to(w)) != 0)
                found.insert("survivors made alike");
        for (Index moment = 1; moment < it.states.size(); ++moment) {
            const Script::Step& step = it.script.steps[it.states[moment].line];
            if (it.states[moment].round > 2) found.insert("a third round");
            if (step.traits().drops_worlds &&
                (it.where_agent(step.agent, HabitKind::lies, it.time_at(moment - 1)) &
                 it.states[moment].heard) != 0)
                found.insert(name_of(step.kind, "a lie in step"));
        }
    }

    std::map<std::string, unsigned> puzzles_;
};

TEST(Events, MeanWhatTheReferenceSays) {
    Coverage coverage;
    unsigned circles = 0;
    for (unsigned seed = first_eventful_seed; seed < first_eventful_seed + seeds(4000); ++seed) {
        const RandomPuzzle puzzle{seed};
        const Expected expected{puzzle};
        coverage.add(expected);
        // The engine takes ten thousand steps to give one of these up.
        if (expected.ending == Ending::too_long && ++circles > seeds(1)) continue;
        const Program program = lowered(puzzle);
        const cheryl::detail::logic::Run run{program, puzzle.source(), Keep::all};
        const std::string difference{
            Comparison(expected, run.trace(program)).difference_in_detail()};
        ASSERT_EQ(difference, "") << "seed " << seed;
    }
    coverage.expect_all(10);
}

std::vector<std::size_t> counts_of(const Expected& expected) {
    std::vector<std::size_t> counts;
    for (const Expected::State& state : expected.states)
        counts.push_back(static_cast<std::size_t>(std::popcount(state.shown)));
    return counts;
}

/// As they are now. Once there has been a change, those that are alike come once.
std::vector<Point> survivors_of(const Expected& expected) {
    bool has_changed = false;
    for (const Expected::State& state : expected.states)
        if (const Index line = state.line; line != absent)
            has_changed |= Steps<RandomPuzzle>::assigns(expected.script.steps,
                                                        {line, expected.script.steps[line].end});
    std::vector<Point> points;
    for (Index w = 0; w < expected.puzzle.size; ++w) {
        const Point point = expected.states.back().rows[w];
        if (has(expected.states.back().shown, w) &&
            !(has_changed && std::ranges::count(points, point) > 0))
            points.push_back(point);
    }
    return points;
}

cheryl::Outcome outcome_of(const Expected& expected) {
    using enum cheryl::Outcome;
    const Index answers = expected.answer_count();
    return !expected.checks_hold() ? check_failed
           : answers == 0          ? none
           : answers == 1          ? one
                                   : several;
}

// Solving frees each column after its last use, and words its verdict.
TEST(Events, AreSolvedAsTheReferenceSolvesThem) {
    for (unsigned seed = first_eventful_seed; seed < first_eventful_seed + seeds(1500); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const RandomPuzzle puzzle{seed};
        const Expected expected{puzzle};
        if (expected.ending == Ending::too_long) continue;
        if (expected.is_refused() || expected.ending == Ending::unclear) {
            ASSERT_THROW(cheryl::solve(puzzle), std::invalid_argument);
            continue;
        }
        const auto solution = cheryl::solve(puzzle);
        ASSERT_EQ(solution.counts(), counts_of(expected));
        ASSERT_EQ(solution.survivors(), survivors_of(expected));
        ASSERT_EQ(solution.outcome(), outcome_of(expected));
        ASSERT_EQ(solution.endless(), expected.ending == Ending::never);
    }
}

TEST(Events, CostNothingWhereThereAreNone) {
    for (unsigned i = 0; i < 600; ++i) {
        SCOPED_TRACE(i);
        const Program program = lowered(RandomPuzzle{i % 2 == 0 ? i : first_rich_seed + i});
        for (const Op& op : program.ops) {
            ASSERT_FALSE(op.is_present);
            for (const OpKind kind :
                 {OpKind::agree, OpKind::confine, OpKind::assign, OpKind::forbid})
                ASSERT_NE(op.kind, kind);
        }
        ASSERT_TRUE(program.watches.empty());
        ASSERT_EQ(program.answers_left, program.moments.back().shown);
        for (const Program::Moment& moment : program.moments) ASSERT_EQ(moment.state.changed, 0U);
    }
}

}  // namespace events_test
