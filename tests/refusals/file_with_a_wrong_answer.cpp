// expect: line 4, column 9: the answer is not 'n = 3'; 1 world remains: 2
// expect on Clang 14: wrong_answer, 4>
#include <cheryl/parse.hpp>

#include <string_view>

constexpr std::string_view text =
    "Let n be from 1 to 3\n"
    "Bernard is told n % 2\n"
#ifdef CONTROL
    "Bernard: I know";
#else
    "Bernard: I know\nAnswer: n = 3";
#endif

constexpr auto p = cheryl::parse<text>;
static_assert(cheryl::answer<p>.number("n") == 2);
