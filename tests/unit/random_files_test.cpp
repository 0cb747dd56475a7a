// Files with lying, secrets, change and belief mean what the reference says that they do.
#include <cheryl/load.hpp>

#include <gtest/gtest.h>

#include <bit>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "reference/comparison.hpp"
#include "reference/in_english.hpp"
#include "reference/random_files.hpp"
#include "reference/seeds.hpp"
#include "reference/table.hpp"

namespace random_files_test {

using namespace reference;

/// The reference takes the reader's script, so this tests a file's table, and not its meaning.
void compare_files(const Grammar& grammar, unsigned count) {
    unsigned played = 0;
    unsigned refused = 0;
    for (unsigned seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        const std::string text = random_file(grammar, seed);
        SCOPED_TRACE(text);
        const auto file = cheryl::load(text);
        ASSERT_TRUE(file) << file.error().message;
        const cheryl::detail::LoadedFile& it = *inside(*file);
        const Table table{it.program, it.recipe, rows_of(*file)};
        const Reference expected{table};
        const cheryl::detail::logic::Run run{it.program, it.rows(), Keep::all};
        EXPECT_EQ(std::string{Comparison(expected, run.trace(it.program)).difference_in_detail()},
                  "");
        ++(expected.is_refused() ? refused : played);
        if (it.recipe.goal == cheryl::detail::script::Goal::answers &&
            judge_protocol(run.trace(it.program)).ok()) {
            EXPECT_EQ(cheryl::solve(*file).proven(), expected.answers_fit());
        }
    }
    EXPECT_GT(played, count / 2);
    EXPECT_GT(refused, count / 50);
}

TEST(EventFiles, OfNumbersAreSolvedAsTheReferenceSolvesThem) {
    compare_files(eventful_numbers, seeds(500));
}
TEST(EventFiles, OfIslandersAreSolvedAsTheReferenceSolvesThem) {
    compare_files(islanders, seeds(300));
}

/// A file lists each row once.
RandomPuzzle without_repeats(const RandomPuzzle& puzzle) {
    RandomPuzzle once = puzzle;
    once.size = 0;
    for (Index w = 0; w < puzzle.size; ++w)
        if (std::countr_zero(puzzle.equal_to(w)) == static_cast<int>(w))
            once.table.at(once.size++) = puzzle.table[w];
    return once;
}

void expect_solution(const Reference<RandomPuzzle>& expected,
                     const cheryl::Solution<cheryl::Row>& solution) {
    ASSERT_EQ(solution.refused(), expected.is_refused() || expected.ending == Ending::unclear);
    if (solution.refused()) return;
    std::vector<std::size_t> counts{expected.puzzle.size};
    for (const auto& state : expected.states)
        counts.push_back(static_cast<std::size_t>(std::popcount(state.shown)));
    // A file does not look back at what cannot change, so it may give a loop up a round sooner.
    if (solution.endless() && solution.counts().size() < counts.size())
        counts.resize(solution.counts().size());
    EXPECT_EQ(solution.counts(), counts);
    EXPECT_EQ(solution.outcome() != cheryl::Outcome::check_failed, expected.checks_hold());
    EXPECT_EQ(solution.endless(), expected.ending == Ending::never);

    std::set<Numbers> wanted;
    std::set<Numbers> found;
    for (Index w = 0; w < expected.puzzle.size; ++w)
        if (const auto [a, b, c] = expected.states.back().rows[w];
            has(expected.states.back().shown, w))
            wanted.insert({a, b, c});
    for (const cheryl::Row& row : solution.survivors())
        found.insert({row.number("a"), row.number("b"), row.number("c")});
    EXPECT_EQ(found, wanted);
    EXPECT_EQ(solution.survivors().size(), wanted.size());
}

TEST(EventFiles, MeanWhatTheScriptsThatTheyWereWrittenFromDo) {
    unsigned compared = 0;
    for (unsigned i = 0; i < seeds(3000) && !HasFailure(); ++i) {
        const RandomPuzzle puzzle = without_repeats(RandomPuzzle{first_eventful_seed + i});
        const InEnglish english{puzzle};
        if (!english.is_faithful) continue;
        const Reference expected{puzzle};
        if (expected.ending == Ending::too_long) continue;
        SCOPED_TRACE(english.text);
        const auto file = cheryl::load(english.text);
        ASSERT_TRUE(file) << file.error().message;
        expect_solution(expected, cheryl::solve(*file));
        ++compared;
    }
    EXPECT_GT(compared, seeds(1000));
}

}  // namespace random_files_test
