#pragma once

#include "../04-debugging/solution.hpp"

#include <stdexcept>

namespace mine {

/// It is not constexpr, so to reach it in the compiler is an error that shows its name.
inline void no_such_date() { throw std::invalid_argument{"no such date"}; }

constexpr bool exists(Date it) {
    constexpr int longest[]{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return it.month >= 1 && it.month <= 12 && it.day >= 1 && it.day <= longest[it.month - 1];
}

consteval Date date(int month, int day) {
    if (!exists({month, day})) no_such_date();
    return {month, day};
}

}  // namespace mine
