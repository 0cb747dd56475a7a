// expect: the table is empty
#include "common.hpp"

#ifdef CONTROL
constexpr std::array<Date, 1> table{dates[0]};
#else
constexpr std::array<Date, 0> table{};
#endif

constexpr auto p = cheryl::puzzle(table, albert.says(albert.knows()));
constexpr Date answer = cheryl::answer<p>;
static_assert(answer == cheryl::answer<p>);
