// Users' worlds and clues, as text.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/dialogue/parts.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/support/string.hpp>

#include <boost/hana/accessors.hpp>
#include <boost/hana/concept/struct.hpp>
#include <boost/hana/first.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/second.hpp>

#include <string_view>
#include <type_traits>

namespace cheryl::detail {

/// A user's printer is a function `to_text`, declared beside the type.
template <class T>
concept HasPrinter = requires(const T& value) { std::string_view{to_text(value)}; };

template <class T>
concept Printable = HasPrinter<T> || hana::Struct<T>::value || is_hashable<T>();

template <class T>
constexpr void print(String& out, const T& value) {
    if constexpr (HasPrinter<T>) {
        const auto text = to_text(value);
        out << std::string_view{text};
    } else if constexpr (hana::Struct<T>::value) {
        Index written = 0;
        out << '{';
        hana::for_each(hana::accessors<T>(), [&](const auto& field) {
            out << (written++ > 0 ? ", " : "") << hana::first(field).c_str() << " = ";
            print(out, hana::second(field)(value));
        });
        out << '}';
    } else if constexpr (TupleLike<T>) {
        out << '(';
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            using std::get;
            (print(out << (I > 0 ? ", " : ""), get<I>(value)), ...);
        }(Positions<T>{});
        out << ')';
    } else if constexpr (std::is_same_v<T, bool>) {
        out << (value ? "true" : "false");
    } else if constexpr (std::is_enum_v<T>) {
        out << +static_cast<std::underlying_type_t<T>>(value);
    } else if constexpr (std::is_integral_v<T> || StringLike<T>) {
        out << value;
    } else {
        out << '?';
    }
}

/// The name of the field that a clue reads, where the world's type gives it away.
template <class World, class Read>
constexpr std::string_view field_name(const World& /*world*/, const Read& /*read*/) {
    return "";
}

template <class Field>
    requires std::is_object_v<Field>
constexpr std::string_view field_name(const Date& /*world*/,
                                      const Member<Field Date::*>& /*read*/) {
    return std::is_same_v<Field, Month> ? "the month" : "the day";
}

template <class World, class Field>
    requires(hana::Struct<World>::value && std::is_object_v<Field>)
constexpr std::string_view field_name(const World& world, const Member<Field World::*>& read) {
    std::string_view name;
    hana::for_each(hana::accessors<World>(), [&](const auto& field) {
        const auto& value = hana::second(field)(world);
        if constexpr (std::is_same_v<decltype(value), const Field&>)
            if (&value == &read(world)) name = hana::first(field).c_str();
    });
    return name;
}

}  // namespace cheryl::detail
