// expect: a crowd or a search has no lying, secrets, change or belief
#include <cheryl/crowd.hpp>

#include "common.hpp"

enum class Face { clean, muddy };

constexpr cheryl::Crowd<Face, 2, 3> children{"a child"};
constexpr auto child = children.member();

#ifdef CONTROL
constexpr auto p = cheryl::puzzle(children, child.says(!child.knows()));
#else
constexpr auto p =
    cheryl::puzzle(children, child.lies_if(children.has(Face::muddy)), child.says(!child.knows()));
#endif
static_assert(cheryl::checks_hold<p>);
