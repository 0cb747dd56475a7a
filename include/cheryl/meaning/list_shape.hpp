// The five values in the declaration of a field that is a list.
#pragma once

#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

/// What a line says of a field that is a list, in the order of `BagShape`.
struct ListShape {
    static constexpr Index place_of_high = 3;

    NodeId fewest;
    NodeId most;
    NodeId low;
    NodeId high;
    NodeId sum;
};

constexpr ListShape list_shape_of(const PlainForm& plain, const Declaration& line) {
    const NodeId* const parts = plain.parts.begin() + plain[line.node].parts.begin;
    return {parts[0], parts[1], parts[2], parts[3], parts[4]};
}

}  // namespace cheryl::detail::meaning
