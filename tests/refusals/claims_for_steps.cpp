// expect: a claim is not a step
#include "common.hpp"

#ifdef CONTROL
constexpr std::array step{ann.says(high)};
#else
constexpr std::array step{high};
#endif
constexpr auto p = cheryl::puzzle(rolls, step);
static_assert(cheryl::prove<p>);
