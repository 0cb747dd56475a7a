#pragma once

#include "../06-concepts/solution.hpp"

namespace mine {

/// An agent is a test of whether two worlds look the same.
constexpr auto agent(auto... clues) {
    return [=]([[maybe_unused]] const auto& a, [[maybe_unused]] const auto& b) {
        return ((mine::read(clues, a) == mine::read(clues, b)) && ...);
    };
}

}  // namespace mine
