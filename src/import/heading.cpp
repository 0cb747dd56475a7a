// Finds where a bare table's dates begin.
#include <algorithm>
#include <span>

#include "pieces.hpp"

namespace cheryl::pasted {
namespace {

constexpr std::string_view title_words =
    " dates birthdays options candidates possible table sheet list puzzle problem question page "
    "top column даты таблица ";

class HeadingReader {
public:
    explicit HeadingReader(std::string_view text) : text_{text} {}

    [[noreturn]] void refuse(const Piece& piece) const {
        const std::string_view word = written(piece);
        if (!spelling::decode(word, 0).valid() || word[0] == '\0')
            throw Refusal{not_utf8, piece.source};
        const std::string quote = spelling::quoted(word);
        if (is_digit(static_cast<char32_t>(word[0])) && word.find_first_of("Ee") != word.npos)
            throw Refusal{quote + " has an exponent; save the column as plain whole numbers",
                          piece.source};
        if (is_digit(spelling::decode(word, 0).code))
            throw Refusal{
                quote + " is not a date that can be read; write it as 'May 15' or '15 May 2002'",
                piece.source};
        throw Refusal{quote + " is not a month" + hint_at_month(word), piece.source};
    }

    static bool holds_dates(const Pieces& line) {
        const Pieces pieces = content_of(line);
        const bool days = count(pieces, Piece::number) > 0;
        if (count(pieces, Piece::numeric) > 0 || (days && count(pieces, Piece::month) > 0))
            return true;
        if (count(pieces, Piece::word) > 0) return false;
        return days || (count(pieces, Piece::month) > 0 && count(pieces, Piece::year) == 0);
    }

    /// Refuses "Mya 15", "May fifteenth", "5/15/15", and any lone word with a number.
    void check_skippable(std::span<const Piece> line) const {
        const Pieces pieces = content_of(line);
        const bool lone = count(pieces, Piece::word) == 1 || has_cell_of_a_date(line);
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (pieces[i].kind != Piece::word) continue;
            const auto beside = [&](Piece::Kind kind) {
                return (i > 0 && pieces[i - 1].kind == kind) ||
                       (i + 1 < pieces.size() && pieces[i + 1].kind == kind);
            };
            const std::string_view word = written(pieces[i]);
            if (is_among(word, title_words)) continue;
            const bool like_a_month = word.size() > 2 && !hint_at_month(word).empty();
            const bool like_a_date = word.find_first_of("/.-") != std::string_view::npos ||
                                     (is_digit(spelling::decode(word, 0).code) &&
                                      word.find(':') == std::string_view::npos);
            if (like_a_date || (beside(Piece::number) && (lone || like_a_month)) ||
                (lone && beside(Piece::month)))
                refuse(pieces[i]);
        }
    }

    /// How many pieces of the first line of dates only introduce them, as in "The dates are:".
    [[nodiscard]] std::ptrdiff_t lead_in(const Pieces& line) const {
        const auto date = std::ranges::find_if(line, [](const Piece& piece) {
            return piece.kind == Piece::month || piece.kind == Piece::numeric;
        });
        const Pieces lead{line.begin(), date};
        const auto end_of_last = [&](Piece::Kind kind) {  // or 0, if there is none
            return lead.rend() - std::ranges::find(lead.rbegin(), lead.rend(), kind, &Piece::kind);
        };
        const std::ptrdiff_t words_end = end_of_last(Piece::word);
        const std::ptrdiff_t opener_end = end_of_last(Piece::opener);
        if (words_end == 0) return 0;
        const bool announced = opener_end > words_end;
        const Pieces skipped{lead.begin(), lead.begin() + std::max(words_end, opener_end)};
        check_skippable(announced ? skipped : lead);
        if (!announced && count(skipped, Piece::number) > 0) return 0;

        // "Updated May 3" is not the start of a list.
        const bool titled = std::ranges::any_of(
            skipped, [&](const Piece& piece) { return is_among(written(piece), title_words); });
        const std::ptrdiff_t dates = count(line, Piece::number) + count(line, Piece::numeric) -
                                     count(skipped, Piece::number);
        if (dates <= 1 && !(titled && announced))
            throw Refusal{"this line could be a title or one of the dates; delete it, or its words",
                          line.front().source};
        return std::ssize(skipped);
    }

private:
    /// A cell that holds a day or a month and nothing else, as in "n/a, 15".
    static bool has_cell_of_a_date(std::span<const Piece> line) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const bool alone = (i == 0 || line[i - 1].kind == Piece::comma) &&
                               (i + 1 == line.size() || line[i + 1].kind == Piece::comma);
            if (alone && (line[i].kind == Piece::month || line[i].kind == Piece::number))
                return true;
        }
        return false;
    }

    [[nodiscard]] std::string_view written(const Piece& piece) const {
        return piece.source.in(text_);
    }

    std::string_view text_;
};

}  // namespace

std::vector<Span> remove_heading(std::string_view text, std::vector<Pieces>& lines) {
    const HeadingReader reader{text};
    std::vector<Span> skipped;
    const auto first = std::ranges::find_if(lines, HeadingReader::holds_dates);
    for (const Pieces& line : std::span{lines.begin(), first}) {
        reader.check_skippable(line);
        const std::size_t end =
            std::min(text.find_first_of("\r\n", line.back().source.end), text.size());
        std::size_t begin = text.find_last_of("\r\n", line.front().source.begin) + 1;
        if (begin == 0 && text.starts_with(byte_order_mark)) begin = byte_order_mark.size();
        skipped.push_back({begin, end});
    }
    lines.erase(lines.begin(), first);
    if (lines.empty())
        throw Refusal{"found no dates, and this is not a puzzle file either", Span{}};

    Pieces& top = lines.front();
    if (const auto size = reader.lead_in(top); size > 0) {
        skipped.push_back({top.front().source.begin, (top.begin() + size - 1)->source.end});
        top.erase(top.begin(), top.begin() + size);
    }
    for (const Pieces& line : lines)
        for (const Piece& piece : line)
            if (piece.kind == Piece::word) reader.refuse(piece);
    return skipped;
}

}  // namespace cheryl::pasted
