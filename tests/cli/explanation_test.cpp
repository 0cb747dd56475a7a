// The words of explanations. That what they say is true is tested in unit/findings_test.cpp.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>

#include "command.hpp"
#include "unit/files.hpp"

namespace {
namespace explanations {

/// With each paragraph on one line.
std::string explained(const std::string& puzzle) {
    return command({"explain", "-", "--format", "markdown"}, puzzle).out;
}

std::string why(const std::string& puzzle, const std::string& world) {
    const Result result = command({"explain", "-", "--format", "markdown", "--why", world}, puzzle);
    return result.out + result.err;
}

void expect_well_set(const std::string& text) {
    EXPECT_LE(std::ranges::count(text, '\n'), 200);
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        const auto bracket = line.rfind('(');
        const bool breaks_a_tuple = bracket != std::string::npos && line.ends_with(',') &&
                                    line.find(')', bracket) == std::string::npos;
        EXPECT_FALSE(breaks_a_tuple) << line;
    }
}

TEST(Explanations, AreShortAndEndWithTheVerdictThatSolveGives) {
    for (const auto& file : std::filesystem::directory_iterator{in_project("docs/puzzles")}) {
        const std::string path = file.path();
        if (!path.ends_with(".puzzle") || path.ends_with("1685.puzzle") ||
            path.ends_with("unbounded.puzzle"))
            continue;
        SCOPED_TRACE(path);
        std::string text = command({"explain", path}).out;
        expect_well_set(text);
        EXPECT_FALSE(has(text, "left out"));
        std::ranges::replace(text, '\n', ' ');
        const std::string verdict =
            nlohmann::json::parse(command({"solve", path, "--json"}).out).at("verdict");
        EXPECT_TRUE(text.ends_with(verdict + ". ")) << verdict;
    }
}

TEST(Explanations, HaveAVerdictForEachKindOfResult) {
    const auto verdict = [](const std::string& puzzle) -> std::string {
        return nlohmann::json::parse(command({"solve", "-", "--json"}, puzzle).out).at("verdict");
    };
    const std::string two = "Let x be from 1 to 2.\nAnn is told x.\n";
    EXPECT_EQ(verdict(example("cheryl")), "The answer is July 16");
    EXPECT_EQ(verdict(example("wise-men")), "C's spot is white");
    EXPECT_EQ(verdict(example("consecutive")), "a is 1 and b is 2; or a is 2 and b is 3");
    EXPECT_EQ(verdict(example("russian-cards")), "Both checks hold");
    EXPECT_EQ(verdict(example("eighteen-or-twenty")), "It takes 4 rounds");
    EXPECT_EQ(verdict(two), "There is no single answer: 2 possibilities remain");
    EXPECT_EQ(verdict(two + "Ann: I don't know."),
              "There is no answer: step 1 (Ann) leaves no world");
    EXPECT_EQ(verdict(two + "Check: x = 1."), "The puzzle is not proven: check 1 fails in x = 2");

    EXPECT_TRUE(has(command({"solve", "-"}, example("wise-men")).out,
                    "\nVerdict: C's spot is white.\nProven."));
    EXPECT_TRUE(
        has(command({"solve", "-"}, two + "Aside: x = 1.\nCheck: Ann knows.\nAnswer: any").out,
            "\nVerdict: The check holds.\nProven."));
}

TEST(Explanations, ReasonByClueInTheFilesWords) {
    EXPECT_TRUE(has(explained(example("sum-and-product")),
                    "x + y must be 11, 17, 23, 27, 29, 35, 37, 41, 47 or 53."));
    EXPECT_TRUE(
        has(explained(example("cheryl-as-spoken")), "## 3. Albert: \"Well, now I know, too!\""));
    EXPECT_TRUE(has(explained(example("fifty-hat")),
                    "Not (50, 25, 25): seeing 25 and 25, Ann would know her number"));
    EXPECT_TRUE(has(explained(example("one-to-nine")),
                    "1. Round 1. Question: do you know the numbers? Pete: No."));
    EXPECT_TRUE(has(explained(read_file("tests/setters/02-census.puzzle")),
                    "the census taker would know a, b and c, as nothing else fits."));
    EXPECT_TRUE(has(explained(example("islanders")), "seeing 0 blue, 0 brown and 199 green"));
}

TEST(Explanations, TellTheStoryOfTheAnswer) {
    const std::string fifty = explained(example("fifty-hat"));
    EXPECT_TRUE(has(fifty, "Ann sees 20 and 30, so at the start her number could be 10 or 50."));
    EXPECT_TRUE(has(fifty, "(10, 20, 30) fell at step 3: seeing 10 and 20, Cid would have known"));
    EXPECT_TRUE(has(fifty, "(10, 20, 10) fell at step 2: seeing 10 and 10, Ben would have known"));
    EXPECT_TRUE(has(explained(example("sum-and-product")),
                    "(2, 15), (3, 14), (5, 12), (6, 11), (7, 10) and (8, 9) fell at step 3"));
    EXPECT_TRUE(has(explained(example("eighteen-or-twenty")),
                    "After step 9, the repeating stops, because Rose knows the total."));
    EXPECT_TRUE(has(explained(example("hundred-children")), "back to step 2. (99, 1) fell"));
    EXPECT_TRUE(has(explained(example("aces-and-eights")), "has ruled out 2 of them"));
}

TEST(Explanations, AnswerOfWorldsOutsideASearch) {
    const std::string fifty = example("fifty-hat");
    EXPECT_TRUE(has(why(fifty, "(10, 20, 30)"),
                    "outside the search, but the agents weigh it. It falls at step 3."));
    EXPECT_TRUE(has(why(fifty, "(48, 1, 49)"),
                    "After step 3 it is still possible, and the search follows it no further."));
    EXPECT_TRUE(has(why(fifty, "(1000, 1, 1001)"), "that the search reaches"));
}

TEST(Explanations, CallAClueNewsOnlyIfItIs) {
    const std::string two = "Let x and y be from 1 to 2.\nAnn is told x.\nBen is told y.\n";
    EXPECT_FALSE(has(explained(two + "Ann says whether x > 0."), "news"));
    EXPECT_FALSE(has(explained(two + "Ann: I don't know.\nAnn is told x + 1."), "news"));
    EXPECT_TRUE(has(explained(two + "Ann says whether x > 1."),
                    "It is news to Ben, who can now tell (1, 1) from (2, 1)."));
}

TEST(Explanations, FoldOnlyAPatternThatHoldsOfEveryWorld) {
    const std::string both_ends = explained(
        "Let x and y be from 1 to 20.\nLet z be from 1 to 25.\nGiven: abs(x - y) = 1.\n"
        "Ann sees x and z.\nBen sees y and z.\nRepeat 7 times:\n  Everyone: I don't know.");
    EXPECT_TRUE(has(both_ends, "## 3 to 6."));
    EXPECT_TRUE(has(both_ends, "one from each end of the range of x"));
    EXPECT_FALSE(has(both_ends, "induction"));
    EXPECT_TRUE(has(explained(example("hundred-children")), "an induction on muddy"));
    for (int step = 1; step <= 15; ++step)
        EXPECT_TRUE(has(explained(example("seven-rounds")), "\n## " + std::to_string(step) + ". "));
}

TEST(Explanations, SayWhatMightBeWithNoDoubleDenial) {
    const std::string text = explained(
        "Let x and y be from 1 to 5.\nGiven: x < y.\nAnn sees y.\nAnn: x might be 3.\n"
        "Ann: exactly 3 of (x might be 1), (x might be 2), (x might be 3), (x might be 4) and "
        "(x might be 5) are true.");
    EXPECT_TRUE(has(text, "seeing y = 2, Ann could rule out that x is 3"));
    EXPECT_TRUE(has(text, "So Ann cannot rule out that x is 3, as in (3, 4)."));
    EXPECT_TRUE(
        has(text, "would hold exactly 4 of the 5 possible (x is 1; x is 2; x is 3; x is 4)"));
    EXPECT_TRUE(has(text, "In all that remain, y is 4."));
}

TEST(Explanations, SayWhatIsKnownAndFollowOnlyRivalsThatMatter) {
    const std::string text = explained(
        "Let x and y be from 1 to 8.\nThe guest sees x.\nBen sees y.\n"
        "Ben: I don't know whether y = 2 * x.\nThe guest: I don't know whether x = 2 * y.\n");
    EXPECT_TRUE(has(text, "The guest sees x."));
    EXPECT_TRUE(has(text,
                    "the guest could rule out that x = 2 \\* y, as that is false in all 8 "
                    "possibilities that fitted at the start.\n"));
}

TEST(Explanations, ListWhatMostLeaveAndShowWhatAnEarlierStepWasFor) {
    const std::string text = explained(
        "Let a and b be from 1 to 210.\nGiven: a + b = 210 or a * b = 210.\nAnn is told a.\n"
        "Ben is told b.\nAnn: I don't know b.\nBen: I don't know a.\n");
    EXPECT_TRUE(has(text, "30 remain: (1, 209), (1, 210), (2, 105), (2, 208), (3, 70)"));
    EXPECT_TRUE(has(text,
                    "Not (3, 70): told b = 70, Ben would know a, as the only alternative, "
                    "(140, 70), fell at step 1."));
    EXPECT_TRUE(has(explained(example("seven-rounds")),
                    "fell, 15 of them at step 1, (72, 92) at step 3, and (80, 84) at step 13."));
}

TEST(Explanations, FollowKnowledgeOfKnowledgeDownToFacts) {
    const std::string text = explained(
        "Let n be from 0 to 6.\nAnn is told n div 2.\nBen is told (n + 1) div 2.\nAside: n = 4.\n"
        "Check: Ben knows that Ann knows that Ben knows that n is not 0.\n");
    EXPECT_TRUE(has(text, "Check 1 holds in n = 4."));
    EXPECT_TRUE(has(text, "In turn, here is why Ben knows that"));
    EXPECT_TRUE(has(text, "in both possibilities that fit, n = 2 and 3.\n"));
    EXPECT_TRUE(
        has(text, "If n = 2: told that (n + 1) div 2 is 1, Ben could rule out that n is 0"));
}

TEST(Explanations, SayWhenACaseIsOfThePast) {
    const std::string text = explained(
        "Let x and y be from 1 to 2.\nAnn is told x.\nBen is told y.\nCid is told nothing.\n"
        "Narrator: x = 1 and y = 1.\nCid is told y.\n"
        "Cid: I know that at first (Ben knew that Ann did not know y), and Ann knows y.\n"
        "Cid: at first I didn't know y.\n");
    EXPECT_TRUE(has(text, "If it is (1, 1), at the start: told x = 1, Ann could not tell it"));
    EXPECT_TRUE(has(text, "At first, Cid had been told nothing, and held all 4 cases possible."));
}

TEST(Explanations, SayWhereCasesAreLeftOut) {
    EXPECT_TRUE(
        has(explained("Let x and y be from 1 to 20.\nGiven: abs(x - y) <= 2.\n"
                      "Ann is told x.\nBen is told y.\nAside: x = 10 and y = 10.\n"
                      "Ann: I know that Ben knows that Ann knows that Ben knows that x < 19."),
            "The rest of this is left out."));
}

TEST(Explanations, SumUpAStepByWhatItLeavesOrTakes) {
    const std::string vicar = explained(
        "Let a, b and c be from 1 to 100.\nGiven: a <= b <= c and a * b * c = 2450.\n"
        "Let v be from 40 to 70.\nAnn is told a + b + c.\nAnn is told v.\nAnn: I don't know.\n");
    EXPECT_TRUE(has(vicar, "Ann is told a + b + c, and v."));
    EXPECT_TRUE(has(vicar,
                    "So a + b + c must be 64. In all that remain, (a, b, c) is (5, 10, 49) or "
                    "(7, 7, 50)."));
    EXPECT_TRUE(has(explained("Let a, b and c be from 0 to 8.\nGiven: 6 <= a + b + c <= 8.\n"
                              "Ann sees b and c.\nAnn: I don't know a.\n"),
                    "in which Ann would know a: (0, 0, 8), (0, 1, 7), (0, 2, 6),"));
}

TEST(Explanations, GiveAnExampleOfEachValueThatFallsOrElseOfEachKindOfReason) {
    const std::string start = "Let x and y be from 1 to 15.\nAnn sees x.\nBen sees y.\n";
    const std::string few = explained(start + "Ann: I know that x + y > 4.\n");
    for (const char* world : {"Not (1, 4): seeing", "Not (2, 3): seeing", "Not (3, 2): seeing"})
        EXPECT_TRUE(has(few, world));
    const std::string many = explained(
        "Let x be from 1 to 30.\nLet y be from x to 30.\nAnn sees x.\n"
        "Ann: I don't know y, but I know that x + y > 50.\n");
    EXPECT_TRUE(has(many, "Ann could not rule out"));
    EXPECT_TRUE(has(many, "Not (30, 30): seeing x = 30, Ann would know y"));
}

TEST(Explanations, FollowARivalThatFellBeforeAFactWasHeardInASearch) {
    const std::string text = explained(
        "Let x be from 2 upward.\nLet y be from x upward.\nSearch: x <= 20 and y <= 20.\n"
        "Pat is told x * y.\nSam is told x + y.\nPat: I don't know.\n"
        "Sam: I knew that Pat didn't know.\nSam: x + y < 14.\n"
        "Pat: I knew that x + y < 14, and now I know.\n");
    EXPECT_TRUE(has(text, "Pat ruled out (3, 6) at step 2."));
    EXPECT_TRUE(has(text, "(3, 6) fell at step 2"));
}

TEST(Explanations, NameTheOneRivalThatStoodInTheWay) {
    EXPECT_TRUE(
        has(explained("Let x and y be from 1 to 30.\nAnn sees x.\nBen sees y.\n"
                      "Ben: I don't know whether y = 2 * x.\n"
                      "Ann: I don't know whether x = 2 * y.\n"),
            "Ann could rule out that x = 2 \\* y, as that is false in all 15 possibilities "
            "that still fit, and the only case in which it was true, (2, 1), fell at step 1."));
    // 2 ^ 64 overflows, so nothing is said of which rivals mattered.
    EXPECT_FALSE(has(explained("Let x be from 1 to 2.\nLet y be one of 3, 4, 5, 64.\nAnn sees x.\n"
                               "Narrator: y < 60 and (x = 1 or y > 3).\n"
                               "Ann: I do not know that 2 ^ y > 10.\n"),
                     "in which it was"));
}

TEST(Explanations, GiveNoFallenRivalAsTheReasonForWhatWasKnownAnyway) {
    EXPECT_TRUE(
        has(explained("Let x and y be from 1 to 2.\nAnn sees x.\nNarrator: x = 1 and y = 1.\n"
                      "Ann: I know x.\n"),
            "Ann sees x = 1, and holds only (1, 1) possible. So Ann knows that x is 1."));
}

TEST(Explanations, FollowEachOfAFewAnswersToItsEnd) {
    const std::string text = explained(
        "Let a, b and c be from 1 upward.\nGiven: a = b + c or b = a + c or c = a + b.\n"
        "Search: c = 144 and a <= 200 and b <= 200.\nAnn sees b and c.\nBen sees a and c.\n"
        "Cid sees a and b.\nAnn: I don't know.\nBen: I don't know.\nCid: I don't know.\n"
        "Ann: I don't know.\nBen: I don't know.\nCid: I know.\nAnswer: a = 32\nAnswer: a = 36\n"
        "Answer: a = 54\nAnswer: a = 64\nAnswer: a = 108\n");
    EXPECT_TRUE(has(text, "(18, 18, 36) fell at step 3"));
    EXPECT_TRUE(text.ends_with("or a is 64; or a is 108.\n"));
}

TEST(Explanations, BracketAListOfClaimsThatIsKnown) {
    EXPECT_TRUE(has(explained("Let x and y be from 1 to 2.\nAnn sees x.\nBen sees x and y.\n"
                              "Ann: exactly one of Ann and Ben knows.\n"),
                    "(exactly 1 of these is true: Ann knows; Ben knows), as that is so in each."));
}

TEST(Explanations, SpeakOfEveryMemberWhoIsAlike) {
    EXPECT_TRUE(has(explained(example("hundred-children")),
                    "Each one of the children whose face is muddy sees 40 clean and 59 muddy"));
}

TEST(Explanations, TellTheSameIgnoranceOnce) {
    const std::string text = explained(
        "Let x and y be from 1 to 2.\nAnn is told nothing.\nAnn: I don't know x.\n"
        "Ann: I don't know y.\nAnn: I still don't know x.\n");
    EXPECT_FALSE(has(text, "Step 1"));
    EXPECT_TRUE(has(text, "### Step 2. Ann: I don't know y."));
    EXPECT_TRUE(has(text, "### Step 3, which repeats step 1. Ann: I still"));
}

TEST(Explanations, NumberTheRoundsAndKeepThoseThatAreNews) {
    const std::string text = explained(
        "Let a be from 0 to 9.\nLet b be one of a - 1, a + 1.\nGiven: b >= 0.\nAnn is told a.\n"
        "Ben is told b.\nAside: a = 4 and b = 5.\nRepeat 3 times:\n  Ann says whether she knows.\n"
        "  Ben says whether he knows.\n");
    EXPECT_TRUE(has(text, "Repeat 3 times:\n\n## 2. Round 1. Ann says"));
    EXPECT_TRUE(has(text, "## 5. Round 2. Ben says"));
    EXPECT_TRUE(has(text, "Ann ruled out (4, 3) at step 5. So Ann knows."));
}

TEST(Explanations, DoNotVouchForACheckThatIsNeverReached) {
    EXPECT_TRUE(has(
        explained("Let a be from 1 to 3.\nAnn is told nothing.\nCheck: a >= 1.\n"
                  "Repeat until Ann knows:\n  Ann: I don't know.\nCheck: a = 7.\nAnswer: never"),
        "1 check holds, but 1 is never reached."));
}

TEST(Explanations, SayWhyACheckFails) {
    const std::string neighbours =
        "Let x and y be from 0 to 9.\nGiven: abs(x - y) = 1.\nAnn sees x.\nBen sees y.\n"
        "Aside: x = 3 and y = 2.\n";
    EXPECT_TRUE(has(explained(neighbours + "Check: it is common knowledge that y > 0."),
                    "Ben cannot tell (3, 2) from (1, 2), nor can Ann tell (1, 2) from (1, 0), "
                    "where it is false that y &gt; 0. Common knowledge means"));
    EXPECT_TRUE(has(explained(neighbours + "Check: Ann knows y."),
                    "Check 1 fails in (3, 2): Ann, seeing x = 3, cannot tell it from (3, 4)"));
}

TEST(Explanations, StayInProportion) {
    const std::string start = "Let x and y be from 1 to 20\nAnn sees x\nBen sees y\n";
    for (const std::string& dialogue : {std::string{"Repeat 10000 times:\n Ann: I don't know"},
                                        times(150, "Ann: I don't know\nBen: I don't know\n")})
        for (const char* format : {"text", "svg", "dot"})
            EXPECT_LT(command({"explain", "-", "--format", format}, start + dialogue).out.size(),
                      100'000U);
}

TEST(Explanations, CountTheStepsThatATableLeavesOut) {
    std::string puzzle = "Let x be from 1 to 99.\nAnn sees x.\n";
    for (int value = 1; value <= 54; ++value)
        puzzle += "Ann: x != " + std::to_string(value) + ".\n";
    EXPECT_TRUE(has(explained(puzzle),
                    "| 23 | Ann: x != 23. | x = 23 | 76 |\n"
                    "| ... | 1 step, not shown |  |  |\n"
                    "| 25 | Ann: x != 25. | x = 25 | 74 |\n"));
    EXPECT_TRUE(has(explained(puzzle + "Ann: x != 55."), "| 2 steps, not shown |  |  |\n| 26 |"));
}

}  // namespace explanations
}  // namespace
