// Start from nothing, or from your own solver: #include "12-step-limit.hpp"
#pragma once

#include <vector>

namespace mine {

// TODO(find_locker): give the lockers that survive the dialogue, in order.
struct Locker {
    int floor;
    int row;
    int colour;
    constexpr bool operator==(const Locker&) const = default;
};

constexpr std::vector<Locker> find_locker(const std::vector<Locker>& lockers) { return lockers; }

}  // namespace mine
