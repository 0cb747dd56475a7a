// How much work one section of an explanation may spend on what it could do without.
#pragma once

#include <cstdint>
#include <type_traits>

namespace cheryl::detail::argument {

/// The unit is one look at one world. A compiler allows a constant about a million steps, so there
/// the explanation of a large table says less.
class Budget {
public:
    [[nodiscard]] constexpr bool has(std::uint64_t work) const { return work <= left_; }

    /// Takes so much, if there is so much left.
    constexpr bool try_spend(std::uint64_t work) {
        if (!has(work)) return false;
        left_ -= work;
        return true;
    }

    /// Takes what has been spent already.
    constexpr void charge(std::uint64_t work) { left_ -= work < left_ ? work : left_; }

private:
    std::uint64_t left_ = std::is_constant_evaluated() ? 100'000 : 2'000'000'000;
};

}  // namespace cheryl::detail::argument
