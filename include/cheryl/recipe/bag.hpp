// A list with no order, packed into one number, so that it can be a field. Equal lists pack alike.
//
// The members are sorted. Each is written as the step up from the last in its high bits, in unary,
// and then its low bits as they are. This is the code of Elias and Fano. A long list of small
// numbers has no low bits, and a short list of large ones has many.
#pragma once

#include <cheryl/recipe/operations.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/list.hpp>

#include <cstddef>

namespace cheryl::detail::recipe {

struct Bag {
    static constexpr Index most_members = 57;
    static constexpr Number too_large = -1;

    Number members[most_members]{};  // in rising order
    Index count = 0;

    [[nodiscard]] constexpr std::size_t size() const { return count; }
    [[nodiscard]] constexpr const Number* begin() const { return members; }
    [[nodiscard]] constexpr const Number* end() const { return members + count; }
    constexpr Number operator[](std::size_t place) const { return members[place]; }
};

// From the lowest bit up, a code has how many low bits each member has, a flag, and the members.
// If the flag is set, the first member is negative, and all have been raised to make it positive.
enum : int { bag_width_mask = 31, bag_is_raised = 32, bag_header_bits = 6 };

/// The code, or `Bag::too_large`.
constexpr Number packed(const Bag& bag) {
    if (bag.count == 0) return 0;
    constexpr Number beyond_any = Number{1} << 40;
    const Number* const members = bag.members;
    if (members[0] < -beyond_any || members[bag.count - 1] > beyond_any) return Bag::too_large;
    const Number raise = members[0] < 0 ? -2 * members[0] : 0;
    const Number top = members[bag.count - 1] + raise;
    // The fewest low bits with which the code fits.
    int width = 0;
    while (Number{bag.count} * (width + 1) + (top >> width) > Bag::most_members)
        if (++width > bag_width_mask) return Bag::too_large;

    Number code = width | (raise > 0 ? bag_is_raised : 0);
    const Number low_bits = (Number{1} << width) - 1;
    for (Index i = 0; i < bag.count; ++i) {
        const Number member = members[i] + raise;
        code |= ((member & low_bits) << 1 | 1)
                << (bag_header_bits + Number{i} * (width + 1) + (member >> width));
    }
    return code;
}

constexpr Number bag_size(Number code) {
    const Number width = code & bag_width_mask;
    Number size = 0;
    for (Number bits = code >> bag_header_bits; bits != 0; ++size)
        bits >>= trailing_zeros(bits) + 1 + width;
    return size;
}

/// The member in a place, counting from 0. The bag must have it.
constexpr Number bag_at(Number code, Number place) {
    if ((code & bag_is_raised) != 0)
        return bag_at(code - bag_is_raised, place) - 2 * bag_at(code - bag_is_raised, 0);
    const Number width = code & bag_width_mask;
    Number bits = code >> bag_header_bits;
    Number high = trailing_zeros(bits);
    // Skips a member, and adds the step up to the next: one statement, as this runs in each world.
    for (Number step = high; place > 0; --place)
        high += step = trailing_zeros(bits >>= step + 1 + width);
    return high << width | (bits >> (trailing_zeros(bits) + 1) & ((Number{1} << width) - 1));
}

constexpr Bag unpacked(Number code) {
    Bag bag;
    bag.count = static_cast<Index>(bag_size(code));
    for (Index i = 0; i < bag.count; ++i) bag.members[i] = bag_at(code, i);
    return bag;
}

/// As in a dictionary, with the shorter first.
constexpr bool bag_comes_before(Number code, Number other) {
    const Bag one = unpacked(code);
    const Bag two = unpacked(other);
    if (one.count != two.count) return one.count < two.count;
    for (Index i = 0; i < one.count; ++i)
        if (one[i] != two[i]) return one[i] < two[i];
    return false;
}

}  // namespace cheryl::detail::recipe
