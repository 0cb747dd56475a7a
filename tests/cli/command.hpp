// Runs cheryl-puzzle in this process.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "strings.hpp"
#include "unit/files.hpp"

struct Result {
    int status;
    std::string out;
    std::string err;
};

inline Result command(const std::vector<std::string>& words, const std::string& input = "",
                      bool colour = false) {
    std::vector<const char*> argv{"cheryl-puzzle"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const auto status = cheryl::cli::run(static_cast<int>(argv.size()), argv.data(),
                                         {in, {out, false, colour}, {err, false, colour}});
    return {static_cast<int>(status), out.str(), err.str()};
}

/// Where a puzzle of docs/puzzles is, for a command line.
inline std::string example_path(const std::string& name) {
    return in_project("docs/puzzles/" + name + ".puzzle").string();
}

/// The counts as "10,5,3,1", or else the error.
inline std::string counts_of(const std::string& text) {
    const Result result = command({"solve", "-", "--json"}, text);
    if (result.status == 2) return result.err;
    const std::string key = R"("counts":[)";
    const std::size_t begin = result.out.find(key) + key.size();
    return result.out.substr(begin, result.out.find(']', begin) - begin);
}
