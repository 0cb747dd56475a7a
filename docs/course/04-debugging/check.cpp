#include "../marker.hpp"

namespace marker {

#if STEPS >= 1  // traced
// Needed: it must be constexpr, and must not touch the trace in the compiler
constexpr Report passes_through(const Table& table) {
    const auto dates = as<mine::Date>(table);
    return compare("traced must return its table unchanged", dates, mine::traced(dates), dates);
}
const Check returns{1, in_both<mine::Date, passes_through>};
#endif

#if STEPS >= 2  // traced
// Needed: trace must be a global std::vector<Dates>
Report records(const Table& table) {
    if (table.empty()) return {};
    const auto first = as<mine::Date>(table);
    const auto second = as<mine::Date>(after(1, table));
    const std::vector<std::vector<mine::Date>> calls{first, second, first};
    mine::trace.clear();
    for (const auto& dates : calls) static_cast<void>(mine::traced(dates));
    return compare("at run time, traced must add each table to the trace: ask right in a plain if",
                   calls, mine::trace, "three calls, with ", calls);
}
const Check traces{2, in_a_program<mine::Date, records>};
#endif

}  // namespace marker
