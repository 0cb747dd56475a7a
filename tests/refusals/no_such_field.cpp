// expect: the file has no field 'rnak'; it has suit and rank
// expect on Clang 14: no field of that name
#include <cheryl/parse.hpp>

#include "common.hpp"

constexpr std::string_view source = "Table: suit, rank\n  hearts, 4";
constexpr auto p = cheryl::parse<source>;

#ifdef CONTROL
static_assert(cheryl::number<p, "rank"> == 4);
#else
static_assert(cheryl::number<p, "rnak"> == 4);
#endif
