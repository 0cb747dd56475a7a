#include "puzzle_file.hpp"

#include <cheryl/engine/lower.hpp>
#include <cheryl/file/census.hpp>
#include <cheryl/file/reader.hpp>

#include <algorithm>
#include <cstdint>

namespace cheryl::cli {
namespace {

using namespace detail;

/// Judges by a line's first words. A title above a table may speak of who "is told" what, so that
/// counts only after a name.
bool is_statement(std::string_view text, Range line, bool named_as_puzzle) {
    Lexer lexer{text, line};
    const Token first = lexer.next();
    const Token second = lexer.next();
    const Token third = lexer.next();
    if (second.is(":")) {
        if (first.is_any({"format", "given", "answer", "narrator", "aside", "check"})) return true;
        if (first.is_any({"dates", "table"}) && named_as_puzzle) return true;
        if (first.is("table") && Lexer{lexer}.next().is(",")) return true;
    }
    if (first.is("let") && third.is_any({"be", ",", "and"})) return true;
    if (first.is("repeat") && second.kind == Token::number) return true;
    if (second.is("sees") || (second.is("is") && third.is("told"))) return true;
    for (Token token = third; token.kind != Token::end; token = lexer.next())
        if ((second.is(":") && !first.is("title") && token.is_any(know_verbs)) ||
            (token.is("told") && second.is_any({",", "and"})))
            return true;
    return false;
}

/// An upper bound, known before anything large is allocated.
std::uint64_t bytes_needed(const Sheet& sheet, const Program& program, Index worlds, Keep keep) {
    std::vector<Index> freed(program.ops.size());
    for (const Index last : last_uses(program, keep))
        if (last != absent) ++freed[last];
    std::uint64_t held = 0;
    std::uint64_t most = 0;
    for (const Index count : freed) {
        most = std::max(most, ++held);
        held -= count;
    }
    constexpr std::uint64_t scratch = 3;  // a hash table, or the two arrays of a join
    return std::uint64_t{worlds} * sheet.fields.size() * sizeof(Number) +
           (most + scratch) * longest_column(worlds) * sizeof(Index);
}

}  // namespace

bool is_puzzle_file(const Document& document) {
    // Above a table of dates, "Dates:" and "Table:" may be mere titles.
    const bool named_as_puzzle = document.name.ends_with(".puzzle");
    return std::ranges::any_of(split_lines(document.text), [&](const Line& line) {
        return is_statement(document.text, line.content, named_as_puzzle);
    });
}

BareTable read_table(const Document& document, const Console& console) {
    BareTable table = read_bare_table(document.text);
    for (std::size_t i = 0; i < table.skipped.size() && i < limit::warnings; ++i) {
        const Range range = table.skipped[i];
        const String quote =
            quoted(std::string_view{document.text}.substr(range.begin, range.size()));
        console.report(Console::Level::note, document,
                       {range, std::string{String::of("skipped ", quote, " as a heading").view()}});
    }
    for (const Remark& warning : table.warnings)
        console.report(Console::Level::warning, document, warning);
    return table;
}

SolvedFile::SolvedFile(const Document& document, const Console& console, Keep keep)
    : bare_{!is_puzzle_file(document)},
      text_{bare_ ? with_usual_dialogue(read_table(document, console).dates) : document.text},
      sheet_{read_sheet(text_)} {
    if (!sheet_.ok()) refuse(sheet().words(sheet_.error.message), sheet_.error.source);
    const Census::Result census = Census::count(sheet_);
    if (census.error.size() > 0) refuse(std::string_view{census.error}, census.source);
    size_ = census.worlds;
    program_ = lower(sheet_);
    if (const auto bytes = bytes_needed(sheet_, program_, size_, keep); bytes > limit::memory)
        refuse(
            String::of(keep == Keep::all ? "explaining " : "solving ", size_, " worlds could take ",
                       bytes >> 20, " MiB, more than the limit of ", limit::memory >> 20, " MiB")
                .view(),
            sheet_.makers.back().source);

    Progress progress{console.err};
    const std::size_t count = std::size_t{size_} * sheet_.fields.size();
    values_ = std::make_unique_for_overwrite<Number[]>(count);
    prefer_huge_pages(values_.get(), count * sizeof(Number));
    Census::write(sheet_, values_.get());
    run_ = std::make_unique<Run>(program_, rows(), keep, [&](Index done, Index all) {
        progress.show("Solving", done, all);
    });
    verdict_ = judge(trace(), rows());
    if (verdict_.fault == Fault::bad_file) refuse(fault(), rows().source_of(trace(), verdict_));
    for (const Problem& warning : sheet_.warnings)
        console.report(Console::Level::warning, document,
                       {warning.source, std::string{sheet_.words(warning.message)}});
}

void SolvedFile::refuse(std::string_view message, Range source) const {
    throw Refusal{std::string{message}, bare_ ? Range{} : source};
}

std::string SolvedFile::fault() const {
    return std::string{diagnose(trace(), rows().words(), verdict_).view()};
}

std::optional<Index> SolvedFile::line_at(Index offset) const {
    if (bare_) return std::nullopt;
    return place_of(text_, offset).line;
}

std::vector<Index> SolvedFile::agreed_fields() const {
    const Column left = trace().survivors();
    const Rows all = rows();
    std::vector<Index> fields;
    for (Index field = 0; field < sheet_.fields.size() && left.size > 0; ++field)
        if (std::all_of(left.at, left.at + left.size, [&](Index world) {
                return all.values(world)[field] == all.values(left.at[0])[field];
            }))
            fields.push_back(field);
    return fields;
}

Index SolvedFile::find(std::string_view world) const {
    std::string wanted{printable(world).view()};
    std::erase_if(wanted, [](char byte) {
        return std::string_view{"{}()"}.find(byte) != std::string_view::npos;
    });
    if (wanted.find('=') == std::string::npos && !sheet_.is_dates()) {
        for (std::size_t at = 0, field = 0; at < wanted.size() && field < sheet_.fields.size();
             ++field) {
            wanted.insert(
                at,
                std::string{sheet_.words(sheet_.fields[static_cast<Index>(field)].name)} + " = ");
            at = std::min(wanted.find(',', at), wanted.size()) + 1;
        }
    }

    // A world is written as an answer is. So read it as one, with the file's own commented out.
    std::string text = text_;
    for (const Sheet::Answer& answer : sheet_.answers)
        text[place_of(text_, answer.source.begin).line_begin] = '#';
    const Sheet asked = read_sheet(text + "\nAnswer: " + wanted);
    if (!asked.ok()) throw Refusal{"--why: " + std::string{asked.words(asked.error.message)}};
    const Rows all{asked, values_.get(), size_, ""};
    Index found = absent;
    for (Index i = 0; i < size_; ++i) {
        if (!all.fits(asked.answers.back(), i)) continue;
        if (found != absent)
            throw Refusal{"--why: " + std::string{quoted(world).view()} +
                          " fits several worlds; give every field"};
        found = i;
    }
    return found;
}

}  // namespace cheryl::cli
