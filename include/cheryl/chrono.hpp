// Dates to and from std::chrono. This stands apart because <chrono> is slow to compile.
#pragma once

#include <cheryl/date.hpp>

#include <chrono>

namespace cheryl {

/// The result is `ok()` exactly when the date is.
constexpr std::chrono::month_day to_month_day(Date date) {
    // std::chrono keeps one byte, which would turn day 272 into day 16.
    const auto byte = [](int n) { return n >= 0 && n <= 255 ? static_cast<unsigned>(n) : 0U; };
    return {std::chrono::month{byte(static_cast<int>(date.month))},
            std::chrono::day{byte(date.day)}};
}

constexpr Date to_date(std::chrono::month_day date) {
    return {static_cast<Month>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

}  // namespace cheryl
