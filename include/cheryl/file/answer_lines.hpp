// "Answer: July 16", "Answer: x = 4, y = 13" and "Answer: none".
#pragma once

#include <cheryl/file/dates.hpp>

namespace cheryl::detail::file {

class AnswerReader {
public:
    constexpr AnswerReader(Cursor& in, Names& names) : in_{in}, names_{names}, sheet_{in.sheet} {}

    constexpr void read() {
        const Token first = in_.peek();
        const Index begin = sheet_.terms.size();
        if (in_.peek(1).is_any({"=", "is"})) {
            do {
                term(begin);
            } while (in_.list_goes_on());
        } else if (!in_.accept("none")) {
            date();
        }
        in_.expect_end();
        const Range terms{begin, sheet_.terms.size()};
        const script::Goal goal = terms.empty() ? script::Goal::none : script::Goal::answers;
        if (sheet_.goal != script::Goal::one && sheet_.goal != goal)
            in_.fail(in_.since(first), "'Answer: none' cannot stand with another answer");
        if (sheet_.answers.size() == limit::answers)
            in_.fail(in_.since(first), "more than the limit of ", limit::answers, " answers");
        if (sheet_.answers.push(in_.since(first)) == 0) sheet_.goal_source = in_.since(first);
        sheet_.goal = goal;
        sheet_.stated.push({terms});
    }

private:
    constexpr void term(Index begin) {
        const Token name = in_.peek();
        const Index field = names_.meaning(name).field;
        if (name.kind != Token::word) in_.expected("a field");
        if (field == absent) return names_.unknown(name.source, "");
        for (Index i = begin; i < sheet_.terms.size(); ++i)
            if (sheet_.terms[i].field == field)
                in_.fail(name.source, in_.quote(name.source),
                         " is given twice; write an Answer line for each world");
        in_.take();
        if (!in_.accept("is")) in_.expect("=", "=");
        sheet_.terms.push({field, value(field)});
    }

    constexpr Number value(Index field) {
        const Type type = sheet_.fields[field].type;
        if (type != Type::number && in_.peek().kind == Token::word)
            return names_.value_in(field, in_.take());
        if (type != Type::number && !names_.has_numbers(field)) in_.expected("a word");
        const bool negative = in_.accept("-");
        const Number number = in_.take_number() * (negative ? -1 : 1);
        return type == Type::number ? number : names_.find(sheet_.store(String::of(number).view()));
    }

    constexpr void date() {
        const Token first = in_.peek();
        const Range fields = sheet_.date_fields;
        if (fields.empty() || in_.at_end())
            return in_.expected("'none', or fields and values such as 'x = 4'", "none");
        if (month_of(first) != 0 && in_.peek(1).kind == Token::end) {
            sheet_.terms.push({fields.begin, month_of(in_.take())});
            return;
        }
        List<WrittenDate> dates;
        DateReader{in_, dates}.read_line();
        if (dates.size() != 1)
            return in_.fail(in_.since(first), "write an Answer line for each date of ",
                            in_.quote(in_.since(first)));
        sheet_.terms.push({fields.begin, dates[0].month});
        sheet_.terms.push({fields.begin + 1, dates[0].day});
        if (dates[0].year == no_year) return;
        if (fields.size() < 3)
            in_.fail(in_.since(first), in_.quote(in_.since(first)),
                     " has a year, and the dates have none");
        sheet_.terms.push({fields.begin + 2, dates[0].year});
    }

    Cursor& in_;
    Names& names_;
    Sheet& sheet_;
};

}  // namespace cheryl::detail::file
