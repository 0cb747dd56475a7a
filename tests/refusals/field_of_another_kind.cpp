// expect: 'rank' is a number; write cheryl::number
// expect on Clang 14: no field of that name
#include <cheryl/parse.hpp>

#include "common.hpp"

constexpr std::string_view source = "Table: suit, rank\n  hearts, 4";
constexpr auto p = cheryl::parse<source>;

#ifdef CONTROL
static_assert(cheryl::word<p, "suit"> == "hearts");
#else
static_assert(cheryl::word<p, "rank"> == "4");
#endif
