// A date, with or without its year.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/recipe/operations.hpp>
#include <cheryl/support/string.hpp>

namespace cheryl::detail::recipe {

inline constexpr Number no_year = -1;

/// A date as a file or a pasted table has it. Unlike a `Date`, it may have a year, and any numbers.
struct WrittenDate {
    int month = 0;
    Number day = 0;
    Number year = no_year;
    Range source{};  // where it is in the text

    [[nodiscard]] constexpr bool exists() const {
        const bool leap =
            year == no_year || (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
        return day <= 31 && Date{static_cast<Month>(month), static_cast<int>(day)}.ok() &&
               (leap || month != 2 || day != 29);
    }

    /// "July 16", or "14 May 2002".
    [[nodiscard]] constexpr String text() const {
        const auto name = to_text(static_cast<Month>(month));
        if (year == no_year) return String::of(std::string_view{name}, ' ', day);
        return String::of(day, ' ', std::string_view{name}, ' ', year);
    }
};

}  // namespace cheryl::detail::recipe
