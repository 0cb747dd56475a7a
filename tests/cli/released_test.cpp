// Every command of a release still gives the result that it gave. tests/released/README.md
// describes the records.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "command.hpp"
#include "unit/files.hpp"

namespace {
namespace released {

using Json = nlohmann::json;

/// So that a piece is found wherever the lines are wrapped.
std::string on_one_line(const std::string& text) {
    std::istringstream words{text};
    std::string line;
    for (std::string word; words >> word;) line += ' ' + word;
    return line + ' ';
}

/// A later release may add keys: to the whole, and to the objects in a list.
void expect_keys(const Json& found, const Json& recorded) {
    for (const auto& entry : recorded.items()) {
        SCOPED_TRACE(entry.key());
        ASSERT_TRUE(found.contains(entry.key())) << found;
        const Json& now = found.at(entry.key());
        const Json& then = entry.value();
        if (then.is_array() && !then.empty() && then.front().is_object()) {
            ASSERT_EQ(now.size(), then.size()) << now;
            for (std::size_t i = 0; i < then.size(); ++i) expect_keys(now.at(i), then.at(i));
        } else {
            EXPECT_EQ(now, then);
        }
    }
}

/// Whether the record holds the command to more than its status, with no key that goes unread.
testing::AssertionResult is_sound(const Json& record) {
    static const std::set<std::string> known{"words", "input", "names", "status",
                                             "out",   "json",  "has",   "error"};
    for (const auto& entry : record.items()) {
        if (!known.contains(entry.key()))
            return testing::AssertionFailure() << "unknown key " << entry.key();
        if (entry.value().empty() ||
            (entry.value().is_array() &&
             std::count(entry.value().begin(), entry.value().end(), "") > 0))
            return testing::AssertionFailure() << "nothing in " << entry.key();
    }
    if (record.contains("json") || record.contains("has") || record.contains("error") ||
        !record.value("out", "").empty())
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it records nothing";
}

void expect_result(const Json& record, const std::string& name) {
    std::vector<std::string> words = record.at("words");
    for (std::string& word : words)
        if (word.find('/') != std::string::npos) word = in_project("tests/released/" + word);
    std::string input;
    if (record.contains("input"))
        input = read_file("tests/released/" + record.at("input").get<std::string>());

    const Result result = command(words, replaced(input, "NAME", name));
    ASSERT_EQ(result.status, record.at("status")) << result.err;
    if (record.contains("out")) {
        EXPECT_EQ(result.out, record.at("out").get<std::string>());
    }
    if (record.contains("json"))
        expect_keys(Json::parse(result.out),
                    Json::parse(replaced(record.at("json").dump(), "NAME", name)));
    for (const std::string& piece : record.value("has", std::vector<std::string>{}))
        EXPECT_TRUE(has(on_one_line(result.out), piece));
    for (const std::string& piece : record.value("error", std::vector<std::string>{}))
        EXPECT_TRUE(has(result.err, piece));
}

void expect_results(const std::string& path, std::size_t size) {
    const Json records = Json::parse(read_file("tests/released/" + path));
    EXPECT_EQ(records.size(), size);
    for (const Json& record : records) {
        SCOPED_TRACE(record.at("words").dump() + ' ' + record.value("input", ""));
        EXPECT_TRUE(is_sound(record));
        for (const std::string& name : record.value("names", std::vector<std::string>{"NAME"})) {
            SCOPED_TRACE(name);
            expect_result(record, name);
        }
    }
}

TEST(Released, CommandsKeepTheirResults) { expect_results("results.json", 88); }

TEST(Released, CommandsOfOnePointOneKeepTheirResults) { expect_results("1.1/results.json", 96); }

TEST(Released, ARecordMustHoldSomething) {
    const auto sound = [](const std::string& rest) {
        return is_sound(Json::parse(R"({"words": ["solve"], "status": 2)" + rest + "}"));
    };
    EXPECT_TRUE(sound(R"(, "out": "", "error": ["FILE"])"));
    for (const char* rest :
         {"", R"(, "out": "")", R"(, "json": {})", R"(, "has": [])", R"(, "has": [""])",
          R"(, "out": "a", "names": [])", R"(, "out": "a", "errors": ["FILE"])"})
        EXPECT_FALSE(sound(rest)) << rest;
}

}  // namespace released
}  // namespace
