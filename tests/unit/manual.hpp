// The README and the pages in docs/, taken apart for tests.
#pragma once

#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files.hpp"

/// A fenced block, and the file that a comment above it says it is from.
struct CodeBlock {
    std::string language;
    std::string source;
    std::string text{};
};

struct ManualPage {
    std::filesystem::path path;
    std::vector<std::string> prose;  // the lines outside the blocks
    std::vector<CodeBlock> blocks;

    explicit ManualPage(std::filesystem::path file) : path{std::move(file)} {
        std::istringstream in{read_file(path)};
        for (std::string line; std::getline(in, line);) {
            prose.push_back(line);
            if (!line.starts_with("```")) continue;
            blocks.push_back({line.substr(3), source_named_above()});
            while (std::getline(in, line) && line != "```") blocks.back().text += line + '\n';
        }
    }

private:
    [[nodiscard]] std::string source_named_above() const {
        constexpr std::string_view open = "<!-- from: ";
        if (prose.size() < 2 || !prose[prose.size() - 2].starts_with(open)) return "";
        const std::string rest = prose[prose.size() - 2].substr(open.size());
        return rest.substr(0, rest.find(' '));
    }
};

inline std::vector<ManualPage> manual() {
    std::vector<ManualPage> pages{ManualPage{"README.md"}};
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_project("docs")})
        if (file.path().extension() == ".md") pages.emplace_back(file.path());
    return pages;
}
