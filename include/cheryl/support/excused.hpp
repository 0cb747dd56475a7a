// What stands in for a value that was refused, once refuse.hpp has raised the error.
#pragma once

#include <cstddef>
#include <type_traits>

namespace cheryl::detail::inline support {

/// It equals anything, so an assertion about it adds no second error. It inherits from a `T` if it
/// can, so that the members are there too, and otherwise it converts to one.
template <class T, bool Inherits = std::is_class_v<T> && !std::is_final_v<T>>
struct Excused : T {};

template <class T>
struct Excused<T, false> {
    T value{};
    constexpr operator T() const { return value; }
};

/// The same for an array of numbers, whose items are excused too.
template <class Array>
struct ExcusedNumbers : Excused<Array> {
    constexpr Excused<typename Array::value_type> operator[](std::size_t /*place*/) const {
        return {};
    }
    [[nodiscard]] constexpr Excused<typename Array::value_type> back() const { return {}; }
    [[nodiscard]] constexpr Excused<std::size_t> size() const { return {}; }
};

template <class T, bool Inherits, class Other>
constexpr bool operator==(const Excused<T, Inherits>& /*refused*/, const Other& /*other*/) {
    return true;
}

template <bool Refused, class T>
constexpr auto excused_if(const T& value) {
    if constexpr (Refused) {
        return Excused<T>{value};
    } else {
        return value;
    }
}

}  // namespace cheryl::detail::inline support
