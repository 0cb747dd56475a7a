#pragma once

#include "../09-hana/solution.hpp"

#include <string_view>

namespace mine {

struct Words {
    char letters[40]{};
    std::size_t size = 0;

    constexpr Words& operator<<(std::string_view text) {
        for (const char letter : text) letters[size++] = letter;
        return *this;
    }
    constexpr Words& operator<<(std::size_t number) {
        if (number > 9) *this << number / 10;
        letters[size++] = static_cast<char>('0' + number % 10);
        return *this;
    }
};

template <Words Message>
struct Error;

template <const auto& Worlds>
inline constexpr auto only = [] {
    if constexpr (Worlds.size() == 1)
        return Worlds[0];
    else
        return Error<Words{} << Worlds.size() << " worlds remain">{};
}();

static_assert(only<survivors<dates>> == answer);

}  // namespace mine
