// Dates: "May 15", "15th Aug. 2002", "May 15 16 19".
#pragma once

#include <cheryl/english/expect.hpp>

namespace cheryl::detail::english {

constexpr bool is_day(const Cursor& in, const Token& token) {
    if (token.digits == 0 || token.digits > 2) return false;
    return token.is(Token::number) ||
           word::ordinal_endings.has(
               key_of(in.text({token.source.begin + token.digits, token.source.end})));
}

constexpr bool is_year(const Token& token) { return token.is(Token::number) && token.digits == 4; }

constexpr int take_month(Cursor& in) {
    if (is_day(in, in.peek())) in.take();  // blame the word after it
    const Token& token = in.peek();
    const int month = month_in(token);
    if (month == 0 && token.is(Token::word)) {
        Suggestion suggestion{in.text(token.source)};
        for (const char* name : english_months) suggestion.offer(name);
        in.fail(token.source, "{this} is not a month{}", suggestion.hint());
    }
    if (month == 0) expected(in, "a month");
    in.take();
    in.accept(word::dot);
    return month;
}

/// A year belongs to all the dates from `first` on.
constexpr void take_year(Cursor& in, Index first) {
    if (is_year(in.peek(1))) in.accept(word::comma);
    const Number year = is_year(in.peek()) ? in.take().value : recipe::no_year;
    for (Index i = first; i < in.syntax.dates.size() && in.ok(); ++i) {
        WrittenDate& date = in.syntax.dates[i];
        date.year = year;
        if (!date.exists()) in.fail(date.source, "{} is not a date", date.text());
    }
}

/// Reads to the end of the line, into `Syntax::dates`.
constexpr void dates(Cursor& in) {
    List<WrittenDate>& all = in.syntax.dates;
    int month = 0;  // that a bare day belongs to, as in "May 15, 16"
    while (!in.at_end()) {
        const Index first = all.size();
        Index begin = in.here();
        if (is_day(in, in.peek()) && month_in(in.peek(1)) != 0) {  // "15 May"
            const Number day = in.take().value;
            all.push({take_month(in), day, recipe::no_year, in.since(begin)});
            month = 0;
        } else {  // "May 15 16", or more days of the month before
            if (month == 0 || !is_day(in, in.peek())) month = take_month(in);
            do {
                if (!is_day(in, in.peek())) expected(in, "a day");
                all.push({month, in.take().value, recipe::no_year, in.since(begin)});
                begin = in.here();
            } while (is_day(in, in.peek()));
        }
        take_year(in, first);
        in.accept(word::comma);
    }
}

}  // namespace cheryl::detail::english
