// expect: the answer is July 16, not August 17, which falls at step 3 (Albert)
// expect on Clang 14: the answer is another
#include "common.hpp"

constexpr auto p = cheryl::puzzle(dates, first, second, albert.says(albert.knows()));

#ifdef CONTROL
static_assert(cheryl::expect<p, Date{cheryl::Month::july, 16}>);
#else
static_assert(cheryl::expect<p, Date{cheryl::Month::august, 17}>);
#endif
