// From the pieces of a bare table to its dates.
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <tuple>

#include "pieces.hpp"

namespace cheryl::pasted {
namespace {

WrittenDate date_at(Span source, int month, int day, int year) {
    return {month,
            day,
            year,
            {static_cast<std::uint32_t>(source.begin), static_cast<std::uint32_t>(source.end)}};
}

Span source_of(const WrittenDate& date) { return {date.source.begin, date.source.end}; }

std::string text_of(const WrittenDate& date) { return std::string{date.text().view()}; }

Span cover(const Piece& one, const Piece& other) {
    return {std::min(one.source.begin, other.source.begin),
            std::max(one.source.end, other.source.end)};
}

/// A month with its days, or one date in numbers.
struct Group {
    Piece head;
    Pieces days{};
    int year = no_year;
    Span source = head.source;
};
using Groups = std::vector<Group>;

/// "5 15", "5, 15, 2015" or "2015, 5, 15", as one numeric date.
std::optional<Groups> as_numeric(const Pieces& pieces) {
    const bool year_first = pieces.front().kind == Piece::year;
    const bool year_last = !year_first && pieces.back().kind == Piece::year;
    if (pieces.size() != (year_first || year_last ? 3U : 2U)) return std::nullopt;
    const Piece& first = pieces[year_first ? 1 : 0];
    const Piece& second = pieces[year_first ? 2 : 1];
    if (first.kind != Piece::number || second.kind != Piece::number) return std::nullopt;
    Piece date{Piece::numeric, cover(pieces.front(), pieces.back()), first.value, second.value};
    if (year_first) date.in_year = pieces.front().value;
    if (year_last) date.in_year = pieces.back().value;
    date.month_first = year_first;
    return Groups{Group{date}};
}

/// All of the pieces in one pattern: "May 15 16 June 17", or "15 16 May 17 June", with any years.
std::optional<Groups> as_groups(const Pieces& pieces) {
    if (pieces.empty()) return Groups{};
    const bool year_first = pieces.size() > 1 && pieces[0].kind == Piece::year;
    const bool month_first = pieces[year_first ? 1 : 0].kind == Piece::month;
    auto next = pieces.begin();
    const auto at = [&](Piece::Kind kind) { return next != pieces.end() && next->kind == kind; };
    const auto take = [&] { return *next++; };
    Groups groups;
    while (next != pieces.end()) {
        Group group{*next};
        if (at(Piece::numeric)) {
            ++next;
        } else {
            if (year_first && at(Piece::year)) group.year = take().value;
            if (month_first && at(Piece::month)) group.head = take();
            while (at(Piece::number)) group.days.push_back(take());
            if (!month_first && at(Piece::month)) group.head = take();
            if (!year_first && at(Piece::year)) group.year = take().value;
            if (group.head.kind != Piece::month || group.days.empty()) return std::nullopt;
        }
        group.source.end = (next - 1)->source.end;
        groups.push_back(group);
    }
    return groups;
}

class TableReader {
public:
    TableReader(std::string_view text, std::vector<Pieces> lines) : text_{text} {
        for (const Pieces& line : lines)
            if (count(line, Piece::month) > 0) has_names_ = true;
        join_continued(lines);
        for (const Pieces& line : lines) read_line(line);
        refuse_extra_column();
        refuse_intervals();
    }

    [[nodiscard]] std::vector<WrittenDate> dates() const {
        const bool month_first = numbers_put_month_first();
        std::vector<WrittenDate> dates;
        for (const Group& group : groups_) {
            if (group.head.kind == Piece::numeric)
                dates.push_back(from_numbers(group.head, month_first));
            for (const Piece& day : group.days) {
                const Span source = group.days.size() == 1 ? cover(group.head, day) : day.source;
                dates.push_back(date_at(source, group.head.value, day.value, group.year));
            }
        }
        for (const WrittenDate& date : dates) {
            if (!date.exists()) throw Refusal{text_of(date) + " is not a date", source_of(date)};
            if ((date.year == no_year) != (dates[0].year == no_year))
                throw Refusal{
                    "some dates have a year and some have none, such as " + quote(source_of(date)),
                    source_of(date)};
        }
        return dates;
    }

private:
    [[nodiscard]] std::string quote(Span source) const {
        return spelling::quoted(source.in(text_));
    }

