// What GCC and Clang do better than standard C++ can, each with a standard fallback. Defining
// CHERYL_NO_BUILTINS picks the fallbacks, which is how they are tested.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cheryl::detail::inline support {

/// For what only GCC's evaluation of constants needs. Clang defines __GNUC__ too.
#if defined(__GNUC__) && !defined(__clang__)
inline constexpr bool is_gcc = true;
#else
inline constexpr bool is_gcc = false;
#endif

template <class T>
constexpr void copy_items(const T* from, std::size_t count, T* to) {
    for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
}

/// Clang copies an array in a constant expression at a tenth of the cost of a loop, and in one
/// step.
#if defined(__clang__) && !defined(CHERYL_NO_BUILTINS)
inline constexpr bool copies_quickly = true;
template <class T>
    requires(__is_trivially_copyable(T))
constexpr void copy_items(const T* from, std::size_t count, T* to) {
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): an item may be a pointer
    if (count > 0) __builtin_memcpy(to, from, count * sizeof(T));
}
#else
inline constexpr bool copies_quickly = false;
#endif

#if defined(__GNUC__) && !defined(CHERYL_NO_BUILTINS)

// Each says whether the result does not fit. If it does fit, it goes in `out`.
constexpr bool add_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    return __builtin_add_overflow(a, b, &out);
}
constexpr bool subtract_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    return __builtin_sub_overflow(a, b, &out);
}
constexpr bool multiply_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    return __builtin_mul_overflow(a, b, &out);
}
/// Of a number that is not 0. `std::countr_zero` costs a compiler several calls.
constexpr std::int64_t trailing_zeros(std::int64_t bits) {
    return __builtin_ctzll(static_cast<std::uint64_t>(bits));
}
/// `std::addressof`, without <memory>.
template <class T>
constexpr const T* address_of(const T& object) {
    return __builtin_addressof(object);
}
inline void prefetch(const void* address) { __builtin_prefetch(address); }

/// As a default argument, this is the line of the call.
constexpr int callers_line(int line = __builtin_LINE()) { return line; }

/// Text that ends with the compiler's spelling of a value, and some brackets.
template <auto Value>
constexpr const char* spelling_of() {
    return __PRETTY_FUNCTION__;
}
/// The same for a type.
template <class T>
constexpr const char* spelling_of_type() {
    return __PRETTY_FUNCTION__;
}

#else

constexpr bool add_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) return true;
    out = a + b;
    return false;
}
constexpr bool subtract_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    if (b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b) return true;
    out = a - b;
    return false;
}
constexpr bool multiply_overflows(std::int64_t a, std::int64_t b, std::int64_t& out) {
    if (a > 0 && (b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a)) return true;
    if (a < 0 && (b > 0 ? a < INT64_MIN / b : b < INT64_MAX / a)) return true;
    out = a * b;
    return false;
}
constexpr std::int64_t trailing_zeros(std::int64_t bits) {
    std::int64_t zeros = 0;
    for (; bits % 2 == 0; bits /= 2) ++zeros;
    return zeros;
}
template <class T>
constexpr const T* address_of(const T& object) {
    return &object;
}
inline void prefetch(const void* /*address*/) {}
constexpr int callers_line() { return 0; }

template <auto Value>
constexpr const char* spelling_of() {
    return "";
}
template <class T>
constexpr const char* spelling_of_type() {
    return "";
}

#endif

/// `a * b % n`, for `a` and `b` below `n`, and `n` below 2^63.
constexpr std::uint64_t multiply_modulo(std::uint64_t a, std::uint64_t b, std::uint64_t n) {
    if (n <= UINT32_MAX) return a * b % n;
#if defined(__SIZEOF_INT128__) && !defined(CHERYL_NO_BUILTINS) && !defined(__wasm__)
    return static_cast<std::uint64_t>(__uint128_t{a} * b % n);
#else
    // Doubles `a` for each bit of `b`, and adds it where the bit is set. It is terse because the
    // compiler may run it for each world.
    std::uint64_t product = 0;
    for (; b != 0; b /= 2, a = a * 2 % n) product = (product + b % 2 * a) % n;
    return product;
#endif
}

}  // namespace cheryl::detail::inline support
