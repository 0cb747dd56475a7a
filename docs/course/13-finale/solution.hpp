#pragma once

#include "../12-step-limit/solution.hpp"

namespace mine {

struct Locker {
    int floor;
    int row;
    int colour;
    constexpr bool operator==(const Locker&) const = default;
};

constexpr std::vector<Locker> find_locker(const std::vector<Locker>& lockers) {
    const auto ida = agent(&Locker::floor);
    const auto jon = agent(&Locker::row);
    const auto kim = agent(&Locker::colour);
    return hear(lockers, boost::hana::make_tuple(says(jon, no(knows(jon))),
                                                 says(kim, no(knows_that(kim, no(knows(ida))))),
                                                 says(jon, knows(jon)), says(ida, knows(ida))));
}

}  // namespace mine