    /// Days may follow their month on later lines: under it, wrapped, or beside an empty cell.
    static void join_continued(std::vector<Pieces>& lines) {
        std::vector<Pieces> joined;
        bool month_first = false;  // on the line that may be continued
        bool month_alone = false;  // likewise
        bool wants_day = false;    // the last line ended with a month
        for (const Pieces& line : lines) {
            const Pieces content = content_of(line);
            if (content.empty()) continue;
            const bool only_days = count(content, Piece::month) == 0;
            const bool may_continue = month_first && content.front().kind == Piece::number;
            const bool has_comma = may_continue && (line.front().kind == Piece::comma ||
                                                    joined.back().back().kind == Piece::comma);
            if (may_continue && (wants_day || (only_days && (month_alone || has_comma)))) {
                const auto first = std::ranges::find_if_not(line, &Piece::is_punctuation);
                joined.back().push_back({Piece::comma, first->source});
                joined.back().insert(joined.back().end(), first, line.end());
            } else {
                joined.push_back(line);
                month_first = content.front().kind == Piece::month;
                month_alone = content.size() == 1;
            }
            wants_day = content.back().kind == Piece::month;
        }
        lines = std::move(joined);
    }

    [[nodiscard]] std::optional<Groups> read_part(std::span<const Piece> part) const {
        const Pieces content = content_of(part);
        if (auto groups = as_groups(content)) return groups;
        return has_names_ ? std::nullopt : as_numeric(content);
    }

    [[nodiscard]] std::string range_message(Span source) const {
        return quote(source) + " could be a range or two days; list each day";
    }

    /// "May 1 - 3".
    void refuse_range_of_days(const Pieces& line) const {
        for (std::size_t i = 0; i + 2 < line.size(); ++i)
            if (line[i].kind == Piece::number && line[i + 1].kind == Piece::dash &&
                line[i + 2].kind == Piece::number)
                throw Refusal{range_message(cover(line[i], line[i + 2])), line[i].source};
    }

    /// The whole line in one pattern or, failing that, each bracket or each field in its own.
    void read_line(const Pieces& line) {
        if (has_names_) refuse_range_of_days(line);
        std::span<const Piece> unread;
        // No word is left among the dates, so to divide at words is to take the whole line.
        for (const Piece::Kind divider : {Piece::word, Piece::closer, Piece::comma}) {
            const std::ptrdiff_t before = std::ssize(groups_);
            unread = read_parts(line, divider);
            if (unread.empty()) return;
            groups_.erase(groups_.begin() + before, groups_.end());
        }
        const Pieces content = content_of(unread);
        const Span source = cover(content.front(), content.back());
        throw Refusal{"cannot tell which month goes with which day in " + quote(source) +
                          "; write each date in full, as in 'May 15, May 16'",
                      source};
    }

    /// Returns the first part that makes no sense, or nothing.
    std::span<const Piece> read_parts(std::span<const Piece> line, Piece::Kind divider) {
        for (auto begin = line.begin(); begin != line.end();) {
            const auto end = std::ranges::find(begin + 1, line.end(), divider, &Piece::kind);
            const auto groups = read_part({begin, end});
            if (!groups) return {begin, end};
            groups_.insert(groups_.end(), groups->begin(), groups->end());
            begin = end;
        }
        return {};
    }

    /// In "May 15 02, May 16 02", the second number is unlikely to be a day.
    void refuse_extra_column() const {
        const std::size_t size = groups_.front().days.size();
        std::set<std::pair<int, int>> months;
        for (const Group& group : groups_) {
            if (size < 2 || group.days.size() != size) return;
            months.emplace(group.head.value, group.year);
        }
        if (months.size() == groups_.size()) return;
        const Span source = cover(groups_[0].days.front(), groups_[0].days.back());
        throw Refusal{
            "only one of " + quote(source) +
                " seems to be a day; write years in four digits, and take out other columns",
            source};
    }

    /// Whether nothing parts two dates but a dash, or ISO 8601's slash.
    [[nodiscard]] bool are_linked(const Group& before, const Group& after) const {
        if (after.source.begin < before.source.end) return false;
        std::string gap{Span{before.source.end, after.source.begin}.in(text_)};
        std::erase(gap, ' ');
        return is_among(gap, " - -- ‐ ‑ ‒ – — ― − ~ .. ... … ") ||
               (gap == "/" && after.head.month_first);
    }

    /// Two linked dates may mean all the days between. Where some line has three in a row, the sign
    /// only parts them.
    void refuse_intervals() const {
        std::optional<Span> interval;  // the first
        bool was_linked = false;
        for (std::size_t i = 1; i < groups_.size(); ++i) {
            const bool is_linked = are_linked(groups_[i - 1], groups_[i]);
            if (is_linked && was_linked) return;
            if (is_linked && !interval)
                interval = Span{groups_[i - 1].source.begin, groups_[i].source.end};
            was_linked = is_linked;
        }
        if (interval) throw Refusal{range_message(*interval), *interval};
    }

