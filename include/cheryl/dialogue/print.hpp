// Users' worlds and clues, as text.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/dialogue/parts.hpp>
#include <cheryl/dialogue/reflect.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/support/string.hpp>

#include <boost/hana/accessors.hpp>
#include <boost/hana/concept/struct.hpp>
#include <boost/hana/first.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/second.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

/// A user's printer is a function `to_text`, declared beside the type.
template <class T>
concept HasPrinter = requires(const T& value) { std::string_view{to_text(value)}; };

template <class T>
concept HasFields = hana::Struct<T>::value || (!TupleLike<T> && member_count<T> > 0);

/// A `std::optional`, told without its header.
template <class T>
concept Optional = requires(T value) { value.has_value(), *value, value.reset(); };

template <class T>
concept Printable =
    HasPrinter<T> || Optional<T> || HasFields<T> || TupleLike<T> || is_hashable<T>();

/// A `char[N]`, or a `std::array` of them.
template <class T>
concept Letters = (std::is_array_v<T> || TupleLike<T>) && requires(const T& letters) {
    requires std::is_same_v<decltype(letters[0]), const char&>;
};

/// Calls `use(name, member)` for each member. The name may be empty.
template <HasFields T>
constexpr void each_field(const T& value, const auto& use) {
    if constexpr (hana::Struct<T>::value) {
        hana::for_each(hana::accessors<T>(), [&](const auto& field) {
            use(std::string_view{hana::first(field).c_str()}, hana::second(field)(value));
        });
    } else {
        dialogue::with_members(value, [&](const auto&... members) {
            std::size_t place = 0;
            (use(member_names<T>.names[place++], members), ...);
        });
    }
}

/// Text as one item of a list.
constexpr void print_item(String& out, std::string_view text) {
    if (text.empty()) out << "\"\"";
    runs_on(text) ? out << '(' << text << ')' : out << text;
}

/// A byte that does not show is written as C++ would have it: `\x07`.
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
    [[maybe_unused]] const auto next = [&](std::string_view name, const auto& part) {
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
        dialogue::each_field(value, next);
        out << (hana::Struct<T>::value ? '}' : ')');
    } else if constexpr (Letters<T>) {
        print_letters(out, &value[0], sizeof value);
    } else if constexpr (TupleLike<T>) {
        out << '(';
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            using std::get;
            (next("", get<I>(value)), ...);
        }(Positions<T>{});
        out << ')';
    } else if constexpr (std::is_array_v<T>) {
        out << '(';
        for (const auto& item : value) next("", item);
        out << ')';
    } else if constexpr (std::is_same_v<T, bool>) {
        out << (value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        print_byte(out, value, true);
    } else if constexpr (std::is_enum_v<T>) {
        const std::string_view name = dialogue::enum_name(value);
        name.empty() ? out << +static_cast<std::underlying_type_t<T>>(value) : out << name;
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

/// Calls `use` with one member, and returns how many there are.
template <class T>
constexpr Index with_field([[maybe_unused]] const T& value, [[maybe_unused]] Index wanted,
                           [[maybe_unused]] const auto& use) {
    Index count = 0;
    if constexpr (HasFields<T>)
        dialogue::each_field(value, [&](std::string_view /*name*/, const auto& member) {
            count++ == wanted ? use(member) : void();
        });
    return count;
}

template <class T>
constexpr std::string_view name_of_field([[maybe_unused]] const T& value,
                                         [[maybe_unused]] Index wanted) {
    std::string_view found;
    if constexpr (HasFields<T>)
        dialogue::each_field(value, [&](std::string_view name, const auto& /*member*/) {
            found = wanted-- == 0 ? name : found;
        });
    return found;
}

template <class T>
constexpr bool has_names() {
    bool named = true;
    if constexpr (HasFields<T> && !hana::Struct<T>::value)
        for (const std::string_view name : member_names<T>.names) named = named && !name.empty();
    return named;
}

/// The name of the field that a clue reads, where the world's type gives it away.
template <class World, class Read>
constexpr std::string_view field_name(const World& /*world*/, const Read& /*read*/) {
    return "";
}

template <class World, class Field>
    requires std::is_object_v<Field>
constexpr std::string_view field_name([[maybe_unused]] const World& world,
                                      [[maybe_unused]] const Member<Field World::*>& read) {
    std::string_view found;
    if constexpr (std::is_same_v<World, Date>) {
        found = std::is_same_v<Field, Month> ? "the month" : "the day";
    } else if constexpr (HasFields<World>) {
        dialogue::each_field(world, [&]<class M>(std::string_view name, const M& member) {
            if constexpr (std::is_same_v<M, std::remove_const_t<Field>>)
                if (support::address_of(member) == support::address_of(world.*read.pointer))
                    found = name;
        });
    }
    return found;
}

template <class World, class Pointer>
constexpr std::string_view field_name(const World& world, const Variable<Pointer>& read) {
    return dialogue::field_name(world, Member<Pointer>{read.pointer});
}

}  // namespace cheryl::detail::dialogue
