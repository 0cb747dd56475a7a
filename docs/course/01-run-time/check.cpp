// No compiler runs this solver, so have the library stop it at an index that is out of range.
#define _GLIBCXX_ASSERTIONS 1  // NOLINT(bugprone-reserved-identifier)

#include "../marker.hpp"

namespace marker {

#if STEPS >= 1  // solve
// Needed: it takes a Dates, and returns a Dates
Report solves(const Table& table) {
    Report report = compare("solve leaves the wrong dates", as<mine::Date>(after(3, table)),
                            mine::solve(as<mine::Date>(table)), as<mine::Date>(table));
    if (report.empty()) return report;
    return report << "\n  line 1 should leave " << as<mine::Date>(after(1, table))
                  << "\n  line 2 should leave " << as<mine::Date>(after(2, table));
}
const Check solve{1, in_a_program<mine::Date, solves>};
#endif

}  // namespace marker
