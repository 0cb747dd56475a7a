// The lines that make the worlds: Dates, Table, Let and Given.
#pragma once

#include <cheryl/file/claims.hpp>
#include <cheryl/file/dates.hpp>

namespace cheryl::detail::file {

class WorldReader {
public:
    constexpr WorldReader(Cursor& in, Names& names) : in_{in}, names_{names}, sheet_{in.sheet} {}

    constexpr void dates(Range heading, const List<Line>& block) {
        List<WrittenDate> dates;
        DateReader{in_, dates}.read_line();
        for (const Line& line : block) {
            in_.start(line.content);
            DateReader{in_, dates}.read_line();
        }
        if (dates.empty()) in_.fail(heading, "no dates are indented under ", in_.quote(heading));
        if (!in_.ok()) return;

        const bool years = dates[0].year != no_year;
        const Index month = names_.add_field(sheet_.store("month"), heading, Type::month);
        names_.add_field(sheet_.store("day"), heading, Type::number);
        if (years) names_.add_field(sheet_.store("year"), heading, Type::number);
        sheet_.date_fields = {month, sheet_.fields.size()};
        Rows rows = begin_rows(month, years ? 3 : 2, heading);
        for (const WrittenDate& date : dates) {
            if (years != (date.year != no_year))
                in_.fail(date.source, in_.quote(date.source),
                         years ? " has no year, unlike the first date"
                               : " has a year, unlike the first date");
            sheet_.cells.push(names_.add_month(month, date.month));
            sheet_.cells.push(date.day);
            if (years) sheet_.cells.push(date.year);
            end_row(rows, date.source);
        }
    }

    constexpr void table(Range heading, const List<Line>& block) {
        const Index first = sheet_.fields.size();
        do {
            names_.add_field(in_.take(), Type::number);
        } while (in_.accept(","));
        in_.expect_end();
        const Index width = sheet_.fields.size() - first;
        List<Entry> entries;
        for (const Line& line : block) {
            in_.start(line.content);
            table_row(entries, width, line.content);
        }
        if (entries.empty()) in_.fail(heading, "no rows are indented under ", in_.quote(heading));
        add_rows(first, width, entries, heading);
    }

    constexpr void let(Range line) {
        List<Token> fields;
        do {
            fields.push(in_.take());
        } while (in_.list_goes_on());
        in_.expect("be", "be");

        // The fields are declared last, so that their own bounds cannot name them.
        Sheet::Maker maker{Sheet::Maker::range, 0, 1, {sheet_.operands.size()}, line};
        List<Entry> entries;
        if (in_.accept("from")) {
            sheet_.operands.push(ClaimReader{in_, names_}.number());
            in_.expect("to", "to");
            sheet_.operands.push(ClaimReader{in_, names_}.number());
        } else {
            if (!in_.accept("one")) in_.expected("'from' or 'one of'", "from one");
            in_.expect("of", "of");
            maker.kind = Sheet::Maker::choice;
            choices(entries);
        }
        in_.expect_end();
        maker.items.end = sheet_.operands.size();
        for (const Token& token : fields) {
            maker.field = names_.add_field(token, Type::number);
            if (entries.empty())
                sheet_.makers.push(maker);
            else
                add_rows(maker.field, 1, entries, line);
        }
    }

    constexpr void given(Range line) {
        const Index fact =
            sheet_.operands.push(ClaimReader{in_, names_}.plain_fact(ClaimReader::sentence));
        in_.expect_end();
        sheet_.makers.push({Sheet::Maker::given, 0, 0, {fact, fact + 1}, line});
    }

private:
    /// A word or a number in a table.
    struct Entry {
        Range source{};
        bool numeric = false;
        Number number = 0;
        int month = 0;
    };

    struct Rows {
        Index maker;
        Dictionary seen{};
    };

    constexpr Entry entry() {
        const Token first = in_.peek();
        if (first.kind == Token::word) return {in_.take().source, false, 0, month_of(first)};
        const bool negative = in_.accept("-");
        if (in_.peek().kind != Token::number) in_.expected("a word or a number");
        const Number number = in_.take_number();
        return {in_.since(first), true, negative ? -number : number};
    }

