// The lines of a puzzle file, each with its kind.
#pragma once

#include <cheryl/english/split.hpp>
#include <cheryl/meaning/plain.hpp>

#include <map>
#include <string_view>
#include <vector>

namespace cheryl::detail::teach {

/// A line that holds something. If an error stopped the reader short of it, it has neither a
/// declaration nor a statement.
struct Line {
    Range words{};                                      // without its indent and its comment
    const meaning::Declaration* declaration = nullptr;  // its own, or that of its table
    const meaning::Statement* statement = nullptr;      // the first, if it makes several
    Index depth = 0;                                    // how many headings it stands under

    [[nodiscard]] bool is_read() const { return declaration != nullptr || statement != nullptr; }
    [[nodiscard]] bool is_row() const {
        return declaration != nullptr && declaration->source.begin != words.begin;
    }
    [[nodiscard]] bool is_answer() const {
        return declaration != nullptr && english::is_answer(declaration->kind);
    }
    [[nodiscard]] bool is_check() const {
        return statement != nullptr && statement->traits().is_check;
    }
};

/// Whether the lines that are indented under it belong to it.
inline bool is_heading(const meaning::PlainForm& plain, const Line& line) {
    if (const meaning::Declaration* const it = line.declaration)
        return !line.is_row() &&
               (it->is(english::LineKind::dates) || it->is(english::LineKind::table));
    const meaning::Statement* const it = line.statement;
    if (it == nullptr) return false;
    if (it->traits().is_loop) return true;
    // An `If` is one, unless its step is on the same line.
    const auto next = static_cast<Index>(it - plain.statements.begin()) + 1;
    const bool holds_next = it->end != absent && next < it->end && next < plain.statements.size();
    return holds_next && plain.statements[next].source.begin != it->source.begin;
}

inline std::vector<Line> lines_of(const meaning::PlainForm& plain, std::string_view text) {
    std::map<Index, const meaning::Statement*> statements;
    for (const meaning::Statement& it : plain.statements) statements.emplace(it.source.begin, &it);

    std::vector<Line> all;
    std::vector<Index> indents;  // of the last line, and of the headings above it
    const meaning::Declaration* next = plain.declarations.begin();
    const meaning::Declaration* last = nullptr;  // that began on this line, or above it
    for (const auto lines = english::split_lines(text); const english::Line& written : lines) {
        Line line{english::trimmed(text, written.content)};
        if (next != plain.declarations.end() && next->source.begin == line.words.begin)
            last = next++;
        if (last != nullptr && covers(*last, line.words)) line.declaration = last;
        if (const auto found = statements.find(line.words.begin); found != statements.end())
            line.statement = found->second;

        const Index indent = written.tabs + written.spaces;
        while (!indents.empty() && indents.back() >= indent) indents.pop_back();
        line.depth = static_cast<Index>(indents.size());
        if (is_heading(plain, line)) indents.push_back(indent);
        all.push_back(line);
    }
    return all;
}

}  // namespace cheryl::detail::teach
