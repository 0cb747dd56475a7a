// expect: operator==
#include "common.hpp"

#ifdef CONTROL
struct Die {
    int face;
    constexpr bool operator==(const Die& other) const { return face == other.face; }
};
#else
struct Die {
    int face;
    bool operator==(const Die& other) const { return face == other.face; }
};
#endif
constexpr auto ben = cheryl::agent("Ben", &Die::face);
constexpr auto p = cheryl::puzzle(std::array{Die{1}}, ben.says(ben.knows()));
static_assert(cheryl::prove<p>);
