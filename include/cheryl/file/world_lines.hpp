// The lines that make the worlds: Dates, Table, Let and Given.
#pragma once

#include <cheryl/file/claims.hpp>
#include <cheryl/file/dates.hpp>
#include <cheryl/file/fillers.hpp>
#include <cheryl/support/dictionary.hpp>

namespace cheryl::detail::file {

class WorldReader {
public:
    constexpr explicit WorldReader(ClaimReader& in) : in_{in}, recipe_{in.recipe} {}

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
        const Index month = add_field(String::of("month"), heading, Type::month);
        add_field(String::of("day"), heading);
        if (years) add_field(String::of("year"), heading);
        recipe_.date_fields = {month, recipe_.fields.size()};
        Rows rows = begin_rows(month, years ? 3 : 2, heading);
        for (const WrittenDate& date : dates) {
            if (years != (date.year != no_year))
                in_.fail(date.source, in_.quote(date.source),
                         years ? " has no year, unlike the first date"
                               : " has a year, unlike the first date");
            recipe_.cells.push(in_.add_month(month, date.month));
            recipe_.cells.push(date.day);
            if (years) recipe_.cells.push(date.year);
            end_row(rows, date.source);
        }
    }

    constexpr void table(Range heading, const List<Line>& block) {
        const Index first = recipe_.fields.size();
        do {
            in_.add_field(in_.take(), Type::number);
        } while (in_.accept(","));
        in_.expect_end();
        const Index width = recipe_.fields.size() - first;
        List<Entry> entries;
        for (const Line& line : block) {
            in_.start(line.content);
            table_row(entries, width, line.content);
        }
        if (entries.empty()) in_.fail(heading, "no rows are indented under ", in_.quote(heading));
        add_rows(first, width, entries, heading);
    }

    /// The fields are declared last, so that their own bounds cannot name them.
    constexpr void let(const List<Token>& fields, Range line) {
        const Domain values = domain(line);
        for (const Token& token : fields) fill(in_.add_field(token, Type::number), values);
    }

    constexpr void given(Index fact, Range line) {
        const Index place = recipe_.operands.push(fact);
        recipe_.rules.push({Recipe::Rule::given, 0, 0, {place, place + 1}, line});
    }

    /// Whether a range or a choice of values comes next.
    [[nodiscard]] constexpr bool at_domain() const {
        Index ahead = 0;
        while (in_.peek(ahead).is_any(kinds_of_number)) ++ahead;
        return in_.peek(ahead).is_any({"from", "between", "either"}) ||
               (in_.peek(ahead).is("one") && in_.peek(ahead + 1).is("of"));
    }

protected:
    static constexpr Key kinds_of_number[] = {"a",       "an",       "whole", "number", "numbers",
                                              "integer", "integers", "each",  "chosen"};

    /// A word or a number in a table.
    struct Entry {
        Token token{};
        bool numeric = false;
        Number number = 0;
    };

    /// The values that a field takes: `entries`, if they are bare words or numbers.
    struct Domain {
        Recipe::Rule rule;
        List<Entry> entries{};
    };

    constexpr Domain domain(Range line) {
        Domain found{{Recipe::Rule::range, 0, 1, {recipe_.operands.size()}, line}};
        while (in_.accept_any(kinds_of_number)) {
        }
        if (const bool between = in_.peek().is("between"); in_.accept_any({"from", "between"})) {
            recipe_.operands.push(in_.number());
            if (between || !in_.accept_any({"upward", "upwards", "onward", "onwards"})) {
                between ? in_.expect("and", "and") : in_.expect("to", "to");
                recipe_.operands.push(in_.number());
            }
            if (in_.peek().is(",") && in_.peek(1).is("inclusive")) in_.take();
            if (!in_.accept("inclusive") && between)
                in_.fail(line, "'between' may or may not take in its ends; write 'from 1 to 9'");
        } else {
            if (!in_.match("one of") && !in_.accept("either"))
                in_.expected("'from 1 to 9' or 'one of red, blue'", "from one");
            found.rule.kind = Recipe::Rule::choice;
            choices(found.entries);
        }
        in_.expect_end();
        found.rule.items.end = recipe_.operands.size();
        return found;
    }

