// Lesson 12: Showing zero cost.
#include <cheryl/birthday.hpp>

#include <array>
#include <vector>

using cheryl::Date;
using enum cheryl::Month;

// TODO: the program builds this on the heap, before main.
const std::vector table{Date{january, 15}, Date{january, 4}, Date{july, 13},  Date{july, 24},
                        Date{july, 30},    Date{march, 13},  Date{march, 24}, Date{may, 11},
                        Date{may, 17},     Date{may, 30}};

// TODO: and then it solves the puzzle.
const Date birthday = cheryl::birthday::solve(table)[0];

int party_day() { return birthday.day; }

// ---- The checks. Leave them as they are. ----
#ifndef PEEK
static_assert(birthday == Date{july, 30} && birthday == cheryl::birthday::solve(table)[0]);
#endif
