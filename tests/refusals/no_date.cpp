// expect: no date remains after Albert: I don't know, but I know that Bernard doesn't know either
// expect on Clang 14: none_remains, 1>
#include <cheryl/birthday.hpp>

using cheryl::Date;

constexpr auto table = [] {
    auto dates = cheryl::birthday::dates;
#ifndef CONTROL
    dates[5].day = 1;  // now each month holds a day that would tell Bernard
#endif
    return dates;
}();

constexpr Date answer = cheryl::birthday::answer_for<table>;
static_assert(answer.ok());
