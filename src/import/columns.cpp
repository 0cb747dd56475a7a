// Spreadsheets carry more than dates: names, notes, row numbers.
#include <algorithm>

#include "pieces.hpp"

namespace cheryl::pasted {
namespace {

using Record = std::vector<Span>;

/// Where the quotation that may open at `at` closes: `at` if it is none, and npos if it never does.
/// One that begins a cell may hold line ends. Inside a cell, a quote after a digit means inches.
std::size_t end_of_quotation(std::string_view text, std::size_t cell, std::size_t at) {
    if (text.find_first_not_of(' ', cell) != at) {
        const std::size_t close = text.find_first_of("\"\r\n", at + 1);
        const bool inches = is_digit(static_cast<char32_t>(text[at - 1]));
        return !inches && close != text.npos && text[close] == '"' ? close : at;
    }
    std::size_t close = text.find('"', at + 1);
    // Two in a row stand for one, and close nothing.
    while (close != text.npos && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    return close;
}

/// Moves `at` to the next record. No packaged reader of CSV tells where each cell stands, which
/// both the messages and the blanking need. If `strict`, each quotation must be closed.
Record read_record(std::string_view text, std::size_t& at, char delimiter, bool strict) {
    Record cells{{at, at}};
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
        if (text[at] == delimiter) cells.push_back({at + 1, at + 1});
        if (text[at] == '"') {
            const std::size_t close = end_of_quotation(text, cells.back().begin, at);
            if (close == text.npos && strict)
                throw Refusal{"this quotation mark is never closed", {at, at + 1}};
            if (close != text.npos) at = close;
        }
        ++at;
        cells.back().end = at;
    }
    at = std::min(at + 1, text.size());
    return cells;
}

std::string_view trimmed(std::string_view text, Span cell) {
    constexpr std::string_view padding = " \t\"*";
    std::string_view content = cell.in(text);
    content.remove_prefix(std::min(content.find_first_not_of(padding), content.size()));
    return content.substr(0, content.find_last_not_of(padding) + 1);
}

bool might_be_a_date(std::string_view cell) {
    return std::ranges::any_of(cut_into_pieces(cell), [](const Pieces& line) {
        const auto has = [&](Piece::Kind kind) { return count(line, kind) > 0; };
        return has(Piece::numeric) || (has(Piece::month) && has(Piece::number));
    });
}

/// For each column, whether it is to be ignored. Empty unless the record is such a header.
std::vector<bool> other_columns(std::string_view text, const Record& header) {
    const auto named = [&](std::string_view names) {
        return std::ranges::count_if(
            header, [&](Span cell) { return is_among(trimmed(text, cell), names); });
    };
    const bool in_parts = named(" month месяц ") == 1 && named(" day день число ") == 1;
    if (!in_parts && named(" date birthday дата ") != 1) return {};
    const std::string_view kept =
        in_parts ? " month месяц day день число year год " : " date birthday дата ";
    std::vector<bool> others;
    for (const Span cell : header)
        others.push_back(!trimmed(text, cell).empty() && !is_among(trimmed(text, cell), kept));
    return std::ranges::count(others, true) > 0 ? others : std::vector<bool>{};
}

/// Whether a row has each of the date's columns, and no word in any.
bool has_a_date(std::string_view text, const Record& row, const std::vector<bool>& others) {
    for (std::size_t i = 0; i < others.size(); ++i) {
        if (others[i]) continue;
        if (i >= row.size()) return false;
        const std::vector<Pieces> lines = cut_into_pieces(row[i].in(text));
        if (!lines.empty() && count(lines[0], Piece::word) > 0) return false;
    }
    return true;
}

/// Two stray quotes make one cell of all the rows between them.
bool swallows_a_row(std::string_view cell, char delimiter, const std::vector<bool>& others) {
    std::size_t at = cell.find_first_of("\r\n");
    while (at < cell.size()) {
        const Record row = read_record(cell, at, delimiter, /*strict=*/false);
        if (row.size() > 1 && has_a_date(cell, row, others)) return true;
    }
    return false;
}

void blank_out(std::string& text, const Record& record, char delimiter,
               const std::vector<bool>& others) {
    for (std::size_t i = 0; i < record.size() && i < others.size(); ++i) {
        if (!others[i]) continue;
        const std::string_view cell = trimmed(text, record[i]);
        if (swallows_a_row(cell, delimiter, others))
            throw Refusal{
                "this quotation runs over what may be rows of dates; close it on its line",
                record[i]};
        if (might_be_a_date(cell))
            throw Refusal{spelling::quoted(cell) +
                              " might be a date, but is in another column; move it or delete it",
                          record[i]};
        std::fill_n(&text[record[i].begin], record[i].size(), ' ');
    }
}

}  // namespace

std::vector<Span> blank_other_columns(std::string& text) {
    constexpr int lines_searched = 20;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
        for (int line = 0; line < lines_searched && at < text.size(); ++line) {
            const Record header = read_record(text, at, delimiter, /*strict=*/false);
            if (might_be_a_date(trimmed(text, {header.front().begin, header.back().end}))) break;
            const std::vector<bool> others = other_columns(text, header);
            if (others.empty()) continue;

            blank_out(text, header, delimiter, others);
            while (at < text.size())
                blank_out(text, read_record(text, at, delimiter, /*strict=*/true), delimiter,
                          others);
            std::vector<Span> ignored;
            for (std::size_t i = 0; i < header.size(); ++i)
                if (others[i]) ignored.push_back(header[i]);
            return ignored;
        }
    }
    return {};
}

}  // namespace cheryl::pasted
