// The fields of a world and their names, whether Hana describes its type or it is a plain struct.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/dialogue/parts.hpp>
#include <cheryl/dialogue/reflect.hpp>
#include <cheryl/support/hash.hpp>

#include <boost/hana/accessors.hpp>
#include <boost/hana/concept/struct.hpp>
#include <boost/hana/first.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/second.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

template <class T>
concept HasFields = hana::Struct<T>::value || (!TupleLike<T> && member_count<T> > 0);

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

/// Calls `use` with one member, and returns how many there are.
template <HasFields T>
constexpr Index with_field(const T& value, Index wanted, const auto& use) {
    Index count = 0;
    dialogue::each_field(value, [&](std::string_view /*name*/, const auto& member) {
        if (count++ == wanted) use(member);
    });
    return count;
}

template <class T>
constexpr Index with_field(const T& /*has_no_fields*/, Index /*wanted*/, const auto& /*use*/) {
    return 0;
}

template <class T>
constexpr std::string_view name_of_field([[maybe_unused]] const T& value,
                                         [[maybe_unused]] Index wanted) {
    std::string_view found;
    if constexpr (HasFields<T>) {
        Index place = 0;
        dialogue::each_field(value, [&](std::string_view name, const auto& /*member*/) {
            if (place++ == wanted) found = name;
        });
    }
    return found;
}

/// Whether every field has a name. A bit-field has none.
template <class T>
constexpr bool has_names() {
    if constexpr (HasFields<T> && !hana::Struct<T>::value)
        for (const std::string_view name : member_names<T>.names)
            if (name.empty()) return false;
    return true;
}

/// The name of the field that a clue reads, where the world's type gives it away.
template <class World, class Read>
constexpr std::string_view field_read_by(const World& /*world*/, const Read& /*read*/) {
    return "";
}

template <class World, class Field>
    requires std::is_object_v<Field>
constexpr std::string_view field_read_by([[maybe_unused]] const World& world,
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
constexpr std::string_view field_read_by(const World& world, const Variable<Pointer>& read) {
    return dialogue::field_read_by(world, Member<Pointer>{read.pointer});
}

}  // namespace cheryl::detail::dialogue
