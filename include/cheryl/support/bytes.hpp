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

/// The compiler can turn a `T` into bytes and back.
///
/// GCC stops taking a lambda for trivial once anything has asked whether it can be assigned, as a
/// std::vector does. So this asks the compiler itself, and not a trait that remembers, and each
/// cast is instantiated on the spot.
template <class T>
concept Castable = !std::is_empty_v<T> && __is_trivially_copyable(T) && requires {
    typename Known<(static_cast<void>(std::bit_cast<T>(Bytes<T>{})), true)>;
    typename Known<support::bytes_of(std::bit_cast<T>(Bytes<T>{}))>;
};

/// Its bytes are all that there is to it, and a compiler may look at them: none is padding, or part
/// of an address. The sooner this is asked, the likelier GCC is to say so.
template <class T>
inline constexpr bool has_plain_bytes = Castable<T>;

}  // namespace cheryl::detail::inline support
