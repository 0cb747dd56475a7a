// expect: 2 dates remain: July 16, August 17
// expect on Clang 14: several_remain, 2>
#include <cheryl/birthday.hpp>

using cheryl::Date;

constexpr auto table = [] {
    auto dates = cheryl::birthday::dates;
#ifndef CONTROL
    dates[8] = dates[9];  // no August 15
#endif
    return dates;
}();

constexpr Date answer = cheryl::birthday::answer_for<table>;
static_assert(answer.ok());
