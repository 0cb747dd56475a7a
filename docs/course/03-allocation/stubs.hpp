// ---- Lesson 3 ----

#include <cstddef>

namespace mine {

// TODO(survivors): an array of exactly the dates that solve leaves of Table.
template <const auto& Table>
inline constexpr auto survivors = [] { return std::array<Date, 0>{}; }();

}  // namespace mine
