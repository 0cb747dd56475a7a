// The manual quotes code that is built, and its links lead somewhere.
#include <gtest/gtest.h>

#include <cctype>
#include <cstddef>
#include <sstream>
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

std::string line_of(const fs::path& file, int number) {
    std::istringstream in{read_file(file)};
    std::string line;
    for (int i = 0; i < number; ++i)
        if (!std::getline(in, line)) return "";
    return line;
}

/// A pointer into the source is written [`name`](file#L12), and must land on code with that name.
void follow_pointer(const ManualPage& page, const std::string& text, std::size_t anchor) {
    const std::size_t name = text.rfind("[`", anchor) + 2;
    const std::size_t name_end = text.find("`](", name);
    const std::string file = text.substr(name_end + 3, anchor - name_end - 3);
    const std::string line =
        line_of(page.path.parent_path() / file, std::stoi(text.substr(anchor + 2)));
    EXPECT_TRUE(has(line.substr(0, line.find("//")), text.substr(name, name_end - name)))
        << page.path << " points at \"" << line << "\" in: " << text;
}

TEST(Manual, PointsAtTheLinesThatItNames) {
    int followed = 0;
    for (const ManualPage& page : manual()) {
        for (const std::string& text : page.prose) {
            for (auto at = text.find("pp#L"); at != std::string::npos;
                 at = text.find("pp#L", at + 1)) {
                follow_pointer(page, text, at + 2);
                ++followed;
            }
        }
    }
    EXPECT_GT(followed, 25);
}

bool resolves(const ManualPage& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? page.path : page.path.parent_path() / link.substr(0, hash);
    if (!fs::exists(in_project(target))) return false;
    if (hash == std::string::npos || target.extension() != ".md") return true;
    return has_anchor(ManualPage{target}, link.substr(hash + 1));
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
