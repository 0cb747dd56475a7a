// The values that a clue may have, and a hash for them. std::hash is not constexpr.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

namespace cheryl::detail::inline support {

template <class T>
concept WholeNumber = std::is_integral_v<T> || std::is_enum_v<T>;

/// A class that can be seen as text. That leaves out `const char*`, whose `==` compares addresses.
template <class T>
concept StringLike = std::is_class_v<T> && std::is_convertible_v<const T&, std::string_view>;

/// A pair, a tuple or an array.
template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };

/// 0, 1, 2, ... for the parts of a `T`, as a pack to expand.
template <TupleLike T>
using Positions = std::make_index_sequence<std::tuple_size_v<T>>;

/// A whole number, a string, or a tuple of things that are hashable. It is a function because a
/// concept cannot name itself.
template <class T>
constexpr bool is_hashable() {
    if constexpr (TupleLike<T>) {
        return []<std::size_t... I>(std::index_sequence<I...>) {
            return (is_hashable<std::remove_cvref_t<std::tuple_element_t<I, T>>>() && ...);
        }(Positions<T>{});
    } else {
        return WholeNumber<T> || StringLike<T>;
    }
}

// A value is hashed a part at a time, and `seed` is the hash of the parts so far. The high bits of
// the result are the good ones.

/// Rotates the seed, mixes in the number, and multiplies by 2^64 over the golden ratio.
///
/// If no part follows, it then shifts and multiplies twice more. Without that, the multiples of
/// some number would all fall together, and a table of them would take quadratic time.
///
/// The commas make it one statement: this runs for each world, and Clang counts statements.
template <bool IsLast = true, WholeNumber T>
constexpr std::uint64_t hash(T number, std::uint64_t seed = 0) {
    return seed = ((seed << 27 | seed >> 37) ^ static_cast<std::uint64_t>(number)) *
                  0x9E3779B97F4A7C15,
           IsLast ? (seed = (seed ^ seed >> 32) * 0xD6E8FEB86659FD93,
                     (seed ^ seed >> 29) * 0xBF58476D1CE4E5B9)
                  : seed;
}

/// The parts are the bytes, and then a 0 to mark their end.
template <bool IsLast = true>
constexpr std::uint64_t hash(std::string_view text, std::uint64_t seed = 0) {
    for (const char *at = text.data(), *const end = at + text.size(); at != end; ++at)
        seed = hash<false>(*at, seed);
    return hash<IsLast>(0, seed);
}

/// A base class for a value that carries a number to be hashed by. Its own `==` tells apart two
/// values that have the same number.
struct Digest {
    std::int64_t number;
};

constexpr std::uint64_t hash(const Digest& value) { return hash(value.number); }

/// Declared ahead of `hash_parts`, since a part may be a tuple too.
template <bool IsLast = true, TupleLike T>
constexpr std::uint64_t hash(const T& parts, std::uint64_t seed = 0);

template <bool IsLast, class T, std::size_t... I>
constexpr std::uint64_t hash_parts([[maybe_unused]] const T& parts, std::uint64_t seed,
                                   std::index_sequence<I...> /*positions*/) {
    using std::get;
    ((seed = support::hash<(IsLast && I + 1 == sizeof...(I))>(get<I>(parts), seed)), ...);
    return seed;
}

template <bool IsLast, TupleLike T>
constexpr std::uint64_t hash(const T& parts, std::uint64_t seed) {
    return support::hash_parts<IsLast>(parts, seed, Positions<T>{});
}

}  // namespace cheryl::detail::inline support
