// The C++ file that proves a puzzle file. The page's tests compile some.
#include <cheryl/proof.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "command.hpp"
#include "unit/files.hpp"

namespace {
namespace proving {

cheryl::Loaded<cheryl::ProofFile> proof(const std::string& text) {
    const auto file = cheryl::load(text);
    return proof_of(*file, solve(*file));
}

TEST(ProofFile, StatesTheAnswer) {
    const auto it = proof("Let x be from 1 to 3.\nRepeat twice:\n  Narrator: x > 2.");
    EXPECT_TRUE(has(it->source, "x > 2.\\n\"\n    \"Answer: x = 3\\n\"sv;"));
    EXPECT_TRUE(has(it->source, "std::array<std::size_t, 3>{3, 1, 1}"));
}

TEST(ProofFile, KeepsTextAsText) {
    EXPECT_TRUE(has(proof("Title: \"é\" \\ ?\?/ \u200B\nLet x be one of 1.")->source,
                    R"("Title: \"é\" \\ ?\?/ \342\200\213\n")"));
}

TEST(ProofFile, IsRefusedWhereItWouldProveNothing) {
    EXPECT_TRUE(has(proof("Let x be from 1 to 3.").error().message, "nothing to prove: 3 worlds"));
    for (const std::string& text : {example("sum-and-product-unbounded"),
                                    std::string{"Let x be from 1 to 750001.\nAnswer: any"}})
        EXPECT_TRUE(has(proof(text).error().message, "too large for the compiler"));
}

TEST(ProofFile, WarnsOfEachWayToStrainACompiler) {
    const std::string few = "Let x be from 1 to 9.\nAnn is told x % 2.\n";
    EXPECT_TRUE(proof(few + "Answer: any")->is_within_reach);
    for (const std::string& text :
         {std::string{"Let x be from 1 to 30000.\nAnswer: any"},
          std::string{"Let x be from 1 to 10000.\nAnswer: x > 0"},
          few + times(200, "Narrator: x > 0.\n") + "Answer: any",
          few + "Repeat 2000 times:\n  Ann: I don't know.\nAnswer: any",
          few + "Narrator: for every n from 1 to 100000, n + x > 0.\nAnswer: any"})
        EXPECT_FALSE(proof(text)->is_within_reach) << text;
}

/// With 98 such lines, the file has 1,589 bytes of statements, and its proof has 1,602.
TEST(ProofFile, CountsTheAnswerLineThatItAdds) {
    const std::string start = "Let x be from 1 to 9.\n";
    EXPECT_TRUE(proof(start + times(97, "Narrator: x > 8.\n"))->is_within_reach);
    EXPECT_FALSE(proof(start + times(98, "Narrator: x > 8.\n"))->is_within_reach);
}

/// examples.cmake and `reach.search` compile all the examples but these.
TEST(ProofFile, IsWithinReachOfJustTheExamplesThatAreCompiled) {
    for (const auto& file : std::filesystem::directory_iterator{in_project("docs/puzzles")}) {
        if (file.path().extension() != ".puzzle") continue;
        const std::string name = file.path().stem();
        const auto it = proof(example(name));
        EXPECT_EQ(it && it->is_within_reach, name != "sum-and-product-1685" &&
                                                 name != "sum-and-product-unbounded" &&
                                                 name != "islanders")
            << name;
    }
}

}  // namespace proving
}  // namespace