    static WrittenDate from_numbers(const Piece& piece, bool month_first) {
        if (month_first || piece.month_first)
            return date_at(piece.source, piece.value, piece.second, piece.in_year);
        return date_at(piece.source, piece.second, piece.value, piece.in_year);
    }

    /// The one order that fits the whole table.
    [[nodiscard]] bool numbers_put_month_first() const {
        // The first date of each sort.
        std::optional<Span> not_month_first;
        std::optional<Span> not_day_first;
        std::optional<Span> differs;  // by which order is taken
        for (const Group& group : groups_) {
            const Piece& piece = group.head;
            if (piece.kind != Piece::numeric) continue;
            const bool as_month_first = from_numbers(piece, true).exists();
            const bool as_day_first = from_numbers(piece, false).exists();
            if (!as_month_first && !as_day_first)
                throw Refusal{quote(piece.source) + " is not a date", piece.source};
            if (!as_month_first && !not_month_first) not_month_first = piece.source;
            if (!as_day_first && !not_day_first) not_day_first = piece.source;
            if (!piece.month_first && piece.value != piece.second && !differs)
                differs = piece.source;
        }
        if (not_month_first && not_day_first)
            throw Refusal{quote(*not_month_first) + " has the day first, and " +
                              quote(*not_day_first) + " the month; use month names",
                          *not_month_first};
        if (!not_month_first && !not_day_first && differs)
            throw Refusal{
                quote(*differs) +
                    " is ambiguous: every date fits both day/month and month/day; use month names",
                *differs};
        return !not_month_first;
    }

    std::string_view text_;
    bool has_names_ = false;
    Groups groups_;
};

struct Unnumbered {
    std::vector<Pieces> lines;
    bool were_marked = true;  // each number had a bracket or a full stop after it
};

/// The lines without their first numbers, if those count up from 0 or 1.
std::optional<Unnumbered> without_row_numbers(const std::vector<Pieces>& lines) {
    Unnumbered rest{lines};
    std::optional<int> expected;
    for (Pieces& line : rest.lines) {
        const auto first = std::ranges::find_if_not(line, &Piece::is_punctuation);
        if (first == line.end() || first->kind != Piece::number || content_of(line).size() < 2)
            return std::nullopt;
        if (first->value != expected.value_or(std::min(first->value, 1))) return std::nullopt;
        expected = first->value + 1;
        if ((first + 1)->kind != Piece::closer) rest.were_marked = false;
        line.erase(line.begin(), first + 1);
    }
    return rest;
}

std::vector<WrittenDate> read_dates(std::string_view text, const std::vector<Pieces>& lines) {
    const auto attempt =
        [&](const std::vector<Pieces>& some) -> std::optional<std::vector<WrittenDate>> {
        try {
            return TableReader{text, some}.dates();
        } catch (const Refusal&) {
            return std::nullopt;
        }
    };
    const auto unnumbered = without_row_numbers(lines);
    if (!unnumbered || (lines.size() == 1 && !unnumbered->were_marked))
        return TableReader{text, lines}.dates();
    const auto as_days = attempt(lines);
    if (!as_days) return TableReader{text, unnumbered->lines}.dates();
    const auto as_row_numbers = attempt(unnumbered->lines);
    if (as_row_numbers && !unnumbered->were_marked)
        throw Refusal{"the first column could be days or row numbers; write each date in full",
                      lines[0][0].source};
    return as_row_numbers.value_or(*as_days);
}

}  // namespace

BareTable read_table(std::string_view whole) try {
    constexpr std::size_t most_warnings = 20;
    BareTable table;
    const auto warn = [&](Span place, const std::string& message) {
        if (table.warnings.size() < most_warnings)
            table.warnings.push_back(Remark::at(whole, place.begin, place.size(), message));
    };
    std::string text{whole};
    for (const Span header : blank_other_columns(text)) warn(header, "this column is ignored");
    std::vector<Pieces> lines = cut_into_pieces(text);
    for (const Span heading : remove_heading(text, lines)) {
        // To find a place takes time, and only the first few are shown.
        const std::size_t offset = table.skipped.size() < most_warnings ? heading.begin : 0;
        table.skipped.push_back(Remark::at(whole, offset, 0, heading.in(whole)));
    }
    std::set<std::tuple<int, std::int64_t, std::int64_t>> seen;
    for (const WrittenDate& date : read_dates(text, lines)) {
        if (seen.emplace(date.month, date.day, date.year).second)
            table.dates.push_back(date);
        else
            warn(source_of(date), text_of(date) + " is repeated, and counts once");
    }
    return table;
} catch (const Refusal& refusal) {
    throw Remark::at(whole, refusal.source.begin, refusal.source.size(), refusal.message);
}

}  // namespace cheryl::pasted
