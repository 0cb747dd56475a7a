// The puzzle format, through the command line.
#include <cheryl/support/prime.hpp>

#include <gtest/gtest.h>

#include <utility>

#include "command.hpp"
#include "unit/files.hpp"

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

const std::string numbers =
    "Let x be from 0 to 3.\nLet y be from 0 to x.\nAnn is told x.\nBen is told y.\n";
const std::string colours = "Let a and b be one of red, green.\nAnn sees a.\nBen sees b.\n";

TEST(Format, ReadsClaimsAsEnglishDoes) {
    const auto result = [](const std::string& claim) {
        return command({"solve", "-", "--json"}, numbers + "Ben: I don't know\nAnn: " + claim).out;
    };
    for (const auto& [said, meant] :
         Cases{{"“Well, now I do, too!”", "I know"},
               {"i DON’T know, either", "not (I know)"},
               {"I, too, do not know x + y", "not (I know (x + y))"},
               {"I know, too, that Ben doesn't know", "I know that (Ben doesn't know)"},
               {"At first, I didn't know, now I know", "(I didn't know) and (I know)"},
               {"I didn't know at first. Now I do.", "(I didn't know) and (I know)"},
               {"I knew that Ben doesn't know", "I knew that (Ben didn't know)"},
               {"I don't know Ben knows or x = 1", "not (I know that (Ben knows or x = 1))"},
               {"I don't know that Ben knows, and x = 1",
                "(I don't know that (Ben knows)) and (x = 1)"},
               {"I don't know y and x = 2", "(I don't know y) and (x = 2)"},
               {"not x = 1 and x < 2 or x = 3", "((not x = 1) and x < 2) or x = 3"},
               {"If I know, then x = 1 or x = 2, but x < 3",
                "(if I know then (x = 1 or x = 2)) and x < 3"}}) {
        EXPECT_TRUE(has(result(meant), "counts"));
        EXPECT_EQ(result(said), result(meant)) << said;
    }
}

TEST(Format, DoesArithmetic) {
    for (const std::string fact :
         {"-3 % 2 = 1", "-3 div 2 = -2", "3 % -2 = -1", "6 / -3 = -2", "2 + 3 * 4 - 1 - 1 = 12",
          "abs(-2) = max(1, min(2, 3), 0)", "-3 is odd", "1 is not prime",
          "9223372036854775783 is prime", "3215031751 isn't prime", "2 >= 2 and 3 > 2",
          "(-9223372036854775807 - 1) % -1 = 0", "y = 0 or x % y >= 0",
          "if y != 0, then x div y > 0"}) {
        EXPECT_EQ(counts_of(numbers + "Narrator: " + fact), "10,10") << fact;
        EXPECT_EQ(counts_of(numbers + "Given: " + fact), "10") << fact;
    }
    EXPECT_EQ(counts_of(numbers + "Narrator: y != 0\nAnn is told x % y\nAside: x % y = 0"),
              "10,6,6,5");
}

TEST(Format, KnowsItsPrimes) {
    std::uint64_t cost = 0;
    for (int n = -2; n < 20'000; ++n) {
        bool prime = n > 1;
        for (int d = 2; d * d <= n; ++d) prime = prime && n % d != 0;
        ASSERT_EQ(cheryl::detail::is_prime(n, cost), prime) << n;
    }
    // The limit on arithmetic must see that a large prime is slow to test.
    cost = 0;
    EXPECT_TRUE(cheryl::detail::is_prime(9'223'372'036'854'775'783, cost));
    EXPECT_GT(cost, 4000U);
}

