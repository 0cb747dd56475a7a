// Lesson 6: Sizing in two passes.
#include <cheryl/birthday.hpp>

#include <array>
#include <cstddef>
#include <vector>

using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// Fine at compile time, so long as the vector is gone when the evaluation ends.
constexpr std::vector<Date> after_albert(const Dates& table) {
    std::vector<Date> left;
    for (const Date date : cheryl::birthday::neither_knows(table)) left.push_back(date);
    return left;
}

template <const Dates& Table>
constexpr std::size_t count = after_albert(Table).size();

// TODO: return a std::array that holds just those dates.
template <const Dates& Table>
constexpr auto exactly() {
    return after_albert(Table);
}

// ---- The checks. Leave them as they are. ----
constexpr Dates hers = cheryl::birthday::dates;
constexpr Dates other{{may, 1}, {may, 2}, {june, 1}, {july, 2}};

constexpr auto five = exactly<hers>();
constexpr auto two = exactly<other>();

static_assert(sizeof five == 5 * sizeof(Date) &&
              Dates{five} == cheryl::birthday::neither_knows(hers) &&
              sizeof two == 2 * sizeof(Date) && Dates{two} == Dates{{may, 1}, {may, 2}});
