#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "unit/files.hpp"

namespace {

using nlohmann::json;

TEST(Solve, GivesThePublishedResults) {
    const json expected = json::parse(read_file("docs/puzzles/expected.json"));
    const std::string index = read_file("docs/puzzles/README.md");
    std::size_t files = 0;
    for (const auto& file : std::filesystem::directory_iterator{in_project("docs/puzzles")}) {
        if (file.path().extension() != ".puzzle") continue;
        const std::string name = file.path().filename();
        const Result result = command({"solve", file.path(), "--json"});
        EXPECT_EQ(result.status, 0) << name;
        const json found = json::parse(result.out);
        EXPECT_EQ(result.err, "") << name;
        for (const auto& entry : expected.at(name).items())
            EXPECT_EQ(found.at(entry.key()), entry.value()) << name;
        EXPECT_TRUE(has(index, "(" + name + ")"));
        ++files;
    }
    EXPECT_EQ(files, expected.size());
}

TEST(Solve, PrintsTheResult) {
    EXPECT_EQ(command({"solve", example_path("cheryl")}).out,
              "Cheryl's Birthday\nCounts: 10, 5, 3, 1\nAnswer: July 16\nProven.\n");
    EXPECT_TRUE(has(command({"solve", example_path("denise"), "--lang", "ru"}).out,
                    "Ответ: 14 мая 2002\n"));
    EXPECT_TRUE(has(command({"solve", example_path("hats-in-a-line")}).out,
                    "They agree that Cid's hat = black."));
    EXPECT_TRUE(
        has(command({"solve", example_path("cheryl")}, "", true).out, "\x1b[1mJuly 16\x1b[0m"));
}

TEST(Solve, ExplainsThatOneLineIsOneAnnouncement) {
    std::string text = read_file(example_path("denise"));
    for (const std::string name : {"Albert", "Bernard", "Cheryl"}) {
        const std::string second = ".\n" + name + ": I know that";
        text.replace(text.find(second), second.size(), ", but I know that");
    }
    const Result result = command({"solve", "-"}, text);
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(has(result.out, "leaves no world (line "));
    EXPECT_TRUE(has(result.out, "one line is one announcement"));
}

TEST(ExplainCommand, AnswersWhyNot) {
    const auto why = [](const std::string& name, const std::string& world) {
        const Result result = command({"explain", example_path(name), "--why", world});
        return result.out + result.err;
    };
    EXPECT_TRUE(has(why("cheryl", "17 aug"), "August 17 falls at step 3."));
    EXPECT_TRUE(has(why("sum-and-product", "x=2, y=3"), "told x * y = 6, Pat would know"));
    EXPECT_TRUE(has(why("cards", "(hearts, 4)"), "(suit, rank) = (hearts, 4) falls at step 4"));
    EXPECT_TRUE(has(why("cheryl", "May"), "That fits 3 possibilities."));
    EXPECT_TRUE(has(why("sum-and-product", "x = 4"), "1 remains: (4, 13)."));
    EXPECT_TRUE(has(why("cheryl", "May 1"), "not one of the possibilities"));
    EXPECT_TRUE(
        has(command({"explain", example_path("cheryl"), "--why", "July 16", "--step", "0"}).out,
            "holds 2 possible: May 16, July 16"));
}

TEST(Header, HoldsOnlyWhatIsProven) {
    EXPECT_TRUE(has(
        command({"header", example_path("cheryl")}).out,
        "#define CHERYL_MONTH \"July\"\n#define CHERYL_MONTH_NUMBER 7\n#define CHERYL_DAY 16\n"));
    EXPECT_TRUE(has(command({"header", "-", "--prefix", "P"}, "Table: n, w\n  -3000000000, é1").out,
                    "#define P_N (-3000000000LL)\n#define P_W \"\\303\\2511\"\n"));
    const Result unproven = command({"header", "-"}, "Let x be from 1 to 2");
    EXPECT_EQ(unproven.status, 1);
    EXPECT_EQ(unproven.out, "");
    EXPECT_TRUE(has(command({"header", "-"}, "Table: m, m_number\n  May, 1").err,
                    "two macros would be named"));
    EXPECT_EQ(command({"header", example_path("cheryl"), "--prefix", "A B"}).status, 2);
    EXPECT_TRUE(has(command({"header", "-", "--prefix", "INT"}, "Let max be one of 1").err,
                    "INT_MAX may clash"));
    EXPECT_TRUE(
        has(command({"header", example_path("wise-men")}).out, "#define CHERYL_C_SPOT \"white\""));
}

TEST(Generate, MakesPuzzlesInWhichEveryLineCounts) {
    for (const int dates : {8, 9, 10, 11, 24, 250}) {
        for (int seed = 0; seed < 3; ++seed) {
            const Result made = command(
                {"generate", "--seed", std::to_string(seed), "--dates", std::to_string(dates)});
            EXPECT_TRUE(has(made.out, "\nAnswer: "));
            const json solved = json::parse(command({"solve", "-", "--json"}, made.out).out);
            const std::vector<int> counts = solved.at("counts");
            EXPECT_TRUE(solved.at("proven"));
            EXPECT_TRUE(counts[0] == dates && counts[0] > counts[1] && counts[1] > counts[2] &&
                        counts[2] > 1 && counts[3] == 1)
                << made.out;
        }
    }
    EXPECT_TRUE(has(command({"generate", "--dates", "5"}).err, "cannot succeed"));
}

TEST(Generate, GivesOnePuzzleForASeedEverywhere) {
    EXPECT_TRUE(has(command({"generate", "--seed", "7"}).out,
                    "Dates:\n  September 17, September 18\n  October 17, October 19, October 21\n  "
                    "November 16, November 20\n  December 18, December 19, December 20"));
}

TEST(Usage, HasHelpAVersionAndStatusTwo) {
    EXPECT_TRUE(has(command({"--help"}).out, "Examples:"));
    EXPECT_TRUE(has(command({"--version"}).out, "cheryl-puzzle 1."));
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{},
                                               {"frob"},
                                               {"solve"},
                                               {"solve", "no-such-file"},
                                               {"solve", "."},
                                               {"solve", "-", "--lang", "fr"},
                                               {"generate", "--seed", "-1"},
                                               {"generate", "--seed", ""},
                                               {"generate", "--worlds", "5"},
                                               {"import", example_path("cheryl")}}) {
        const Result result = command(words);
        EXPECT_EQ(result.status, 2);
        EXPECT_TRUE(has(result.err, "error: "));
    }
}

}  // namespace
