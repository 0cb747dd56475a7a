// Taking types apart.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace mine {

// TODO(is_vector): add a specialisation, so that it is true of every std::vector<T>.
template <class T>
inline constexpr bool is_vector = false;

// TODO(ItemIn): add a specialisation for a pointer to a member that is a std::vector<T>. Its `type`
// is T.
template <class Pointer>
struct ItemIn {
    using type = void;
};

// TODO(Sizes): add a specialisation for Members<Pointer...>. Its `of` gives a std::array with the
// size of each of those members of the value.
template <auto... Pointer>
struct Members {};

template <class Lists>
struct Sizes {
    static constexpr auto of(const auto& value) { return std::array<std::size_t, 0>{}; }
};

}  // namespace mine
