// expect: line 1, column 1: this is too large for the compiler
// expect: 'cheryl-puzzle header'
// expect on Clang 14: bad_file, 1>
#include <cheryl/parse.hpp>

#include <string_view>

#ifdef CONTROL
constexpr std::string_view text = "Let n be from 1 to 20\nAnswer: any";
#else
constexpr std::string_view text = "Let n be from 1 to 2000000\nAnswer: any";
#endif
static_assert(cheryl::prove<cheryl::parse<text>>);
