// expect: June 31 is not a date
// expect on Clang 14: not_a_date, 5>
#include <cheryl/birthday.hpp>

using cheryl::Date;

constexpr auto table = [] {
    auto dates = cheryl::birthday::dates;
#ifndef CONTROL
    dates[4].day = 31;
#endif
    return dates;
}();

constexpr Date answer = cheryl::birthday::answer_for<table>;
static_assert(answer.ok());
