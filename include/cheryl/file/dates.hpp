// Dates in a puzzle file: "May 15", "15th Aug. 2002", "May 15 16 19".
#pragma once

#include <cheryl/file/names.hpp>
#include <cheryl/recipe/calendar.hpp>

namespace cheryl::detail::file {

class DateReader {
public:
    constexpr DateReader(Cursor& in, List<WrittenDate>& dates) : in_{in}, dates_{dates} {}

    /// Reads to the end of the line.
    constexpr void read_line() {
        int month = 0;  // that a bare day belongs to, as in "May 15, 16"
        while (!in_.at_end()) {
            const Token first = in_.peek();
            const Index begin = dates_.size();
            if (is_day(first) && month_of(in_.peek(1)) != 0) {
                const Number day = in_.take().value;
                dates_.push({take_month(), day, no_year, in_.since(first)});
                month = 0;
            } else {
                if (month == 0 || !is_day(first)) month = take_month();
                do {
                    const Token day = in_.peek();
                    if (!is_day(day)) in_.expected("a day");
                    in_.take();
                    dates_.push({month, day.value, no_year,
                                 in_.since(dates_.size() == begin ? first : day)});
                } while (is_day(in_.peek()));
            }
            finish(begin);
        }
    }

private:
    [[nodiscard]] constexpr bool is_day(const Token& token) const {
        if (token.digits == 0 || token.digits > 2) return false;
        if (token.kind == Token::number) return true;
        const String suffix =
            folded(in_.text({token.source.begin + token.digits, token.source.end}));
        return suffix.view() == "st" || suffix.view() == "nd" || suffix.view() == "rd" ||
               suffix.view() == "th";
    }

    static constexpr bool is_year(const Token& token) {
        return token.kind == Token::number && token.digits == 4;
    }

    constexpr int take_month() {
        if (is_day(in_.peek())) in_.take();  // blame the word after it
        const Token token = in_.peek();
        const int month = month_of(token);
        if (month == 0 && token.kind == Token::word)
            in_.fail(token.source, in_.quote(token.source), " is not a month",
                     month_hint(in_.text(token.source)));
        if (month == 0) in_.expected("a month");
        in_.take();
        in_.accept(".");
        return month;
    }

    /// A year belongs to all the days just read.
    constexpr void finish(Index begin) {
        if (in_.peek().is(",") && is_year(in_.peek(1))) in_.take();
        const Number year = is_year(in_.peek()) ? in_.take().value : no_year;
        for (Index i = begin; i < dates_.size() && in_.ok(); ++i) {
            dates_[i].year = year;
            if (!dates_[i].exists()) in_.fail(dates_[i].source, dates_[i].text(), " is not a date");
        }
        in_.accept(",");
    }

    Cursor& in_;
    List<WrittenDate>& dates_;
};

}  // namespace cheryl::detail::file