    constexpr void table_row(List<Entry>& entries, Index width, Range line) {
        const Entry first = entry();
        if (width == 2 && in_.accept(":")) {
            do {
                entries.push(first);
                entries.push(entry());
            } while (in_.accept(","));
        } else {
            Index count = 1;
            for (entries.push(first); in_.accept(","); ++count) entries.push(entry());
            if (in_.at_end() && count != width)
                in_.fail(line, "expected ", width, " values, one for each field, but ",
                         in_.quote(line), " has ", count);
        }
        if (!in_.at_end()) in_.expected("a comma");
    }

    /// Words and bare numbers go to `entries`, and anything else to the sheet's operands.
    constexpr void choices(List<Entry>& entries) {
        const auto is_word = [&] {
            return in_.peek().kind == Token::word && names_.meaning(in_.peek()).field == absent &&
                   !in_.peek(1).is("(");
        };
        const bool words = is_word();
        bool bare_numbers = true;
        for (Index i = 0; bare_numbers && in_.peek(i).kind != Token::end; ++i)
            bare_numbers = in_.peek(i).kind == Token::number || in_.peek(i).is(",");
        do {
            if (words && !is_word())
                in_.expected("another word (a list is all words, or all numbers)");
            if (words || bare_numbers)
                entries.push(entry());
            else
                sheet_.operands.push(ClaimReader{in_, names_}.number());
        } while (in_.accept(","));
        if (!in_.at_end()) in_.expected("a comma");
    }

    /// A field holds numbers if all its entries are, months if all are, and otherwise words.
    constexpr void add_rows(Index first, Index width, const List<Entry>& entries, Range source) {
        if (!in_.ok()) return;
        for (Index column = 0; column < width; ++column) {
            bool numbers = true;
            bool months = true;
            for (Index i = column; i < entries.size(); i += width) {
                numbers = numbers && entries[i].numeric;
                months = months && entries[i].month != 0;
            }
            sheet_.fields[first + column].type = numbers  ? Type::number
                                                 : months ? Type::month
                                                          : Type::word;
        }
        Rows rows = begin_rows(first, width, source);
        for (Index i = 0; i < entries.size(); ++i) {
            sheet_.cells.push(value_of(entries[i], first + i % width));
            if ((i + 1) % width == 0)
                end_row(rows, {entries[i + 1 - width].source.begin, entries[i].source.end});
        }
    }

    constexpr Number value_of(const Entry& entry, Index field) {
        const Type type = sheet_.fields[field].type;
        if (type == Type::number) return entry.number;
        if (type == Type::month) return names_.add_month(field, entry.month);
        return entry.numeric ? names_.add_number_as_word(field, entry.number)
                             : names_.add_word(field, entry.source);
    }

    constexpr Rows begin_rows(Index field, Index width, Range source) {
        const Index begin = sheet_.cells.size();
        return {sheet_.makers.push({Sheet::Maker::rows, field, width, {begin, begin}, source})};
    }

    /// Keeps the cells that were just added, unless they repeat a row.
    constexpr void end_row(Rows& rows, Range source) {
        Range& cells = sheet_.makers[rows.maker].items;
        String key;
        for (Index i = cells.end; i < sheet_.cells.size(); ++i) {
            for (auto bits = static_cast<std::uint64_t>(sheet_.cells[i]); bits != 0; bits >>= 6)
                key << static_cast<char>(bits % 64);
            key << '|';
        }
        const Index known = rows.seen.size();
        if (rows.seen.number_of(key.view()) < known) {
            in_.warn(source, String::of(in_.quote(source), " is repeated, and counts once"));
            sheet_.cells.shrink_to(cells.end);
        }
        cells.end = sheet_.cells.size();
    }

    Cursor& in_;
    Names& names_;
    Sheet& sheet_;
};

}  // namespace cheryl::detail::file
