// Every command of a release still gives the result that it gave.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "unit/files.hpp"

namespace {

TEST(Released, CommandsKeepTheirResults) {
    const auto results = nlohmann::json::parse(read_file("tests/released/results.json"));
    ASSERT_GT(results.size(), 80U);
    for (const auto& expected : results) {
        std::vector<std::string> words = expected.at("words");
        SCOPED_TRACE(expected.at("words").dump());
        for (std::string& word : words)
            if (word.find('/') != std::string::npos) word = in_project("tests/released/" + word);
        const Result result = command(words);
        ASSERT_EQ(result.status, expected.at("status")) << result.err;
        EXPECT_EQ(result.out, expected.value("out", result.out));
        if (!expected.contains("json")) continue;
        const auto found = nlohmann::json::parse(result.out);
        for (const auto& entry : expected.at("json").items())
            EXPECT_EQ(found.at(entry.key()), entry.value());
    }
}

}  // namespace
