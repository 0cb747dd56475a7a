// expect: must have operator==
#include "common.hpp"

struct Die {
    int pips;
#ifdef CONTROL
    constexpr bool operator==(const Die&) const = default;
#else

#endif
};

constexpr auto p = cheryl::puzzle(std::array{Die{1}});
constexpr auto result = cheryl::answer<p>;
constexpr const int* pips = &result.pips;
static_assert(*pips < 7);
