// Lesson 8: Undefined behaviour, and debugging at compile time.
#include <cheryl/birthday.hpp>

using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// Declared and never defined, so that `Show<value> x;` is an error that prints the value.
template <auto Value>
struct Show;

// How many dates would tell Bernard the answer at once?
constexpr int giveaways(const Dates& dates) {
    int with_day[31]{};
    for (const Date date : dates) ++with_day[date.day];

    int count = 0;
    for (const Date date : dates) count += with_day[date.day];
    return count;
}

// ---- The checks. Leave them as they are. ----
static_assert(giveaways({{may, 31}, {may, 1}, {june, 1}}) == 1 &&
              giveaways(cheryl::birthday::dates) == 2);
