// Lesson 2: const, constexpr, consteval and constinit.
#include <cheryl/date.hpp>

#include <array>

using cheryl::Date;
using enum cheryl::Month;

constexpr int count_day(const auto& table, int day) {
    int count = 0;
    for (const Date date : table)
        if (date.day == day) ++count;
    return count;
}

// TODO: the compiler must be able to read this table.
const std::array table{Date{may, 15}, Date{may, 19}, Date{july, 16}, Date{august, 15}};

// TODO: this must never run at run time.
constexpr int strikes_out(int day) { return count_day(table, day); }

// TODO: the compiler must give this its first value, and the program must be able to change it.
constexpr int dates_left = static_cast<int>(table.size());

// ---- The checks. Leave them as they are. ----
static_assert(strikes_out(15) == 2 && strikes_out(19) == 1);

void rule_out_15() { dates_left -= strikes_out(15); }
