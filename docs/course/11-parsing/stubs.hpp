// ---- Lesson 11 ----

#include <stdexcept>
#include <string_view>

namespace mine {

// TODO(parse): read dates such as "5/15  5/16". Refuse other text with expected_a_date, and a date
// that does not exist with no_such_date.
constexpr Dates parse(std::string_view text) { return {}; }

}  // namespace mine
