#include "table_columns.hpp"

#include <cheryl/file/suggest.hpp>

#include <algorithm>

#include "table_tokens.hpp"

namespace cheryl::cli {
namespace {

using Record = std::vector<Range>;

/// Moves `at` to the next record. Quotes hide delimiters and line ends.
Record read_record(std::string_view text, Index& at, char delimiter) {
    Record cells{{at, at}};
    for (bool in_quotes = false; at < text.size();) {
        const char byte = text[at++];
        if (byte == '"') in_quotes = !in_quotes;
        if (!in_quotes && (byte == '\n' || byte == '\r')) break;
        if (!in_quotes && byte == delimiter) cells.push_back({at, at});
        cells.back().end = at;
    }
    return cells;
}

std::string_view trimmed(std::string_view text, Range cell) {
    constexpr std::string_view padding = " \t\"*";
    std::string_view content = text.substr(cell.begin, cell.size());
    if (content.starts_with("\xEF\xBB\xBF")) content.remove_prefix(3);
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
            header, [&](Range cell) { return is_among(trimmed(text, cell), names); });
    };
    const bool in_parts = named(" month месяц ") == 1 && named(" day день число ") == 1;
    if (!in_parts && named(" date birthday дата ") != 1) return {};
    const std::string_view kept =
        in_parts ? " month месяц day день число year год " : " date birthday дата ";
    std::vector<bool> others;
    for (const Range cell : header)
        others.push_back(!trimmed(text, cell).empty() && !is_among(trimmed(text, cell), kept));
    return std::ranges::count(others, true) > 0 ? others : std::vector<bool>{};
}

DateColumns blank_out(std::string_view text, Index at, char delimiter, const Record& header,
                      const std::vector<bool>& others) {
    DateColumns result{std::string{text}, {}};
    for (std::size_t i = 0; i < header.size(); ++i)
        if (others[i]) result.ignored.push_back(header[i]);
    for (Record record = header;; record = read_record(text, at, delimiter)) {
        for (std::size_t i = 0; i < record.size() && i < others.size(); ++i) {
            if (!others[i]) continue;
            const std::string_view cell = trimmed(text, record[i]);
            if (might_be_a_date(cell))
                throw Refusal{
                    std::string{detail::quoted(cell).view()} +
                        " might be a date, but is in another column; move it or delete it",
                    record[i]};
            std::fill_n(result.text.begin() + record[i].begin, record[i].size(), ' ');
        }
        if (at == text.size()) return result;
    }
}

}  // namespace

DateColumns keep_date_columns(std::string_view text) {
    constexpr int lines_searched = 20;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        Index at = 0;
        for (int line = 0; line < lines_searched && at < text.size(); ++line) {
            const Record record = read_record(text, at, delimiter);
            const std::string_view whole = trimmed(text, {record.front().begin, record.back().end});
            if (might_be_a_date(whole)) break;
            if (const auto others = other_columns(text, record); !others.empty())
                return blank_out(text, at, delimiter, record, others);
        }
    }
    return {std::string{text}, {}};
}

}  // namespace cheryl::cli
