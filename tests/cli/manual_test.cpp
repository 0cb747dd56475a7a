// The commands in the manual print what it shows.
#include "unit/manual.hpp"

#include <gtest/gtest.h>

#include <iomanip>

#include "command.hpp"

namespace {

TEST(Manual, ShowsWhatCommandsPrint) {
    const std::string prompt = "$ cheryl-puzzle ";
    int run = 0;
    for (const ManualPage& page : manual()) {
        for (const CodeBlock& block : page.blocks) {
            if (!block.text.starts_with(prompt)) continue;
            const std::size_t end = block.text.find('\n');
            std::istringstream line{block.text.substr(prompt.size(), end - prompt.size())};
            std::vector<std::string> words;
            for (std::string word; line >> std::quoted(word);)
                words.push_back(word.starts_with("docs/") ? in_project(word).string() : word);
            EXPECT_EQ(command(words).out, block.text.substr(end + 1)) << page.path;
            ++run;
        }
    }
    EXPECT_GT(run, 3);
}

}  // namespace
