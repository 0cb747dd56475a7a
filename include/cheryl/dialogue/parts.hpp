// The types that a dialogue is made of. Every lambda has its own type, so Hana tuples hold them.
#pragma once

#include <cheryl/engine/script.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/concept/sequence.hpp>
#include <boost/hana/unpack.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl::detail {

namespace hana = boost::hana;

enum class Role { clue, agent, claim, step, group };

/// A member pointer, as a callable.
template <class Pointer>
struct Member {
    Pointer pointer;

    template <class World>
    constexpr auto operator()(const World& world) const -> decltype(world.*pointer)
        requires std::is_member_object_pointer_v<Pointer>
    {
        return world.*pointer;
    }

    template <class World>
    constexpr auto operator()(const World& world) const -> decltype((world.*pointer)())
        requires std::is_member_function_pointer_v<Pointer>
    {
        return (world.*pointer)();
    }

    constexpr bool operator==(const Member&) const = default;
};

/// A function of the world. A fact is a clue whose value is taken as true or false.
template <class Read, bool IsFact = false>
struct Clue {
    static constexpr Role role = Role::clue;
    Read read;
    std::string_view label{};
};

template <class... Parts>
struct Claim {
    static constexpr Role role = Role::claim;
    ClaimKind kind;
    hana::basic_tuple<Parts...> parts;
    std::string_view label{};
};

template <class... Parts>
struct Step {
    static constexpr Role role = Role::step;
    StepKind kind;
    hana::basic_tuple<Parts...> parts;
    Index times = 1;
    std::string_view label{};
};

/// A Hana tuple that was given in place of several arguments.
template <class... Parts>
struct Group {
    static constexpr Role role = Role::group;
    hana::basic_tuple<Parts...> parts;
};

template <class T>
concept Part = std::is_same_v<decltype(T::role), const Role>;

template <class T, Role R>
inline constexpr bool plays = T::role == R;
template <class... Parts, Role R>
inline constexpr bool plays<Group<Parts...>, R> = (plays<Parts, R> && ...);

template <class T>
concept AnyClaim = Part<T> && T::role == Role::claim;

/// Any argument, as a part: what is not one already is a group or a clue.
template <class T>
constexpr auto as_part(T argument) {
    if constexpr (Part<T>) {
        return argument;
    } else if constexpr (hana::Sequence<T>::value) {
        return hana::unpack(argument, [](const auto&... items) {
            return Group<decltype(as_part(items))...>{hana::make_basic_tuple(as_part(items)...)};
        });
    } else if constexpr (std::is_member_pointer_v<T>) {
        return Clue<Member<T>>{{argument}};
    } else {
        return Clue<T>{argument};
    }
}

template <class T>
using AsPart = decltype(as_part(std::declval<T>()));

template <Role R, class... Arguments>
inline constexpr bool all_play = (plays<AsPart<Arguments>, R> && ...);

template <class... Parts>
constexpr Claim<Parts...> claim(ClaimKind kind, const Parts&... parts) {
    return {kind, hana::make_basic_tuple(parts...)};
}

template <class... Parts>
constexpr Step<Parts...> step(StepKind kind, const Parts&... parts) {
    return {kind, hana::make_basic_tuple(parts...)};
}

template <AnyClaim C>
constexpr auto operator!(const C& inner) {
    return claim(ClaimKind::negation, inner);
}

template <AnyClaim Left, AnyClaim Right>
constexpr auto operator&&(const Left& left, const Right& right) {
    return claim(ClaimKind::both, left, right);
}

template <AnyClaim Left, AnyClaim Right>
constexpr auto operator||(const Left& left, const Right& right) {
    return claim(ClaimKind::either, left, right);
}

}  // namespace cheryl::detail
