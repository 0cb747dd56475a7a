// The quick ways to list a file's worlds and read its clues, against the plain ones.
#include <cheryl/meaning/expand.hpp>
#include <cheryl/meaning/read.hpp>
#include <cheryl/recipe/row_lister.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace listing {

using namespace cheryl::detail::recipe;
using cheryl::detail::Index;

Recipe read_recipe(const std::string& text) { return expand(cheryl::detail::meaning::read(text)); }

std::string random_value(std::mt19937& random, int depth) {
    constexpr std::array leaves{"x", "y", "x", "y", "0", "3", "2000000000"};
    constexpr std::array signs{" + ", " - ", " * ", " + ", " - ", " * ", " % "};
    if (depth == 0 || random() % 4 == 0) return leaves.at(random() % leaves.size());
    std::string text = "(" + random_value(random, depth - 1);
    text += signs.at(random() % signs.size());
    return text + random_value(random, depth - 1) + ")";
}

std::string random_fact(std::mt19937& random) {
    constexpr std::array signs{" = ", " != ", " < ", " <= ", " > ", " >= "};
    std::string text = "x + " + random_value(random, 1);
    text += signs.at(random() % signs.size());
    return text + random_value(random, 2);
}

TEST(Batch, GivesWhatAnEvaluatorDoesAndTakesNothingThatCanFail) {
    std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    int taken = 0;
    int troubled = 0;
    for (int turn = 0; turn < 600; ++turn) {
        std::string text = "Let x be from 1 to 2.\nLet y be from 1 to 2.\n";
        text += turn % 2 == 0 ? "Ann is told y + " + random_value(random, 3) + "\nAnn: I know."
                              : "Aside: " + random_fact(random);
        if (turn % 4 == 1) text += " and " + random_fact(random);
        const Recipe recipe = read_recipe(text);
        ASSERT_TRUE(recipe.ok()) << text;
        const Index expr = recipe.readings.back();
        for (const Number big : {Number{7}, Number{3'000'000}, Number{1} << 32, INT64_MAX}) {
            const std::array<Number, 10> worlds{big, big, big, -big, -big, big, -big, -big, 0, 3};
            Evaluator evaluator{recipe};
            std::array<Number, 5> expected{};
            for (std::size_t i = 0; i < expected.size(); ++i)
                expected.at(i) = evaluator.value(expr, &worlds.at(2 * i));
            troubled += evaluator.trouble == Evaluator::Trouble::none ? 0 : 1;
            if (!Batch::takes(recipe, expr, magnitude(big))) continue;
            ++taken;
            ASSERT_EQ(evaluator.trouble, Evaluator::Trouble::none) << text << '\n' << big;
            std::array<Number, 5> values{};
            Batch{recipe.exprs.begin(), worlds.data(), 2, 5}.values(expr, values.data());
            ASSERT_EQ(values, expected) << text << '\n' << big;
        }
    }
    EXPECT_GT(taken, 500);
    EXPECT_GT(troubled, 500);
}

/// The fields of every world, listed with a pause after each `budget` of work.
std::vector<Number> listed(const std::string& text, std::uint64_t budget) {
    const Recipe recipe = read_recipe(text);
    RowLister::State state;
    while (!state.done) RowLister::count(recipe, state, budget);
    std::vector<Number> numbers(std::size_t{state.worlds} * recipe.fields.size());
    std::uint64_t written = 0;
    for (state = {}; !state.done;)
        written += RowLister::write(recipe, state, numbers.data() + written, budget);
    EXPECT_EQ(written, numbers.size());
    return numbers;
}

TEST(RowLister, ListsTheSameWorldsWhereverItPauses) {
    const auto expect_worlds = [](const std::string& givens, auto holds) {
        std::vector<Number> expected;
        for (const Number x : {-40, 0, 250, 290})
            for (Number y = x; y <= 300; ++y)
                if (holds(x, y)) expected.insert(expected.end(), {x, y});
        const std::string ranges = "Let x be one of -40, 0, 250, 290.\nLet y be from x to 300.\n";
        for (const std::uint64_t budget : {std::uint64_t{700}, std::uint64_t{3000}, UINT64_MAX})
            EXPECT_EQ(listed(ranges + givens, budget), expected) << givens << budget;
    };
    expect_worlds("", [](Number /*x*/, Number /*y*/) { return true; });
    expect_worlds("Given: x * y < 70000.\nGiven: y != 128 and y > 3.\n",
                  [](Number x, Number y) { return x * y < 70'000 && y != 128 && y > 3; });
    expect_worlds("Given: y > 200.\nGiven: y is odd.\n",
                  [](Number /*x*/, Number y) { return y > 200 && y % 2 != 0; });
}

TEST(RowLister, FindsAnOverflowInALongRange) {
    const Recipe recipe =
        read_recipe("Let x be from 3037000400 to 3037000600.\nGiven: x * x > 0.\n");
    RowLister::State state;
    RowLister::count(recipe, state);
    EXPECT_TRUE(std::string_view{state.refusal.cause}.ends_with("x = 3037000500"))
        << state.refusal.cause.c_str();
}

}  // namespace listing
