// Taking types apart.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace mine {

template <class T>
inline constexpr bool is_vector = false;

template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

/// The type of the items of a member that is a vector.
template <class Pointer>
struct ItemIn;

template <class T, class Owner>
struct ItemIn<std::vector<T> Owner::*> {
    using type = T;
};

template <auto... Pointer>
struct Members {};

/// How large each array must be, to keep the vectors of a value.
template <class Lists>
struct Sizes;

template <auto... Pointer>
struct Sizes<Members<Pointer...>> {
    static constexpr auto of([[maybe_unused]] const auto& value) {
        return std::array<std::size_t, sizeof...(Pointer)>{(value.*Pointer).size()...};
    }
};

}  // namespace mine