TEST(Format, ReadsEveryKindOfLine) {
    for (const auto& [text, counts] :
         Cases{{"Dates:\n\tMay 15 16, 19\n\t17th Jun., 18 June\nNarrator: the month < June", "5,3"},
               {"Dates:\n  May 1, 2002\n  2nd Aug. 2003\nNarrator: year = 2003", "2,1"},
               {"Table: suit, rank\n  a: ace, 4\n  b, 5\nNarrator: rank != 2 + 2", "3,2"},
               {"Let m be one of June, Jan, May\nNarrator: m >= may", "3,2"},
               {"Let i be from 0 to 2\nLet j be one of i, 2 * i\nNarrator: i < j", "5,2"},
               {"Let цвет be one of Красный, синий\nАня sees ЦВЕТ\nаня: цвет is красный", "2,1"},
               {numbers + "Repeat 2 times:\n  Repeat 2 times:\n    Ann: I don't know\n  Ben: I "
                          "don't know\nAside: x = 3",
                "10,9,9,8,8,8,8,3"},
               {numbers + "Ann: I don't know\nMeanwhile, Ben is told x\nEveryone is told nothing",
                "10,9,9"}})
        EXPECT_EQ(counts_of(text), counts) << text;
}

TEST(Format, JudgesAnswersAndChecks) {
    const auto outcome = [](const std::string& lines) {
        const Result result = command({"solve", "-"}, numbers + "Narrator: x = 1\n" + lines);
        return std::to_string(result.status) +
               result.out.substr(result.out.rfind('\n', result.out.size() - 2));
    };
    EXPECT_EQ(outcome("Answer: x = 1"), "0\nProven.\n");
    EXPECT_EQ(outcome("Answer: y = 0\nAnswer: x = 1, y = 1"), "0\nProven.\n");
    EXPECT_EQ(outcome(""), "1\nNot proven.\n");
    EXPECT_TRUE(has(outcome("Answer: y = 0"), "1\nNot proven (line 6): no answer fits (1, 1)"));
    EXPECT_TRUE(has(outcome("Answer: x = 1\nAnswer: x = 2"),
                    "1\nNot proven (line 7): the answer is not 'x = 2'"));
    EXPECT_TRUE(has(outcome("Answer: none"), "1\nNot proven (line 6): the answer is not 'none'"));
    EXPECT_TRUE(
        has(outcome("Check: y = 0\nAnswer: x = 1"),
            "1\nNot proven (line 6): check 1 fails in (x = 1, y = 1): it is false that y = 0."));
}

TEST(Format, WarnsOfARepeatedRow) {
    const Result result = command({"solve", "-"}, "Dates:\n  May 1, 1 May\nAnswer: May 1");
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(has(result.err, "<stdin>:2:10: warning: '1 May' is repeated"));
}

TEST(Format, PointsAtAMistake) {
    EXPECT_EQ(counts_of(numbers + "Ann: “I know that Benn knows”\r\n"),
              "<stdin>:5:19: error: unknown name 'Benn'; did you mean 'Ben'?\n"
              "  Ann: “I know that Benn knows”\n"
              "                    ^\n");
    EXPECT_LT(counts_of(numbers + "Ann: " + times(200, "x = 1, ") + "z" + times(200, " ,")).size(),
              300U);
}