    constexpr void fill(Index field, const Domain& values) {
        Recipe::Rule rule = values.rule;
        rule.field = field;
        if (values.entries.empty())
            recipe_.rules.push(rule);
        else
            add_rows(field, 1, values.entries, rule.source);
    }

    /// A field whose name the file does not spell.
    constexpr Index add_field(const String& name, Range source, Type type = Type::number) {
        const Range spelling = recipe_.store(name.view());
        return in_.add_field(in_.intern(Key::of(name.view()), spelling), spelling, source, type);
    }

    constexpr Entry entry() {
        Token first = in_.peek();
        if (first.kind == Token::word) return {in_.take()};
        const bool negative = in_.accept("-");
        if (in_.peek().kind != Token::number) in_.expected("a word or a number");
        const Number number = in_.take_number();
        first.source = in_.since(first);
        return {first, true, negative ? -number : number};
    }

    constexpr Index word_for(const Entry& it) {
        return it.numeric ? in_.number_as_word(it.number)
                          : in_.intern(it.token.key, it.token.source);
    }

    struct Rows {
        Index rule;
        Dictionary seen{};
    };

    constexpr Rows begin_rows(Index field, Index width, Range source) {
        const Index begin = recipe_.cells.size();
        return {recipe_.rules.push({Recipe::Rule::rows, field, width, {begin, begin}, source})};
    }

    ClaimReader& in_;
    Recipe& recipe_;

private:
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

    /// Words and bare numbers go to `entries`, and anything else to the recipe's operands.
    constexpr void choices(List<Entry>& entries) {
        const auto is_word = [&] {
            const Meaning it = in_.meaning(in_.peek());
            return in_.peek().kind == Token::word && it.field == absent && it.alias == absent &&
                   !in_.peek(1).is_any({"(", "'s"});
        };
        const bool words = is_word();
        bool bare_numbers = true;
        for (Index i = 0; bare_numbers && in_.peek(i).kind != Token::end; ++i)
            bare_numbers =
                in_.peek(i).kind == Token::number || in_.peek(i).is_any({",", "or", "and"});
        for (bool more = true; more;) {
            if (words && !is_word())
                in_.expected("another word (a list is all words, or all numbers)");
            if (words || bare_numbers)
                entries.push(entry());
            else
                recipe_.operands.push(in_.number());
            more = in_.accept(",");
            if (in_.peek(1).kind != Token::end && !in_.peek(1).is(","))
                more = in_.accept_any({"or", "and"}) || more;
        }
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
                months = months && month_of(entries[i].token) != 0;
            }
            recipe_.fields[first + column].type = numbers  ? Type::number
                                                  : months ? Type::month
                                                           : Type::word;
        }
        Rows rows = begin_rows(first, width, source);
        for (Index i = 0; i < entries.size(); ++i) {
            recipe_.cells.push(value_of(entries[i], first + i % width));
            if ((i + 1) % width == 0)
                end_row(rows,
                        {entries[i + 1 - width].token.source.begin, entries[i].token.source.end});
        }
    }

    constexpr Number value_of(const Entry& it, Index field) {
        const Type type = recipe_.fields[field].type;
        if (type == Type::number) return it.number;
        if (type == Type::month) return in_.add_month(field, month_of(it.token));
        if (it.numeric) in_.tree.mixed |= bit(field);
        return in_.add_word(field, word_for(it));
    }

    /// Keeps the cells that were just added, unless they repeat a row.
    constexpr void end_row(Rows& rows, Range source) {
        Range& cells = recipe_.rules[rows.rule].items;
        String key;
        for (Index i = cells.end; i < recipe_.cells.size(); ++i) {
            for (auto bits = static_cast<std::uint64_t>(recipe_.cells[i]); bits != 0; bits >>= 6)
                key << static_cast<char>(bits % 64);
            key << '|';
        }
        const Index known = rows.seen.size();
        if (rows.seen.number_of(key.view()) < known) {
            in_.warn(source, in_.quote(source), " is repeated, and counts once");
            recipe_.cells.shrink_to(cells.end);
        }
        cells.end = recipe_.cells.size();
    }
};

}  // namespace cheryl::detail::file
