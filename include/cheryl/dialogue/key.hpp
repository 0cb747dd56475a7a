// What a clue's value is compared and hashed as. A plain struct is taken as its members, so it
// needs no `==`, and any that it has is not asked: no hash could be made to agree with that.
#pragma once

#include <cheryl/dialogue/reflect.hpp>
#include <cheryl/support/hash.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl::detail::dialogue {

/// Stands for a value that cannot be a clue's.
struct NoKey {};

struct KeyMaker {
    template <class T>
    constexpr auto operator()([[maybe_unused]] const T& value) const {
        if constexpr (is_hashable<T>()) {
            return value;
        } else if constexpr (std::is_array_v<T>) {
            std::array<decltype((*this)(value[0])), std::extent_v<T>> keys{};
            for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = (*this)(value[i]);
            return keys;
        } else if constexpr (TupleLike<T>) {
            return [&]<std::size_t... I>(std::index_sequence<I...>) {
                using std::get;
                return (*this)(get<I>(value)...);
            }(Positions<T>{});
        } else if constexpr (member_count<T> > 0) {
            return dialogue::with_members(value, *this);
        } else {
            return NoKey{};
        }
    }

    /// Several values are a pair of the first and the rest.
    constexpr auto operator()(const auto& first, const auto& second, const auto&... rest) const {
        return std::pair{(*this)(first), (*this)(second, rest...)};
    }
};

inline constexpr KeyMaker key_of;

template <class T>
using Key = decltype(key_of(std::declval<const T&>()));

template <class T>
concept HasKey = !std::is_void_v<T> && is_hashable<Key<T>>();

}  // namespace cheryl::detail::dialogue
