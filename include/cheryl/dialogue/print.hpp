// Users' worlds and clues, as text.
#pragma once

#include <cheryl/dialogue/fields.hpp>
#include <cheryl/dialogue/reflect.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/support/string.hpp>

#include <boost/hana/concept/struct.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

/// A user's printer is a function `to_text`, declared beside the type.
template <class T>
concept HasPrinter = requires(const T& value) { std::string_view{to_text(value)}; };

/// A `std::optional`, told without its header.
template <class T>
concept Optional = requires(T value) {
    value.has_value();
    *value;
    value.reset();
};

template <class T>
concept Printable =
    HasPrinter<T> || Optional<T> || HasFields<T> || TupleLike<T> || is_hashable<T>();

/// A `char[N]`, or a `std::array` of them.
template <class T>
concept Letters = (std::is_array_v<T> || TupleLike<T>) && requires(const T& letters) {
    requires std::is_same_v<decltype(letters[0]), const char&>;
};

/// Text as one item of a list.
constexpr void print_item(String& out, std::string_view text) {
    if (text.empty())
        out << "\"\"";
    else if (runs_on(text))
        out << '(' << text << ')';
    else
        out << text;
}

/// A byte that does not show is written as C++ would have it: `\x07`. It `is_alone` if it is a
/// whole value, and no part of a text.
constexpr void print_byte(String& out, char letter, bool is_alone) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte == 0x7F || (is_alone && byte > 0x7F))
        out << "\\x" << digits[byte / 16] << digits[byte % 16];
    else if (is_alone && std::string_view{" ,()"}.find(letter) != std::string_view::npos)
        out << '\'' << letter << '\'';
    else
        out << letter;
}

/// All but the NULs at the end.
constexpr void print_letters(String& out, const char* letters, std::size_t size) {
    while (size > 0 && letters[size - 1] == '\0') --size;
    String text;
    for (std::size_t i = 0; i < size; ++i) print_byte(text, letters[i], false);
    print_item(out, text.view());
}

/// Returns whether all of the value is shown. What cannot be is a `?`.
template <class T>
constexpr bool print(String& out, const T& value) {
    bool is_whole = true;
    [[maybe_unused]] Index written = 0;
    [[maybe_unused]] const auto print_part = [&](std::string_view name, const auto& part) {
        out << (written++ > 0 ? ", " : "");
        if (hana::Struct<T>::value) out << name << " = ";
        is_whole = dialogue::print(out, part) && is_whole;
    };
    if constexpr (HasPrinter<T>) {
        const auto text = to_text(value);
        print_item(out, std::string_view{text});
    } else if constexpr (Optional<T>) {
        if (value.has_value()) return dialogue::print(out, *value);
        out << "nullopt";
    } else if constexpr (HasFields<T>) {
        out << (hana::Struct<T>::value ? '{' : '(');
        dialogue::each_field(value, print_part);
        out << (hana::Struct<T>::value ? '}' : ')');
    } else if constexpr (Letters<T>) {
        print_letters(out, &value[0], sizeof value);
    } else if constexpr (TupleLike<T>) {
        out << '(';
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            using std::get;
            (print_part("", get<I>(value)), ...);
        }(Positions<T>{});
        out << ')';
    } else if constexpr (std::is_array_v<T>) {
        out << '(';
        for (const auto& item : value) print_part("", item);
        out << ')';
    } else if constexpr (std::is_same_v<T, bool>) {
        out << (value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        print_byte(out, value, true);
    } else if constexpr (std::is_enum_v<T>) {
        const std::string_view name = dialogue::enum_name(value);
        if (name.empty())
            out << +static_cast<std::underlying_type_t<T>>(value);  // `+` makes a char a number
        else
            out << name;
    } else if constexpr (std::is_same_v<T, const char*>) {
        print_item(out, value != nullptr ? value : "nullptr");
    } else if constexpr (std::is_integral_v<T>) {
        out << value;
    } else if constexpr (StringLike<T>) {
        print_item(out, std::string_view{value});
    } else {
        out << '?';
        is_whole = false;
    }
    return is_whole;
}

/// A world, or a part of one. If not all of it shows, its place in the table tells it from others.
constexpr String text_at(const auto& value, Index place) {
    String text;
    if (!dialogue::print(text, value) && place != absent) text << " #" << place + 1;
    return text;
}

}  // namespace cheryl::detail::dialogue
