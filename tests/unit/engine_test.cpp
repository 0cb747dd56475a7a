#include <cheryl/birthday.hpp>
#include <cheryl/solve.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "reference/lowered.hpp"

namespace {

using cheryl::Date;
using cheryl::Outcome;
using cheryl::birthday::dates;
using reference::Point;
using reference::RandomPuzzle;
namespace detail = cheryl::detail::logic;

constexpr auto albert = cheryl::agent("Albert", &Date::month);
constexpr auto bernard = cheryl::agent("Bernard", &Date::day);

TEST(Engine, AgreesWithTheReferenceOnRandomPuzzles) {
    std::set<detail::ClaimKind> claims;
    std::set<detail::StepKind> steps;
    std::set<detail::Ending> endings;
    int narrowed = 0;
    for (unsigned i = 0; i < 7000; ++i) {
        const unsigned seed = i < 5000 ? i : reference::first_rich_seed + i;
        const RandomPuzzle puzzle{seed};
        const detail::Program program = lowered(puzzle);
        const detail::Run run{program, puzzle.source(), detail::Keep::all};
        ASSERT_TRUE(agrees(puzzle, run.trace(program))) << "seed " << seed;
        for (const auto& claim : program.claims) claims.insert(claim.kind);
        for (const auto& step : program.steps) steps.insert(step.kind);
        endings.insert(program.ending);
        const auto left = run.trace(program).survivors().size;
        narrowed += left > 0 && left < puzzle.size ? 1 : 0;
    }
    EXPECT_EQ(claims.size(), 16U);
    EXPECT_EQ(steps.size(), 9U);
    EXPECT_EQ(endings.size(), 3U);
    EXPECT_GT(narrowed, 1000);
}

std::set<std::string> names_of(const std::vector<Point>& points) {
    std::set<std::string> names;
    for (const Point point : points) names.insert(to_text(point).c_str());
    return names;
}

TEST(Laws, ReorderingOrRepeatingWorldsChangesNoAnswer) {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        const RandomPuzzle puzzle{seed};
        if (reference::Reference{puzzle}.ending == detail::Ending::unclear) continue;
        RandomPuzzle shuffled = puzzle;
        std::reverse_copy(puzzle.table.begin(), puzzle.table.begin() + puzzle.size,
                          shuffled.table.begin());
        for (unsigned i = 0; i < puzzle.size; i += 2)
            shuffled.table.at(shuffled.size++) = puzzle.table.at(i);
        const auto one = cheryl::solve(puzzle);
        const auto other = cheryl::solve(shuffled);
        ASSERT_EQ(names_of(one.survivors()), names_of(other.survivors())) << "seed " << seed;
        ASSERT_EQ(one.outcome(), other.outcome()) << "seed " << seed;
    }
}

// Long lists have passes of their own at run time.
TEST(Laws, ThousandsOfCopiesOfATableFareAsOneDoes) {
    int narrowed = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        const RandomPuzzle puzzle{seed};
        const detail::Program program = lowered(puzzle);
        const detail::Run once{program, puzzle.source(), detail::Keep::survivors};
        const detail::Column few = once.trace(program).survivors();
        narrowed += few.size > 0 && few.size < puzzle.size ? 1 : 0;

        std::vector<Point> copies;
        std::vector<unsigned> expected;
        for (unsigned start = 0; start < 70'000; start += puzzle.size) {
            copies.insert(copies.end(), puzzle.table.begin(), puzzle.table.begin() + puzzle.size);
            for (unsigned i = 0; i < few.size; ++i) expected.push_back(start + few.at[i]);
        }
        const decltype(puzzle.source()) table{copies.data(), static_cast<unsigned>(copies.size()),
                                              reference::engine_clues};
        const detail::Run often{program, table, detail::Keep::survivors};
        const detail::Column many = often.trace(program).survivors();
        ASSERT_TRUE(std::equal(many.at, many.at + many.size, expected.begin(), expected.end()))
            << "seed " << seed;
    }
    EXPECT_GT(narrowed, 5);
}

