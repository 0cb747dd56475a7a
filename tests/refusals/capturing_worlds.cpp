// expect: must capture nothing
#include "common.hpp"

constexpr auto table([[maybe_unused]] int red) {
#ifdef CONTROL
    return cheryl::worlds<Roll>([](auto add) { add(Roll{2, 3}); });
#else
    return cheryl::worlds<Roll>([red](auto add) { add(Roll{red, 3}); });
#endif
}

constexpr auto p = cheryl::puzzle(table(2), ann.says(ann.knows()));
static_assert(cheryl::answer<p> == Roll{2, 3});
