#include <cheryl/birthday.hpp>

#include <array>
#include <span>
#include <type_traits>

#include "agreement.hpp"

namespace {

namespace birthday = cheryl::birthday;
using cheryl::Date;
using cheryl::Dates;
using enum cheryl::Month;

// The three words.
static_assert(tell(birthday::dates, may) == Dates{{may, 15}, {may, 16}, {may, 19}});
static_assert(cheryl::tell(birthday::dates, 15) == Dates{{may, 15}, {august, 15}});
static_assert(know(cheryl::tell(birthday::dates, 19)) && !know(cheryl::tell(birthday::dates, 20)));
static_assert(cheryl::satisfy(birthday::dates) == birthday::dates);

// Three solvers agree on her table, and on the 24 that differ from it by one date.
constexpr Dates toggled(Date date) {
    std::array<Date, 11> table{};
    std::size_t size = 0;
    for (const Date hers : birthday::dates)
        if (hers != date) table.at(size++) = hers;
    if (size == birthday::dates.size()) table.at(size++) = date;
    return std::span{table}.first(size);
}

template <int... N>
constexpr bool neighbours_agree(std::integer_sequence<int, N...> /*neighbours*/) {
    return (three_solvers_agree(toggled({cheryl::Month{5 + N / 6}, 14 + N % 6})) && ...);
}

static_assert(three_solvers_agree(birthday::dates));
static_assert(neighbours_agree(std::make_integer_sequence<int, 24>{}));

// Tables that catch published mistakes, which hers does not.
// Dropping Albert's "I don't know" gives September 17.
static_assert(birthday::solve({{may, 14},
                               {may, 15},
                               {may, 16},
                               {june, 14},
                               {june, 15},
                               {july, 17},
                               {july, 18},
                               {august, 16},
                               {september, 17}}) == Dates{{may, 16}});
// Splitting his line in two gives May 16.
static_assert(birthday::solve({{may, 14},
                               {may, 15},
                               {may, 16},
                               {june, 14},
                               {june, 15},
                               {july, 16},
                               {july, 17},
                               {august, 17}}) == Dates{{july, 17}});
// Matching days as substrings gives August 17.
constexpr auto with_may_1 = [] {
    auto table = birthday::dates;
    table[2].day = 1;
    return table;
}();
static_assert(birthday::answer_for<with_may_1> == Date{july, 16});

// The longest table that has no mistake fits the default limits.
constexpr auto whole_year = [] {
    std::array<Date, 366> year{};
    std::size_t size = 0;
    for (int month = 1; month <= 12; ++month)
        for (Date date{cheryl::Month{month}, 1}; date.ok(); ++date.day) year.at(size++) = date;
    return year;
}();
static_assert(birthday::solve(whole_year).empty());

static_assert(!std::is_convertible_v<decltype(to_text(birthday::answer)), std::string_view>);

}  // namespace
