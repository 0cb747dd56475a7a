// ---- Lesson 5 ----

#include <stdexcept>

namespace mine {

// TODO(exists): whether some year has this date. February 29 exists.
constexpr bool exists(Date it) { return true; }

// TODO(date): give that Date. If it does not exist, fail to compile with no_such_date in the error,
// wherever the call stands.
constexpr Date date(int month, int day) { return {month, day}; }

}  // namespace mine
