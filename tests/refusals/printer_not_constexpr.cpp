// expect: 2 worlds remain: world #1, world #2
// expect on Clang 14: several_remain, 2>
#include "common.hpp"

struct Die {
    int face;
    constexpr bool operator==(const Die& other) const { return face == other.face; }
};

std::string_view to_text(Die die);

#ifdef CONTROL
constexpr std::array table{Die{1}};
#else
constexpr std::array table{Die{1}, Die{2}};
#endif
constexpr auto p = cheryl::puzzle(table);
static_assert(cheryl::prove<p>);
