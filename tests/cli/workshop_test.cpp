// `generate --like`.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>

#include "command.hpp"
#include "unit/files.hpp"

namespace workshop {

using nlohmann::json;

TEST(GenerateLike, DrawsTablesOfManyShapes) {
    std::set<json> shapes;
    for (int seed = 0; seed < 12; ++seed) {
        const std::string text = command({"generate", "--like", example_path("cheryl"), "--seed",
                                          std::to_string(seed), "--worlds", "12"})
                                     .out;
        const json result = json::parse(command({"solve", "-", "--json"}, text).out);
        const std::vector<int> counts = result.at("counts");
        EXPECT_TRUE(result.at("proven") && counts[0] == 12 && counts[0] > counts[1] &&
                    counts[1] > counts[2] && counts[2] > 1 && counts[3] == 1)
            << text;
        shapes.insert(result.at("counts"));
    }
    EXPECT_GE(shapes.size(), 5U);
    for (const char* name : {"cards", "aces-and-eights"})
        EXPECT_EQ(command({"solve", "-"}, command({"generate", "--like", example_path(name),
                                                   "--seed", "1", "--worlds", "14"})
                                              .out)
                      .status,
                  0)
            << name;
    EXPECT_TRUE(has(command({"generate", "--like", example_path("hundred-children")}).err,
                    "no table to draw"));
}

TEST(GenerateLike, NeverOffersTheOriginal) {
    const std::string logicians = example_path("three-logicians");
    EXPECT_TRUE(has(command({"generate", "--like", logicians}).err, "ask for fewer worlds"));
    EXPECT_EQ(command({"generate", "--like", logicians, "--worlds", "6"}).status, 0);

    // There are only four tables of three worlds, so a draw often comes upon this one.
    const std::string rows = "\n  1, 1\n  1, 2\n  2, 1\n";
    const std::string file = "Table: x, y" + rows + "Ann is told x.\nAnn: I know.\n";
    for (int seed = 0; seed < 8; ++seed) {
        const Result drawn =
            command({"generate", "--like", "-", "--seed", std::to_string(seed)}, file);
        EXPECT_TRUE(drawn.status == 0 && !has(drawn.out, rows)) << drawn.out << drawn.err;
    }
}

TEST(GenerateLike, KeepsALoopRunning) {
    const std::string file =
        "Let x and y be from 1 to 6.\nGiven: abs(x - y) = 1.\nAnn is told x.\nBen is told y.\n"
        "Aside: x = 3 and y = 4.\nRepeat until Ann knows:\n  Ann says whether she knows.\n"
        "  Ben says whether he knows.\n";
    for (const char* seed : {"1", "2", "3", "4"}) {
        const std::string drawn = command({"generate", "--like", "-", "--seed", seed}, file).out;
        EXPECT_GT(json::parse(command({"solve", "-", "--json"}, drawn).out).at("rounds"), 0)
            << drawn;
    }
}

}  // namespace workshop