TEST(Laws, WhatIsKnownIsTrueAndAgentsKnowWhatTheyKnow) {
    const auto ann = cheryl::agent("Ann", &Point::a);
    const auto ben = cheryl::agent("Ben", &Point::b);
    const auto c = cheryl::fact([](Point p) { return p.c > 0; }) || ben.knows(&Point::c);
    const auto known = ann.knows_that(c);
    const auto common = cheryl::common_knowledge(c, ann, ben);
    int converse_fails = 0;
    for (unsigned seed = 0; seed < 500; ++seed) {
        const RandomPuzzle random{seed};
        const auto is_valid = [&](const auto& claim) {
            const auto table = std::span{random.table}.first(random.size);
            return cheryl::solve(cheryl::puzzle(table, cheryl::check(claim))).outcome() !=
                   Outcome::check_failed;
        };
        ASSERT_TRUE(is_valid(!known || (c && ann.knows_that(known)))) << "seed " << seed;
        ASSERT_TRUE(is_valid(ann.knows_whether(known) && (!common || ben.knows_that(known))))
            << "seed " << seed;
        converse_fails += is_valid(!c || known) ? 0 : 1;
    }
    EXPECT_GT(converse_fails, 100);
}

TEST(Solve, ReportsEachOutcomeInTheCompilersWords) {
    const auto first = albert.says(albert.knows_that(!bernard.knows()));
    const auto several = cheryl::solve(cheryl::puzzle(dates, first, bernard.says(bernard.knows())));
    EXPECT_EQ(several.outcome(), Outcome::several);
    EXPECT_EQ(several.message(), "3 worlds remain: July 16, August 15, August 17");

    const auto none = cheryl::solve(cheryl::puzzle(dates, first, albert.says(albert.knows())));
    EXPECT_EQ(none.outcome(), Outcome::none);
    EXPECT_EQ(none.message(), "step 2 (Albert) leaves no world");

    const auto failed = cheryl::solve(
        cheryl::puzzle(dates, cheryl::label("no luck", cheryl::check(!bernard.knows()))));
    EXPECT_EQ(failed.outcome(), Outcome::check_failed);
    EXPECT_EQ(failed.message(),
              "check 1 (no luck) fails in May 19: Bernard, told 19, knows, as nothing else fits");

    const auto empty = cheryl::solve(cheryl::puzzle(std::vector<Date>{}, first));
    EXPECT_EQ(empty.outcome(), Outcome::none);
    EXPECT_EQ(empty.message(), "the table is empty");
}

TEST(Solve, RefusesTwoAgentsWithOneName) {
    const auto modulo = [](int m) {
        return cheryl::agent("Mo", [m](Date date) { return date.day % m; });
    };
    EXPECT_NO_THROW(cheryl::solve(cheryl::puzzle(dates, modulo(2).says(modulo(2).knows()))));
    EXPECT_THROW(cheryl::solve(cheryl::puzzle(dates, modulo(2).says(modulo(3).knows()))),
                 std::invalid_argument);
}

TEST(Solve, HandlesListsLongerThanALap) {
    std::vector<int> numbers(450'001);
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<int>(i);
    const auto low = cheryl::agent("Low", [](int n) { return -(n / 2); });
    const auto high = cheryl::agent("High", [](int n) { return (n + 1) / 2; });
    const auto positive = cheryl::fact([](int n) { return n > 0; });
    const auto solution = cheryl::solve(cheryl::puzzle(
        std::span{numbers}, cheryl::announce(!cheryl::common_knowledge(positive, low, high)),
        low.says(low.knows())));
    EXPECT_EQ(solution.counts(), (std::vector<std::size_t>{450'001, 450'001, 1}));
    EXPECT_EQ(solution.survivors(), std::vector{450'000});
}

}  // namespace
