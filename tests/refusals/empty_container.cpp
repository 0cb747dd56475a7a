// expect: a container of agents is empty
#include "common.hpp"

#ifdef CONTROL
constexpr std::array group{ann};
#else
constexpr std::array<decltype(cheryl::agent("", &Roll::red)), 0> group{};
#endif
constexpr auto p = cheryl::puzzle(rolls, ann.says(cheryl::common_knowledge(high, group)));
static_assert(cheryl::prove<p>);
