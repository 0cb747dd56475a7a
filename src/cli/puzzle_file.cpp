#include "puzzle_file.hpp"

#include <cheryl/spelling.hpp>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <ostream>

#include "commands.hpp"
#include "import/import.hpp"

namespace cheryl::cli {
namespace {

void warn(const Document& document, const Console& console, const std::vector<Remark>& warnings,
          bool strict) {
    if (strict && !warnings.empty()) throw Remark{warnings.front()};
    for (const Remark& warning : warnings)
        console.report(Console::Level::warning, document, warning);
}

pasted::BareTable read_table(const Document& document, const Console& console,
                             bool strict = false) {
    pasted::BareTable table = pasted::read_table(document.text);
    for (std::size_t i = 0; i < table.skipped.size() && i < 20; ++i) {
        Remark note = table.skipped[i];
        note.message = "skipped " + spelling::quoted(note.message) + " as a heading";
        console.report(Console::Level::note, document, note);
    }
    warn(document, console, table.warnings, strict);
    return table;
}

PuzzleFile loaded(const Document& document, const Console& console, bool bare, Demands demands) {
    const auto file = load(
        bare ? pasted::with_usual_dialogue(read_table(document, console, demands.strict).dates)
             : document.text,
        document.name, {demands.to_explain, [&console](double done) { console.progress(done); }});
    if (!file) throw bare ? Remark{file.error().message, 1, 1} : file.error();
    return *file;
}

}  // namespace

Document read_document(const std::string& path, std::istream& standard_input) {
    std::ifstream file;
    if (path != "-") {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored))
            throw Remark{"this is a folder, not a file", 1, 1};
        file.open(path, std::ios::binary);
        if (!file) throw Remark{std::string{"cannot open the file: "} + std::strerror(errno), 1, 1};
    }
    std::istream& stream = path == "-" ? standard_input : file;
    std::string bytes;
    for (char block[1 << 14]; stream && bytes.size() <= PuzzleFile::most_bytes;) {
        stream.read(block, sizeof block);
        bytes.append(block, static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) throw Remark{"cannot read the file", 1, 1};
    if (bytes.size() > PuzzleFile::most_bytes) throw Remark{load(bytes).error()};
    const auto text = pasted::to_utf8(bytes);
    if (const Remark* const refusal = std::get_if<Remark>(&text)) throw Remark{*refusal};
    return {path == "-" ? "<stdin>" : path, std::get<std::string>(text)};
}

PuzzleFile checked_file(const Document& document, const Console& console) {
    const bool bare = !PuzzleFile::resembles(document.text, document.name);
    PuzzleFile file = loaded(document, console, bare, {});
    console.progress(1);
    warn(document, console, file.warnings(), false);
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

Status restate(const Console& console, const Document& document) {
    const auto text = cheryl::restate(checked_file(document, console));
    if (!text) throw Remark{text.error()};
    console.out.text << *text;
    return Status::proven;
}

Status import_table(const Console& console, const Document& document) {
    if (PuzzleFile::resembles(document.text, document.name))
        throw Remark{"this is a puzzle file already, not a bare table of dates", 1, 1};
    const pasted::BareTable table = read_table(document, console);
    for (const Remark& heading : table.skipped)
        console.out.text << "# " << spelling::printable(heading.message) << '\n';
    console.out.text << (table.skipped.empty() ? "" : "\n")
                     << pasted::with_usual_dialogue(table.dates);
    return Status::proven;
}

}  // namespace cheryl::cli
