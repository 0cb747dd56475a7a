// My solver.
#pragma once

#include <vector>

namespace mine {

struct Date {
    int month;
    int day;
    bool operator==(const Date&) const = default;
};
using Dates = std::vector<Date>;

// TODO(solve): return the dates that survive all three lines, in the order of the table.
inline Dates solve(const Dates& table) { return table; }

}  // namespace mine