TEST(Format, NamesTheCauseOfEachError) {
    for (const auto& [text, cause] : Cases{
             {colours + "Ann: a is red, b is red or a is green", "unclear beside 'or'"},
             {colours + "Ann: a is red, or b is red", "unclear beside 'or'"},
             {colours + "Ann: I don't know a and b", "repeat the verb"},
             {colours + "Ann: I didn't know b, but now I do", "say what is known"},
             {colours + "Ann: I don't know, also, Ben knows", "could mean 'and' or 'that'"},
             {colours + "Ann: I don't know if a is red", "know whether"},
             {colours + "Ann: a is gren", "'a' can never be 'gren'; did you mean 'green'?"},
             {colours + "Ann: a < b", "words have no order"},
             {colours + "Ann: a = 1", "compares a word with a number"},
             {colours + "Ann: I knwo", "did you mean 'know'?"},
             {colours + "Ann: \"I know", "not closed"},
             {colours + "Narator: a is red", "did you mean 'Narrator'?"},
             {colours + "Narrator: I know", "'I' names nobody"},
             {colours + "Red sees a", "both a value and the name of an agent"},
             {colours + "Ann: I know\nCid sees a", "before the first step"},
             {colours + "Ann: I know\nLet c be from 1 to 2", "before the first step"},
             {colours + "Meanwhile Ann: I know", "'Meanwhile' joins"},
             {colours + "Given: Ann knows", "only a plain fact"},
             {colours + "Repeat 2 times:\nAnn: I know", "no steps are indented"},
             {colours + "Answer: a = red\nAnswer: none", "cannot stand with"},
             {numbers + "Ann: x % y = 0", "5:6: error: 'x % y' divides by zero when x = 0, y = 0"},
             {numbers + "Given: x / 2 = 1", "is not a whole number when x = 1, y = 0"},
             {numbers + "Ann is told x * 9223372036854775807",
              "overflows 64 bits when x = 2, y = 0"},
             {numbers + "Ann: x = 9223372036854775808", "does not fit"},
             {numbers + "Ann: x = 1.5", "'1.5' is not a whole number"},
             {numbers + "Ann: x = 1?", "unexpected character '?'"},
             {numbers + "Ann: x = \xff", "not UTF-8"},
             {numbers + "Given: x > 9", "5:1: error: the table is empty"},
             {"Format: 2\n" + numbers, "this release reads format 1"},
             {"Dates:\n  29 Feb 2001\nAnswer: none", "29 February 2001 is not a date"},
             {"Dates:\n  May 1 2001, May 2\nAnswer: none", "has no year"},
             {"Table: a, b\n  1, 2, 3", "expected 2 values"},
             {"Let a be one of red, 2", "all words, or all numbers"}})
        EXPECT_TRUE(has(counts_of(text), cause)) << text;
}

TEST(Limits, AdmitRealUse) {
    EXPECT_EQ(counts_of(numbers + "Ann: " + times(60, "not (") + "x = 0" + times(60, ")")), "10,1");
    EXPECT_TRUE(has(counts_of(numbers + "Repeat 10000 times:\n  Ann: I know"), "10,1,1,1"));
}

TEST(Limits, RefuseWhatIsPastThem) {
    std::string nested = numbers;
    for (int i = 0; i < 300; ++i) nested += times(i, " ") + "Repeat 1 time:\n";
    std::string fields = "Let f";
    std::string agents = numbers + "A";
    for (int i = 0; i < 101; ++i) {
        fields += ", f" + std::to_string(i);
        agents += ", A" + std::to_string(i);
    }
    for (const auto& [text, limit] : Cases{
             {numbers + times(5 << 20, "#"), "4 MiB"},
             {"Let x be from 1 to 20000001", "20000000 worlds"},
             {"Let x be from -9223372036854775807 to 9223372036854775807\nGiven: x = 1",
              "100000000 combinations"},
             {"Let x be from 1 to 10000000\nLet a, b, c, d, e, f, g, h, j, k, l, m, n, o, p, q, r, "
              "s, t, u, v, w be one of 1",
              "combinations"},
             {"Let a, b, c, d, e, f, g, h, j, k, l, m be one of 1\nLet x be from 1 to 20000000",
              "1792 MiB"},
             {numbers + "Ann: " + times(100'000, "("), "200 levels"},
             {numbers + "Ann: " + times(100'000, "not "), "200 levels"},
             {nested, "200 levels"},
             {numbers + "Ann: x = 1" + times(100'000, " + 1"), "1000 operators"},
             {numbers + "Repeat 101 times:\n Repeat 100 times:\n  Ann: I know", "10000 steps"},
             {numbers + "Repeat 9000 times:\n Ann: I know" + times(30, ", I know"),
              "200000 claims"},
             {numbers + times(1001, "Answer: x = 1\n"), "1000 answers"},
             {fields + " be one of 1", "64 fields"},
             {agents + " see x", "100 agents"}})
        EXPECT_TRUE(has(counts_of(text), limit)) << text.substr(0, 200);
}

}  // namespace
