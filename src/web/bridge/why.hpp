// The worlds that a visitor asks about, in the words that people type into a box marked "Why?".
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/spelling.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cheryl::web {

struct Meant {
    std::string words;  // as the library read them
    std::vector<Row> worlds;
};

/// "August 17", of "why not August 17?"
inline std::string without_question(std::string words) {
    words.erase(words.find_last_not_of("?!. ") + 1);
    words.erase(0, words.find_first_not_of(' '));
    for (const std::string_view opening :
         {"why ", "what about ", "can't it be ", "isn't it ", "is it ", "not "})
        if (spelling::folded(words).starts_with(opening)) words.erase(0, opening.size());
    return words;
}

/// "(4, 13)", of "4 and 13" or "4 13".
inline std::string as_tuple(std::string words) {
    constexpr std::string_view joint = " and ";
    if (const std::size_t at = words.rfind(joint); at != words.npos)
        words.replace(at, joint.size(), ", ");
    if (words.find(',') == words.npos)
        for (std::size_t at = words.find(' '); at != words.npos; at = words.find(' ', at + 2))
            words.insert(at, ",");
    return '(' + words + ')';
}

/// "x = 17 or y = 17", of "17": each field that has it somewhere.
inline std::string as_any_field(const PuzzleFile& file, const std::string& value) {
    std::string fact;
    for (const Remark& field : file.fields()) {
        const std::string term = field.message + " = " + value;
        if (const auto worlds = file.find(term); worlds && !worlds->empty())
            fact += (fact.empty() ? "" : " or ") + term;
    }
    return fact;
}

/// The first way to take the words that can be read. It may fit no world.
inline std::optional<Meant> meant_by(const PuzzleFile& file, const std::string& typed) {
    const auto read = [&](const std::string& words) -> std::optional<Meant> {
        auto worlds = file.find(words);
        if (worlds && worlds->empty()) worlds = file.find(words, /*outside_search=*/true);
        if (!worlds) return std::nullopt;
        return Meant{words, *worlds};
    };
    const std::string words = without_question(typed);
    if (auto meant = read(words)) return meant;
    if (auto meant = read(as_tuple(words))) return meant;
    return read(as_any_field(file, words));
}

}  // namespace cheryl::web
