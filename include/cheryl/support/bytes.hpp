// The bytes of a value, which is the only way to see what a lambda has captured.
#pragma once

#include <cheryl/support/known.hpp>

#include <bit>
#include <type_traits>

namespace cheryl::detail::inline support {

template <class T>
struct Bytes {
    unsigned char at[sizeof(T)];
};

template <class T>
constexpr Bytes<T> bytes_of(const T& value) {
    return std::bit_cast<Bytes<T>>(value);
}

template <class T>
concept Castable = !std::is_empty_v<T> && std::is_trivially_copyable_v<T> &&
                   requires { typename Known<support::bytes_of(std::bit_cast<T>(Bytes<T>{}))>; };

/// Its bytes are all that there is to it, and a compiler may look at them: none is padding, or part
/// of an address. Ask early: GCC no longer thinks a lambda trivial once anything has asked whether
/// it can be assigned, as a std::vector does.
template <class T>
inline constexpr bool has_plain_bytes = Castable<T>;

}  // namespace cheryl::detail::inline support
