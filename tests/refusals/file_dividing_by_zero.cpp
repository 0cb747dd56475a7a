// expect: line 3, column 10: '6 / (n - 1)' divides by zero when n = 1
// expect on Clang 14: bad_clue, 3>
#include <cheryl/parse.hpp>

#include <string_view>

constexpr std::string_view text =
    "Let n be from 1 to 3\n"
    "Bernard is told n % 2\n"
#ifdef CONTROL
    "Bernard: I know";
#else
    "Bernard: 6 / (n - 1) = 6";
#endif

constexpr auto p = cheryl::parse<text>;
static_assert(cheryl::answer<p>.number("n") == 2);
