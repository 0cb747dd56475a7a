// expect: return a std::string_view
// expect on Clang 14: a clue cannot be read
#include <string>

#include "common.hpp"

#ifdef CONTROL
constexpr auto said = cheryl::agent("Ben", [](Roll roll) {
                          return std::string_view{roll.red > 1 ? "two" : "one"};
                      }).says(high);
#else
constexpr auto said =
    cheryl::agent("Ben", [](Roll roll) { return std::to_string(roll.red); }).says(high);
#endif
constexpr auto p = cheryl::puzzle(rolls, said);
static_assert(cheryl::answer<p> == Roll{2, 3});
