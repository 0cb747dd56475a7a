#pragma once

#include "../09-hana/solution.hpp"

#include <string_view>

namespace mine {

constexpr void add_number(std::vector<char>& letters, std::size_t number) {
    if (number > 9) add_number(letters, number / 10);
    letters.push_back(static_cast<char>('0' + number % 10));
}

constexpr std::vector<char> how_many(std::size_t count) {
    std::vector<char> letters;
    add_number(letters, count);
    for (const char letter : std::string_view{" worlds remain"}) letters.push_back(letter);
    return letters;
}

/// Clang prints it as text only if the text fills it, up to one last '\0'.
template <std::size_t Size>
struct Words {
    char letters[Size + 1]{};

    constexpr explicit Words(const std::vector<char>& text) {
        for (std::size_t i = 0; i < Size; ++i) letters[i] = text[i];
        letters[Size] = '\0';
    }
};

template <auto Message>
struct Error;

template <const auto& Worlds>
inline constexpr auto only = [] {
    if constexpr (Worlds.size() == 1) {
        return Worlds[0];
    } else {
        constexpr std::size_t size = how_many(Worlds.size()).size();
        constexpr Words<size> message{how_many(Worlds.size())};
        return Error<message>{};
    }
}();

static_assert(only<survivors<dates>> == answer);

}  // namespace mine
