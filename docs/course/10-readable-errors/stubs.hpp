// ---- Lesson 10 ----

#include <string_view>

namespace mine {

// TODO(only): the one world. If there are more or none, fail to compile with an error that holds
// "N worlds remain", with the number for N.
template <const auto& Worlds>
inline constexpr auto only = [] { return Worlds[0]; }();

}  // namespace mine
