// The members of a plain struct, and the names that the compiler has for them and for enums.
#pragma once

#include <cheryl/support/builtins.hpp>
#include <cheryl/support/known.hpp>
#include <cheryl/support/list.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace cheryl::detail::dialogue {

inline constexpr std::size_t most_members = 10;

constexpr bool is_spelled_anonymous(std::string_view type) {
    return type.ends_with(")]") && (type.find("(anonymous struct ") != std::string_view::npos ||
                                    type.find("(anonymous class ") != std::string_view::npos);
}

/// It converts to whatever passes the test, and so shows what a struct has in some place.
template <template <class, class> class Test, class T>
struct Probe {
    template <class Member>
        requires Test<Member, T>::value
    operator Member() const;
};

template <class, class>
struct IsAnything : std::true_type {};

/// A binding cannot take apart what has an anonymous member. Any union may be one. Of an anonymous
/// struct, GCC says that it cannot be copied, and Clang says so in its name.
template <class Member, class>
struct MayBeAnonymous
    : std::bool_constant<std::is_union_v<Member> ||
                         (std::is_class_v<Member> && !std::is_copy_constructible_v<Member>) ||
                         is_spelled_anonymous(spelling_of_type<Member>())> {};

template <class Member, class T>
struct IsBase : std::bool_constant<std::is_base_of_v<Member, T> && !std::is_same_v<Member, T>> {};

// clang-format off
/// Whether so many pairs of empty braces, and then any probes, initialise a T. Braces count an
/// array as one member, which a probe would not.
template <class T, class... P>
constexpr bool takes_braces(std::size_t braces) {
    constexpr bool answers[] = {
        requires { T{P{}...}; },
        requires { T{{}, P{}...}; },
        requires { T{{}, {}, P{}...}; },
        requires { T{{}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, P{}...}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, P{}...}; },
    };
    return answers[braces];
}
// clang-format on

/// Tries more and more initialisers on an aggregate class, until it takes no more.
template <class T>
constexpr std::size_t count_members() {
    if (!dialogue::takes_braces<T>(0) || dialogue::takes_braces<T, Probe<IsBase, T>>(0)) return 0;
    std::size_t count = 0;
    for (; dialogue::takes_braces<T>(count + 1); ++count)
        if (count == most_members || dialogue::takes_braces<T, Probe<MayBeAnonymous, T>>(count))
            return 0;
    // There may be a further member, which empty braces cannot initialise.
    return dialogue::takes_braces<T, Probe<IsAnything, T>>(count) ? 0 : count;
}

/// How many members a structured binding finds, or 0 where one might not compile.
template <class T>
inline constexpr std::size_t member_count = [] {
    if constexpr (std::is_aggregate_v<T> && std::is_class_v<T>)
        return dialogue::count_members<T>();
    else
        return std::size_t{0};
}();

/// Calls `use` with all the members.
template <class T>
constexpr auto with_members(const T& value, const auto& use) {
    constexpr std::size_t count = member_count<T>;
    // clang-format off
    if constexpr (count == 1) { const auto& [a] = value; return use(a); }
    if constexpr (count == 2) { const auto& [a, b] = value; return use(a, b); }
    if constexpr (count == 3) { const auto& [a, b, c] = value; return use(a, b, c); }
    if constexpr (count == 4) { const auto& [a, b, c, d] = value; return use(a, b, c, d); }
    if constexpr (count == 5) { const auto& [a, b, c, d, e] = value; return use(a, b, c, d, e); }
    if constexpr (count == 6) { const auto& [a, b, c, d, e, f] = value; return use(a, b, c, d, e, f); }
    if constexpr (count == 7) { const auto& [a, b, c, d, e, f, g] = value; return use(a, b, c, d, e, f, g); }
    if constexpr (count == 8) { const auto& [a, b, c, d, e, f, g, h] = value; return use(a, b, c, d, e, f, g, h); }
    if constexpr (count == 9) { const auto& [a, b, c, d, e, f, g, h, i] = value; return use(a, b, c, d, e, f, g, h, i); }
    if constexpr (count == 10) { const auto& [a, b, c, d, e, f, g, h, i, j] = value; return use(a, b, c, d, e, f, g, h, i, j); }
    // clang-format on
}

/// The last name in a compiler's spelling of a value, or nothing if that ends in a number.
constexpr std::string_view last_name(std::string_view spelling) {
    const std::size_t end = spelling.find_last_not_of(")}] ") + 1;
    const std::size_t begin = spelling.substr(0, end).find_last_of(" .:)&{(>-") + 1;
    const std::string_view name = spelling.substr(begin, end - begin);
    return name.empty() || (name[0] >= '0' && name[0] <= '9') ? "" : name;
}

/// Room for a T that is never made. Its members have addresses all the same.
template <class T>
union Unborn {
    char nothing{};
    T value;

    constexpr Unborn() {}
    constexpr ~Unborn() {}
};

template <class T>
inline constexpr Unborn<T> unborn;

/// Before 18, Clang takes the address of a member as a template argument only inside a struct.
template <class T>
struct Address {
    const T* of;
};

template <std::size_t I>
struct NthAddress {
    template <class First, class... Rest>
    constexpr auto operator()(const First& first, [[maybe_unused]] const Rest&... rest) const {
        if constexpr (I == 0) {
            return Address<First>{support::address_of(first)};
        } else {
            return NthAddress<I - 1>{}(rest...);
        }
    }
};

/// The compiler's spelling of a member's address ends in its name. A bit-field has neither.
template <class T, std::size_t I>
constexpr std::string_view member_name() {
    if constexpr (requires {
                      typename Known<dialogue::with_members(unborn<T>.value, NthAddress<I>{})>;
                  }) {
        return last_name(spelling_of<dialogue::with_members(unborn<T>.value, NthAddress<I>{})>());
    } else {
        return "";
    }
}

template <class T, class = std::make_index_sequence<member_count<T>>>
struct MemberNames;

template <class T, std::size_t... I>
struct MemberNames<T, std::index_sequence<I...>> {
    std::string_view names[sizeof...(I)]{dialogue::member_name<T, I>()...};
};

template <class T>
inline constexpr MemberNames<T> member_names{};

/// The name of a scoped enum's value from 0 to 31, or nothing. Only a template argument has a
/// spelling, so the value is compared with each of those, in one statement.
template <class Enum>
constexpr std::string_view enum_name([[maybe_unused]] Enum value) {
    std::string_view spelling;
    if constexpr (!std::is_convertible_v<Enum, int>)
        [&]<int... I>(std::integer_sequence<int, I...>) {
            ((spelling =
                  value == static_cast<Enum>(I) ? spelling_of<static_cast<Enum>(I)>() : spelling),
             ...);
        }(std::make_integer_sequence<int, 32>{});
    return last_name(spelling);
}

}  // namespace cheryl::detail::dialogue
