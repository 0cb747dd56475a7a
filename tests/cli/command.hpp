// Runs cheryl-puzzle in this process.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/commands.hpp"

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

/// The counts as "10,5,3,1", or else the error.
inline std::string counts_of(const std::string& text) {
    const Result result = command({"solve", "-", "--json"}, text);
    if (result.status == 2) return result.err;
    const std::size_t begin = result.out.find("\"counts\":[") + 10;
    return result.out.substr(begin, result.out.find(']', begin) - begin);
}

inline std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}
