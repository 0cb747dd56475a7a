// expect: line 3, column 11: 'Anyone knows n' is read as
// expect on Clang 14: bad_file, 3>
#include <cheryl/strict.hpp>

#include <string_view>

constexpr std::string_view text =
    "Let n be from 1 to 3\n"
    "Bernard is told n % 2\n"
#ifdef CONTROL
    "Narrator: Someone knows n";
#else
    "Narrator: Anyone knows n";
#endif

constexpr auto p = cheryl::parse<text>;
static_assert(cheryl::prove<p>);
static_assert(cheryl::prove_strictly<p>);
