// A set of worlds is an unsigned integer or a std::bitset, in which bit `i` stands for world `i`.
#pragma once

#include <cheryl/support/list.hpp>

#include <type_traits>

namespace reference {

using namespace cheryl::detail::support;

template <class Set>
constexpr bool has(const Set& set, Index world) {
    if constexpr (std::is_integral_v<Set>) {
        return (set >> world & 1U) != 0;
    } else {
        return set[world];
    }
}

/// Those of the first so many worlds that pass a test.
template <class Set>
constexpr Set set_of(Index size, const auto& test) {
    Set set = 0;
    for (Index w = 0; w < size; ++w)
        if (test(w)) set |= Set{1} << w;
    return set;
}

/// For each world, those that have the same item.
template <class Set>
constexpr List<Set> classes_of(const auto& items) {
    const auto size = static_cast<Index>(items.size());
    List<Set> classes(size);
    for (Index w = 0; w < size; ++w) {
        if (has(classes[w], w)) continue;
        const Set same = set_of<Set>(size, [&](Index v) { return items[v] == items[w]; });
        for (Index v = w; v < size; ++v)
            if (has(same, v)) classes[v] = same;
    }
    return classes;
}

}  // namespace reference
