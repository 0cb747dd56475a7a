// The words for lying, secrets, change and belief. unit/findings_test.cpp tests that they are true.
#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "command.hpp"
#include "eventful_puzzles.hpp"
#include "unit/files.hpp"

namespace {
namespace event_explanations {

/// On one line, with single spaces.
std::string explained(const std::string& puzzle, const std::vector<std::string>& options = {}) {
    std::vector<std::string> words{"explain", "-"};
    words.insert(words.end(), options.begin(), options.end());
    std::string text;
    for (const char byte : command(words, puzzle).out)
        if ((byte != ' ' && byte != '\n') || !text.ends_with(' '))
            text += byte == '\n' ? ' ' : byte;
    return text;
}

void expect_all(const std::string& text, std::initializer_list<const char*> parts) {
    for (const char* part : parts) EXPECT_TRUE(has(text, part)) << part << "\nis not in\n" << text;
}

const std::string unseeing =
    "Ann and Ben each have a kind, one of knight, knave.\nKnaves lie.\nAnn: We are both knaves.\n";

TEST(EventExplanations, ArgueByCasesOnTheSpeakersKind) {
    expect_all(
        explained(example("three-islanders")),
        {"Suppose that Ann is a knight. Then she tells the truth, but what she says is false "
         "in all 4 such possibilities. So that cannot be.",
         "So Ann is a knave.", "Suppose that Ben is a knave, in which case Cid is a knight.",
         "So Ben is a knight and Cid is a knave."});
    expect_all(explained(example("the-spy")),
               {"Suppose that Ann is a spy. Then she may say anything",
                "Cid could say that Ann is a spy, as Cid, a knave, lies"});
}

TEST(EventExplanations, OfEightIslandersAreShortAndNameFewWorlds) {
    const std::string text = command({"explain", "-"}, eight_islanders).out;
    EXPECT_LE(std::ranges::count(text, '\n'), 110);
    EXPECT_LE(std::ranges::count(text, '('), 4);
    expect_all(explained(eight_islanders),
               {"So Ann and Cid are knights, and Ben and Dee are knaves.",
                "but Gus would not say that Hal is a knave"});
}

TEST(EventExplanations, ArgueByMannerWhereNoRoleDecidesIt) {
    expect_all(
        explained("Let x be from 1 to 4.\nAnn is told x.\nAnn lies if x > 2.\nAnn: x is odd.\n"),
        {"Suppose that Ann lies.", "That leaves 1 of the 2, in which x is 4."});
}

TEST(EventExplanations, SayThatALiarMustKnow) {
    const Result solved = command({"solve", "-"}, unseeing);
    expect_all(solved.out + solved.err,
               {"Ann must know a claim to be false in order to lie; this one is false in "
                "(Ann's kind = knave, Ben's kind = knight), but Ann cannot know that"});
    expect_all(explained(unseeing), {"Then she lies, and so must know that what she says is false.",
                                     "Ann could not rule out (knave, knave)"});
}

TEST(EventExplanations, GiveALiarsAnswerAndNotTheTruth) {
    expect_all(explained(example("the-logician")),
               {"and \"no\" in (knave, knight).", "The logician is told \"no\" by Ann at step 1"});
}

TEST(EventExplanations, SayWhoGainsASecretAndWhoDoesNotNotice) {
    expect_all(explained(example("two-generals")),
               {"It happens in 6 of the 8 possibilities. Ben can tell whether it does. Ann cannot "
                "always tell",
                "wherever it happens knows plan", "told nothing at step 1",
                "nor can Ben tell (attack, 0) from (retreat, 0)"});
    expect_all(explained(example("gossip")),
               {"and knows Cid's secret and Dee's secret.", "Cid and Dee do not hear what is said.",
                "at step 1 all that Ben knew"});
}

TEST(EventExplanations, SayWhatAFalseBelieverAssumedAndMissed) {
    std::string text = example("sally-anne");
    text.replace(text.find("Answer: any"), text.npos, "Answer: marble is box");
    expect_all(explained(text),
               {"Now marble goes from basket to box in (basket, played).",
                "Sally is told at the start that marble was basket",
                "Anne sees that marble is box (it was basket)",
                "she wrongly assumed at the start that trick is unplayed",
                "and did not see marble become box at step 1", "but has ruled that out",
                "The answer is marble = box, trick = played."});
}

TEST(EventExplanations, FoldRoundsThatOnlyChangeValues) {
    expect_all(explained(counting_up),
               {"from 1 to 2 after a start of 1", "3 to 40. The same is said again",
                "The reader has x = 1 [now 40]."});
}

TEST(EventExplanations, CountWhatIsNowAlikeAsOne) {
    const std::string puzzle = "Let x be from 1 to 2.\nAnn is told nothing.\nx becomes 0.\n";
    expect_all(explained(puzzle), {"Those that are now alike count as one. The answer is x = 0."});
    expect_all(explained(puzzle, {"--why", "x = 1"}), {"They are now alike"});
    expect_all(explained(puzzle + "Check: x = 1.\n"),
               {"check 1 fails in the world that began as x = 1"});
}

TEST(EventExplanations, ShowThePresentValueForWhichAWorldFalls) {
    expect_all(explained("Let x be from 1 to 2.\nAnn sees x.\nx becomes 3 - x.\nAnn: x = 1.\n"),
               {"Not x = 1 [now 2]: it is false that x = 1.", "Suppose that x = 2 at the start"});
}

TEST(EventExplanations, AnswerWhy) {
    expect_all(explained(example("three-islanders"), {"--why", "(knave, knave, knave)"}),
               {"Ann, a knave, would lie, but all of the kinds are knave."});
    expect_all(explained(example("two-generals"), {"--why", "(attack, 1)", "--step", "3"}),
               {"Ben, told by Ann that plan is attack, and nothing at step 3, holds 2 possible"});
}

}  // namespace event_explanations
}  // namespace
