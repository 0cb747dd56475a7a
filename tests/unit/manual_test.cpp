// The manual quotes code that is built, and its links lead somewhere.
#include <gtest/gtest.h>

#include <cctype>
#include <string>
#include <string_view>

#include "files.hpp"
#include "manual.hpp"

namespace {

namespace fs = std::filesystem;

/// A snippet need not keep the indentation that it has in its file.
std::string unindented(const std::string& text) {
    std::string result = "\n";
    for (const char byte : text)
        if (byte != ' ' || result.back() != '\n') result += byte;
    return result;
}

bool is_built(const std::string& path) {
    for (const char* folder :
         {"include/", "src/", "docs/course/", "tests/released/programs/", "tests/api/",
          "tests/proofs/", "tests/refusals/", "tests/released/consumer/"})
        if (path.starts_with(folder)) return path.ends_with("pp");
    return false;
}

TEST(Manual, QuotesFilesThatAreBuilt) {
    int quoted = 0;
    for (const ManualPage& page : manual()) {
        for (const CodeBlock& block : page.blocks) {
            if (block.language == "cpp") {
                EXPECT_TRUE(is_built(block.source)) << page.path << " has:\n" << block.text;
            }
            if (block.source.empty()) continue;
            EXPECT_TRUE(has(unindented(read_file(block.source)), unindented(block.text)))
                << page.path << " misquotes " << block.source;
            ++quoted;
        }
    }
    EXPECT_GT(quoted, 10);
}

/// As GitHub names headings.
bool has_anchor(const ManualPage& page, const std::string& wanted) {
    for (const std::string& line : page.prose) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const char byte : line.substr(line.find(' ') + 1)) {
            const auto code = static_cast<unsigned char>(byte);
            if (byte == ' ' || byte == '-') anchor += '-';
            if (byte == '_' || std::isalnum(code) != 0)
                anchor += static_cast<char>(std::tolower(code));
        }
        if (anchor == wanted) return true;
    }
    return false;
}

bool resolves(const ManualPage& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? page.path : page.path.parent_path() / link.substr(0, hash);
    return fs::exists(in_project(target)) &&
           (hash == std::string::npos || has_anchor(ManualPage{target}, link.substr(hash + 1)));
}

TEST(Manual, HasNoBrokenLink) {
    int followed = 0;
    for (const ManualPage& page : manual()) {
        for (const std::string& line : page.prose) {
            for (auto at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
                if (at > 0 && line[at - 1] == '[') continue;  // a lambda
                const std::string link = line.substr(at + 2, line.find(')', at) - at - 2);
                EXPECT_TRUE(resolves(page, link)) << page.path << " links to " << link;
                ++followed;
            }
        }
    }
    EXPECT_GT(followed, 100);
}

}  // namespace
