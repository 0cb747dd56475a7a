// Whether a number is prime.
#pragma once

#include <cheryl/support/builtins.hpp>

#include <cstdint>

namespace cheryl::detail::inline support {

/// Miller-Rabin, with the first twelve primes as bases, which is exact for 64 bits. Its work
/// varies a thousandfold, so it adds to `cost` the number of plain operations that take as long.
/// The compiler may run it for each world, so it is one function, with terse loops.
constexpr bool is_prime(std::int64_t number, std::uint64_t& cost) {
    constexpr std::uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2) return false;
    const auto n = static_cast<std::uint64_t>(number);
    // Trial division settles small numbers, and most others.
    for (const std::uint64_t base : bases) {
        if (base * base > n) return true;
        ++cost;
        if (n % base == 0) return false;
    }
    const auto times = [n, &cost](std::uint64_t a, std::uint64_t b) {
        cost += n <= UINT32_MAX ? 2 : 4;
        return multiply_modulo(a, b, n);
    };
    // n - 1 is `odd` times a power of two. If n is prime, then any base to the power `odd` is 1
    // modulo n, or comes to n - 1 as it is squared.
    std::uint64_t odd = n - 1;
    while (odd % 2 == 0) odd /= 2;
    for (std::uint64_t base : bases) {
        if (base == 11 && n < 3'215'031'751) break;  // four bases are enough below this
        std::uint64_t power = 1;                     // becomes `base` to the power `odd`
        for (std::uint64_t bits = odd; bits != 0; bits /= 2, base = times(base, base))
            if (bits % 2 != 0) power = times(power, base);
        if (power == 1) continue;
        for (std::uint64_t exponent = odd * 2; exponent < n - 1 && power != n - 1; exponent *= 2)
            power = times(power, power);
        if (power != n - 1) return false;
    }
    return true;
}

}  // namespace cheryl::detail::inline support
