// ---- Lesson 4 ----

#include <type_traits>

namespace mine {

// TODO(traced): return the table. At run time only, also add it to the end of trace.
inline std::vector<Dates> trace;

constexpr Dates traced(const Dates& table) { return table; }

}  // namespace mine
