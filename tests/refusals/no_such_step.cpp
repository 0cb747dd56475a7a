// expect: fewer steps
#include "common.hpp"

constexpr auto p = cheryl::puzzle(dates, first, second, albert.says(albert.knows()));

#ifdef CONTROL
static_assert(cheryl::survivors<p, 3> == std::array{Date{cheryl::Month::july, 16}});
#else
static_assert(cheryl::survivors<p, 4> == std::array{Date{cheryl::Month::july, 16}});
#endif
