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

#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

/// A user's printer is a function `to_text`, declared beside the type.
template <class T>
concept HasPrinter = requires(const T& value) { std::string_view{to_text(value)}; };

template <class T>
concept HasFields = hana::Struct<T>::value || (!TupleLike<T> && member_count<T> > 0);

template <class T>
concept Printable = HasPrinter<T> || HasFields<T> || TupleLike<T> || is_hashable<T>();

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

template <class T>
constexpr void print(String& out, const T& value) {
    [[maybe_unused]] Index written = 0;
    if constexpr (HasPrinter<T>) {
        const auto text = to_text(value);
        out << std::string_view{text};
    } else if constexpr (HasFields<T>) {
        out << (hana::Struct<T>::value ? '{' : '(');
        dialogue::each_field(value, [&](std::string_view name, const auto& member) {
            out << (written++ > 0 ? ", " : "");
            if (hana::Struct<T>::value) out << name << " = ";
            dialogue::print(out, member);
        });
        out << (hana::Struct<T>::value ? '}' : ')');
    } else if constexpr (TupleLike<T>) {
        out << '(';
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            using std::get;
            (dialogue::print(out << (I > 0 ? ", " : ""), get<I>(value)), ...);
        }(Positions<T>{});
        out << ')';
    } else if constexpr (std::is_array_v<T>) {
        out << '(';
        for (const auto& item : value) dialogue::print(out << (written++ > 0 ? ", " : ""), item);
        out << ')';
    } else if constexpr (std::is_same_v<T, bool>) {
        out << (value ? "true" : "false");
    } else if constexpr (std::is_enum_v<T>) {
        const std::string_view name = dialogue::enum_name(value);
        name.empty() ? out << +static_cast<std::underlying_type_t<T>>(value) : out << name;
    } else if constexpr (std::is_same_v<T, const char*>) {
        out << (value != nullptr ? value : "null");
    } else if constexpr (std::is_integral_v<T>) {
        out << value;
    } else if constexpr (StringLike<T>) {
        out << std::string_view{value};
    } else {
        out << '?';
    }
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
                if (&member == &(world.*read.pointer)) found = name;
        });
    }
    return found;
}

}  // namespace cheryl::detail::dialogue
