#include "../marker.hpp"

namespace marker {

#if STEPS >= 1  // find_locker
// Needed: it must be constexpr, from a vector of Locker to a vector of Locker
constexpr int ida = 0;
constexpr int jon = 1;
constexpr int kim = 2;

constexpr Report finds(const Table& table) {
    const Table first = ruling_out(table, jon, knowing(table, jon));
    const Table ida_knows = knowing(first, ida);
    const Table second =
        where(first, [&](const Row& row) { return alike(ida_knows, kim, row) > 0; });
    const Table third = knowing(second, jon);
    Report report =
        compare("find_locker leaves the wrong lockers", as<mine::Locker>(knowing(third, ida)),
                mine::find_locker(as<mine::Locker>(table)),
                "(floor, row, colour) = ", as<mine::Locker>(table));
    if (report.empty()) return report;
    return report << "\n  line 1 should leave " << as<mine::Locker>(first)
                  << "\n  line 2 should leave " << as<mine::Locker>(second)
                  << "\n  line 3 should leave " << as<mine::Locker>(third);
}

/// With the columns turned, two lockers may differ only in colour. The numbers are larger too.
Report finds_turned(const Table& table) {
    Table turned;
    for (const Row& row : table)
        turned.push_back({row.column[2], 101 * row.column[0], 1000 + row.column[1]});
    return finds(turned);
}
const Check find_locker{1, in_both<mine::Locker, finds>};
const Check other_lockers{1, in_a_program<mine::Locker, finds_turned>};
#endif

}  // namespace marker
