// Searching and sorting. <algorithm> has these, but it is slow to compile and to evaluate.
#pragma once

#include <cheryl/support/list.hpp>

namespace cheryl::detail::inline support {

/// The first place from `low` up to `high` of which `holds` is true, or `high` if there is none.
/// It bisects, so `holds` must also be true of every place after that one.
constexpr Index first_where(Index low, Index high, const auto& holds) {
    while (low < high) {
        const Index middle = low + (high - low) / 2;
        if (holds(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/// Adds an item to `size` that are in order, after any that tie with it. There must be room.
template <class T>
constexpr void insert_in_order(T* items, Index size, const T& item, const auto& before) {
    Index place = size;
    for (; place > 0 && before(item, items[place - 1]); --place) items[place] = items[place - 1];
    items[place] = item;
}

template <class T>
constexpr void insert_in_order(List<T>& list, const T& item, const auto& before) {
    const Index size = list.push(item);
    support::insert_in_order(list.data(), size, item, before);
}

/// Sorts whatever stands at the places below `size`. Both functions take two places. Things that
/// tie may end in any order.
constexpr void heapsort(Index size, const auto& before, const auto& exchange) {
    // In a heap, nothing comes before its two children, which are at 2n + 1 and 2n + 2.
    const auto sink = [&](Index parent, Index end) {
        for (Index child = 2 * parent + 1; child < end; child = 2 * parent + 1) {
            if (child + 1 < end && before(child, child + 1)) ++child;
            if (!before(parent, child)) return;
            exchange(parent, child);
            parent = child;
        }
    };
    for (Index parent = size / 2; parent > 0; --parent) sink(parent - 1, size);
    for (Index end = size; end > 1; --end) {
        exchange(0, end - 1);
        sink(0, end - 1);
    }
}

}  // namespace cheryl::detail::inline support
