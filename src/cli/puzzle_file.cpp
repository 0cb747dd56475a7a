#include "puzzle_file.hpp"

#include <cheryl/spelling.hpp>

#include <algorithm>

namespace cheryl::cli {
namespace {

void warn(const Document& document, const Console& console, const std::vector<Remark>& warnings,
          bool strict) {
    if (strict && !warnings.empty()) throw Remark{warnings.front()};
    for (const Remark& warning : warnings)
        console.report(Console::Level::warning, document, warning);
}

PuzzleFile loaded(const Document& document, const Console& console, bool bare, Demands demands) {
    const LoadOptions options{demands.to_explain,
                              [&console](double done) { console.progress(done); }};
    std::string as_puzzle;
    if (bare)
        as_puzzle =
            pasted::with_usual_dialogue(checked_table(document, console, demands.strict).dates);
    const auto file = load(bare ? as_puzzle : document.text, document.name, options);
    if (!file) throw bare ? about_the_file(file.error().message) : file.error();
    return *file;
}

}  // namespace

pasted::BareTable checked_table(const Document& document, const Console& console, bool strict) {
    constexpr std::size_t most_notes = 20;
    pasted::BareTable table = pasted::read_table(document.text);
    for (std::size_t i = 0; i < table.skipped.size() && i < most_notes; ++i) {
        Remark note = table.skipped[i];
        note.message = "skipped " + spelling::quoted(note.message) + " as a heading";
        console.report(Console::Level::note, document, note);
    }
    warn(document, console, table.warnings, strict);
    return table;
}

PuzzleFile checked_file(const Document& document, const Console& console) {
    const bool bare = !PuzzleFile::resembles(document.text, document.name);
    PuzzleFile file = loaded(document, console, bare, {});
    console.progress(1);
    warn(document, console, file.warnings(), /*strict=*/false);
    return file;
}

Solved::Solved(const Document& document, const Console& console, Demands demands)
    : bare{!PuzzleFile::resembles(document.text, document.name)},
      file{loaded(document, console, bare, demands)},
      solution{cheryl::solve(file)},
      fields{file.fields()} {
    console.progress(1);
    if (solution.refused()) throw solution.cause();
    warn(document, console, file.warnings(), demands.strict);
}

std::vector<std::size_t> Solved::agreed_fields() const {
    const std::vector<Row>& left = solution.survivors();
    std::vector<std::size_t> agreed;
    for (std::size_t i = 0; i < fields.size() && !left.empty(); ++i)
        if (std::ranges::all_of(left, [&](const Row& row) { return row[i] == left[0][i]; }))
            agreed.push_back(i);
    return agreed;
}

std::vector<std::int64_t> Solved::list_in(const Row& row, std::size_t field) const {
    const auto numbers = row.list(fields[field].message);
    return {numbers.begin(), numbers.end()};
}

nlohmann::ordered_json Solved::to_json(const Row& row) const {
    auto values = nlohmann::ordered_json::array();
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (row.is_list(i))
            values.emplace_back(list_in(row, i));
        else if (row[i].word.empty())
            values.emplace_back(row[i].number);
        else
            values.emplace_back(row[i].word);
    }
    return values;
}

}  // namespace cheryl::cli
