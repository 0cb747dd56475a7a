// ---- Lesson 2 ----

#include <array>

namespace mine {

// First make solve constexpr, above, and all that it calls.

// TODO(dates): her ten dates, each as {month, day}.
inline constexpr std::array<Date, 10> dates{};

// TODO(answer): have solve work it out from dates. Then prove July 16 with a static_assert.
inline constexpr Date answer{};

}  // namespace mine
