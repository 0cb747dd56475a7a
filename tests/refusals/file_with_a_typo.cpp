// expect: line 3, column 1: unknown name 'Bernad'; did you mean 'Bernard'?
// expect on Clang 14: bad_file, 3>
#include <cheryl/parse.hpp>

#include <string_view>

constexpr std::string_view text =
    "Let n be from 1 to 3\n"
    "Bernard is told n % 2\n"
#ifdef CONTROL
    "Bernard: I know";
#else
    "Bernad: I know";
#endif

constexpr auto p = cheryl::parse<text>;
static_assert(cheryl::number<p, "n"> == 2);
