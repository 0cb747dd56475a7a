// The commands, on files with liars, secrets, change and belief.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <random>

#include "command.hpp"

namespace {

const std::string shell_game = R"(Let pea be from 1 to 3.
Let swapped be one of yes, no.
Ann sees pea.
If swapped is yes, pea becomes 4 - pea.
)";

Result on_example(std::vector<std::string> words, const std::string& name) {
    words.push_back(example_path(name));
    return command(words);
}

TEST(Events, HistoriesThatEndAlikeAreOneAnswer) {
    const Result result =
        command({"solve", "-", "--json"}, shell_game + "pea becomes 7.\nswapped becomes no.\n");
    const auto solved = nlohmann::json::parse(result.out);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(solved.at("counts").back(), 6);
    EXPECT_EQ(solved.at("worlds").dump(), R"([[7,"no"]])");
}

TEST(Events, AHeaderHasPresentValues) {
    EXPECT_TRUE(has(on_example({"header"}, "sally-anne").out, "#define CHERYL_MARBLE \"box\""));
}

TEST(Events, WhyFindsAWorldByHowItBeganOrEnded) {
    const std::string text = shell_game + "Aside: pea = 3 and swapped is yes.\n";
    const Result result = command({"explain", "-", "--why", "pea = 3, swapped = yes"}, text);
    EXPECT_TRUE(has(result.out, "(3, yes) falls at step 2")) << result.out;
    EXPECT_TRUE(has(result.out, "(1, yes)")) << result.out;
}

TEST(Events, AReviewSplitsALiarsLineButNeverTakesItAsTrue) {
    const Result result = command({"review", "-", "--json"}, R"(
Ann and Ben each have a kind, one of knight, knave.
Everyone sees everyone's kind.
Knaves lie.
Ann: I am a knave and Ben is a knave.
)");
    const auto readings = nlohmann::json::parse(result.out).at("readings");
    ASSERT_EQ(readings.size(), 1U);
    EXPECT_EQ(readings[0].at("kind"), "split");
}

TEST(Events, AReviewNotesALineOnceHoweverManyStepsItHas) {
    const Result result = command({"review", "-", "--json"},
                                  shell_game + "pea becomes pea and swapped becomes swapped.\n" +
                                      "Aside: pea = 2 and swapped is no.\n");
    int notes = 0;
    for (const auto review = nlohmann::json::parse(result.out);
         const auto& note : review.at("notes"))
        notes += note.at("line") == 5 ? 1 : 0;
    EXPECT_EQ(notes, 1);
}

TEST(Events, GenerateLikeWorksOrSaysWhyNot) {
    const Result made =
        on_example({"generate", "--seed", "1", "--worlds", "4", "--like"}, "the-spy");
    EXPECT_EQ(counts_of(made.out).substr(0, 2), "4,") << made.err;
    const Result changed = command({"generate", "--seed", "1", "--worlds", "3", "--like", "-"},
                                   shell_game + "Ann: pea = 1.\n");
    EXPECT_TRUE(has(changed.out, "Answer: pea = 1")) << changed.err;
    EXPECT_EQ(command({"solve", "-"}, changed.out).status, 0);
    EXPECT_TRUE(has(on_example({"generate", "--like"}, "gossip").err, "can remove a world"));
    EXPECT_TRUE(has(on_example({"generate", "--like"}, "washing").err, "its loop never ends"));
}

TEST(Events, AreRefusedPastTheirLimits) {
    const std::string start = "Let x be from 1 to 3.\nAnn sees x.\n";
    const auto refusal = [&](const std::string& rest) {
        return command({"solve", "-"}, start + rest).err;
    };
    EXPECT_EQ(refusal(times(20, "Ann lies if x = 1.\n")), "");
    EXPECT_TRUE(has(refusal(times(21, "Ann lies if x = 1.\n")), "limit of 20 rules"));
    const std::string rounds = "Repeat 9000 times:\n  x becomes x + 1.\n";
    EXPECT_EQ(refusal(rounds), "");
    EXPECT_TRUE(has(refusal(times(30, "Ann sees 2 * x.\n") + rounds), "limit of 200000 claims"));
}

/// One islander's speech in the usual forms, and whether it is true of some knights.
struct Speech {
    std::string words;
    std::vector<bool> is_true;  // for each set of knights, as bits
};

Speech random_speech(std::mt19937& random, unsigned islanders) {
    const auto atom = [&] {
        const auto who = static_cast<unsigned>(random() % islanders);
        const bool knight = random() % 2 == 0;
        const bool denied = random() % 4 == 0;
        Speech it{std::string(1, static_cast<char>('A' + who)) +
                      (denied ? " is not a " : " is a ") + (knight ? "knight" : "knave"),
                  {}};
        for (unsigned knights = 0; knights < 1U << islanders; ++knights)
            it.is_true.push_back((((knights >> who & 1U) != 0) == knight) != denied);
        return it;
    };
    const Speech a = atom();
    const Speech b = atom();
    const auto form = random() % 5;
    const std::string forms[] = {a.words, a.words + " and " + b.words, a.words + " or " + b.words,
                                 "If " + a.words + " then " + b.words,
                                 a.words + " if and only if " + b.words};
    Speech both{forms[form], {}};
    for (std::size_t i = 0; i < a.is_true.size(); ++i) {
        const bool p = a.is_true[i];
        const bool q = b.is_true[i];
        const bool truths[] = {p, p && q, p || q, !p || q, p == q};
        both.is_true.push_back(truths[form]);
    }
    return both;
}

TEST(Events, IslandsAgreeWithTruthTables) {
    for (unsigned seed = 0; seed < 70; ++seed) {
        std::mt19937 random{seed};
        const unsigned islanders = 2 + seed % 7;
        std::string text = "A";
        for (unsigned i = 1; i < islanders; ++i)
            text += std::string{i + 1 < islanders ? ", " : " and "} + static_cast<char>('A' + i);
        text += " each have a kind, one of knight, knave.\nEveryone sees everyone's kind.\n";
        text += "Knights tell the truth.\nKnaves lie.\n";
        std::vector<bool> remains(1U << islanders, true);
        std::string counts = std::to_string(remains.size());
        for (unsigned who = 0; who < islanders; ++who) {
            const Speech said = random_speech(random, islanders);
            text += static_cast<char>('A' + who) + (": " + said.words) + ".\n";
            for (unsigned knights = 0; knights < remains.size(); ++knights)
                remains[knights] =
                    remains[knights] && said.is_true[knights] == ((knights >> who & 1U) != 0);
            counts += ',' + std::to_string(std::count(remains.begin(), remains.end(), true));
        }
        EXPECT_EQ(counts_of(text), counts) << text;
    }
}

}  // namespace
