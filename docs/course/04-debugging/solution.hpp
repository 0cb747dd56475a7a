#pragma once

#include "../03-allocation/solution.hpp"

#include <type_traits>

namespace mine {

inline std::vector<Dates> trace;

constexpr Dates traced(const Dates& table) {
    if (!std::is_constant_evaluated()) trace.push_back(table);
    return table;
}

}  // namespace mine
