// A day of the year, and how to write it.
#pragma once

#include <cheryl/text.hpp>

namespace cheryl {

// clang-format off
enum class Month {
    january = 1, february, march, april, may, june,
    july, august, september, october, november, december
};
// clang-format on

struct Date {
    Month month;
    int day;

    /// Whether some year has this date. February 29 is ok, and June 31 is not.
    [[nodiscard]] constexpr bool ok() const {
        constexpr int longest[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        return month >= Month::january && month <= Month::december && day >= 1 &&
               day <= longest[static_cast<int>(month) - 1];
    }

    constexpr bool operator==(const Date&) const = default;
};

enum class Language { english, russian };

namespace detail {

inline constexpr const char* english_months[] = {"January",   "February", "March",    "April",
                                                 "May",       "June",     "July",     "August",
                                                 "September", "October",  "November", "December"};

/// In the genitive, as they stand in a date.
inline constexpr const char* russian_months[] = {"января",   "февраля", "марта",  "апреля",
                                                 "мая",      "июня",    "июля",   "августа",
                                                 "сентября", "октября", "ноября", "декабря"};

constexpr Text<24> month_name(Month month, const char* const (&names)[12]) {
    const int number = static_cast<int>(month);
    if (Date{month, 1}.ok()) return Text<24>{} << names[number - 1];
    return Text<24>{} << "(month " << number << ')';
}

}  // namespace detail

/// "July".
constexpr Text<24> to_text(Month month) {
    return detail::month_name(month, detail::english_months);
}

/// "July 16", or "16 июля".
constexpr Text<40> to_text(Date date, Language language = Language::english) {
    if (language == Language::english) return Text<40>{} << to_text(date.month) << ' ' << date.day;
    return Text<40>{} << date.day << ' ' << detail::month_name(date.month, detail::russian_months);
}

}  // namespace cheryl
