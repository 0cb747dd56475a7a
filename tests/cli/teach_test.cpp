// Handouts, slides, and what a hidden answer holds back.
#include <cheryl/teach.hpp>

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "unit/files.hpp"

namespace {
namespace teaching {

struct Lesson {
    explicit Lesson(const std::string& text) : file{*cheryl::load(text)} {}

    cheryl::PuzzleFile file;
    cheryl::Solution<cheryl::Row> solution = solve(file);
    cheryl::Handout handout = cheryl::handout(file, solution);

    [[nodiscard]] std::string told() const {
        std::string all;
        for (const cheryl::Handout::Line& it : handout.lines)
            all += std::string(2 * it.depth, ' ') + it.lead + '|' + it.words + '\n';
        return all;
    }
};

/// Each with its kind, its line and its words.
std::string spoilers_of(const std::string& text) {
    std::string all;
    for (const cheryl::Remark& it : cheryl::spoilers(text)) {
        EXPECT_EQ(it.column, cheryl::Remark::at(text, it.offset, 0, "").column);
        all += it.message + ' ' + std::to_string(it.line) + ' ' + text.substr(it.offset, it.size) +
               '\n';
    }
    return all;
}

TEST(Handout, TellsThePuzzleWithoutItsFormat) {
    EXPECT_EQ(Lesson{R"(Format: 1
Title: Dice  # it is 3 and 4
Let x and y be from 1 to 6.
Let c be one of red.
Given: x <= y.
Ann is told x * y % 5.
Question: do you know?
Repeat 2 times:
      Ann: No.
Check: Ann doesn't know.
  Aside: x = 3 and y = 4.
Answer: x = 3, y = 4
)"}
                  .told(),
              R"(|x and y are whole numbers from 1 to 6.
|c is one of red.
All know that:|x ≤ y.
|Ann is told x × y mod 5.
They are asked:|do you know?
|Repeat 2 times:
  Ann:|“No.”
You alone are told:|x = 3 and y = 4.
)");
    EXPECT_TRUE(has(Lesson{example("cheryl")}.told(), "these:|\n  |May\u00A015, May\u00A016, "));
    EXPECT_TRUE(has(Lesson{example("cards")}.told(), "possibilities for the suit and the rank:"));
    EXPECT_TRUE(has(Lesson{example("gossip")}.told(), "True or false?|everyone knows."));
    EXPECT_TRUE(
        has(Lesson{example("russian-cards")}.told(), "The cards are 0 to 6. They are dealt"));
}

TEST(Handout, AsksWhatTheFileAnswers) {
    for (const auto& [name, question] : std::vector<std::pair<std::string, std::string>>{
             {"cheryl", "Which date is it?"},
             {"gardner", "What are x and y?"},  // with no hint that nothing fits
             {"wise-men", "What is C's spot?"},
             {"the-spy", "What are Ann's role, Ben's role and Cid's role?"},
             {"might-know", "What can x be?"},
             {"guests", "How many are red?"},
             {"washing", "How many rounds does it take, if it ever ends?"},
             {"gossip",
              "Does each claim marked “True or false?” hold, at the point where it stands?"}})
        EXPECT_EQ(Lesson{example(name)}.handout.question, question);
}

TEST(Handout, AsksForWhatIsWorkedOut) {
    const std::string dice =
        "Let x and y be from 1 to 4.\nLet s = x + y.\nNarrator: x > 0.\n"
        "Narrator: s = 5.\nNarrator: x > 2.\nAnswer: ";
    EXPECT_EQ(Lesson{example("wizards")}.handout.question, "What are bus and age?");
    EXPECT_EQ(Lesson{dice + "x + y = 5"}.handout.question, "What is x + y?");
    const Lesson lesson{dice + "s = 5"};
    EXPECT_EQ(lesson.handout.question, "What is s?");
    EXPECT_EQ(safe_slides(lesson.file, lesson.solution), 2U);
}

TEST(Handout, IsTheSameWhateverTheAnswerIs) {
    for (const std::string answer : {"", "Answer: any"}) {
        const auto handout_for = [&](const std::string& fact) {
            const Lesson it{"Let x be from 1 to 2.\nAside: " + fact + '\n' + answer};
            return it.handout.question + it.handout.example;
        };
        for (const char* fact : {"x = 2", "x > 0", "x > 2"})
            EXPECT_EQ(handout_for(fact), handout_for("x = 1")) << fact;
    }
}

TEST(Handout, KeepsTheShapeOfBlocks) {
    EXPECT_EQ(
        Lesson{"Let x be one of 1.\nAnn sees x.\nRepeat twice:\n  Check: x = 1.\n"
               "Repeat twice:.\n If x = 1:\n  Ann sees x.\n If x = 1, Ann sees x.\n  Ann sees x."}
            .told(),
        "|x is one of 1.\n|Ann sees x.\n|Repeat twice:.\n  |If x = 1:\n    |Ann sees x.\n"
        "  |If x = 1, Ann sees x.\n  |Ann sees x.\n");
}

TEST(Spoilers, AreFoundAsTheReaderFindsThem) {
    const std::string set_up = "Let x be from 1 to 3. # two\nAnn is told x.\n";
    EXPECT_EQ(
        spoilers_of(set_up + "Aside: x = 2.\nThen check: x > 1\r\n\u00A0ANSWER\u00A0: x = 2 #é"),
        "comment 1 # two\ncheck 4 Then check: x > 1\nanswer 5 ANSWER\u00A0: x = 2\ncomment 5 #é\n");
    EXPECT_EQ(spoilers_of("Table: a, b\n  answer: 1, 2\n  check, 3\n"), "");
}

TEST(Spoilers, AreFoundAfterAMistake) {
    EXPECT_EQ(spoilers_of("Let x be from 1 to.\nAnn: I know.\nCheck: x = 2\nAnswers x = 2 $\n"),
              "check 3 Check: x = 2\nanswer 4 Answers x = 2 $\n");
    EXPECT_EQ(
        spoilers_of("Let x be from 1 to 3.\nThe answer is 2.\nAnwser: 2\nAnswer:\n  2\nAnn: Hm."),
        "answer 2 The answer is 2.\nanswer 3 Anwser: 2\nanswer 4 Answer:\nanswer 5 2\n");
}

TEST(Slides, StopBeforeTheAnswerCanBeReadOff) {
    for (const auto& [name, count] : std::vector<std::pair<std::string, std::size_t>>{
             {"cheryl", 3},
             {"gabe", 2},        // one date is left a step early
             {"wise-men", 3},    // the worlds that are left then agree on C's spot
             {"sally-anne", 2},  // a check follows the second step
             {"eighteen-or-twenty", 2},
             {"gardner", 3}}) {
        const Lesson lesson{example(name)};
        EXPECT_EQ(safe_slides(lesson.file, lesson.solution), count) << name;
    }
    const Lesson alone{"Let x be one of 7."};
    EXPECT_EQ(safe_slides(alone.file, alone.solution), 0U);
}

TEST(Slides, HaveTheWholeStep) {
    const Lesson lesson{example("muddy-children")};
    const cheryl::Slide last = slide(lesson.file, lesson.solution, 3);
    EXPECT_TRUE(last.words.starts_with("## 3. Ann and Ben: Now I know my face. Meanwhile Cid:"));
    EXPECT_EQ(last.lines, (std::vector<std::size_t>{9, 10}));
    EXPECT_TRUE(last.picture.starts_with("<svg"));
    EXPECT_EQ(slide(lesson.file, lesson.solution, 99).words, last.words);
}

TEST(Slides, OfAWorkedSolutionHavePicturesInPlaceOfGrids) {
    const auto pictures_in = [](const std::string& name) {
        std::size_t pictures = 0;
        const Lesson lesson{example(name)};
        const std::vector<cheryl::Slide> slides = worked_slides(lesson.solution);
        for (const cheryl::Slide& it : slides) {
            EXPECT_FALSE(has(it.words, "| o |"));
            if (!it.picture.empty()) ++pictures;
        }
        EXPECT_TRUE(has(slides.back().words, lesson.solution.verdict()));
        return pictures;
    };
    EXPECT_EQ(pictures_in("cheryl"), 4U);
    EXPECT_EQ(pictures_in("sum-and-product"), 1U);  // a map shows every step
    EXPECT_LT(pictures_in("hundred-children"), 10U);
}

}  // namespace teaching
}  // namespace
