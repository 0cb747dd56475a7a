// From what a user passes to the parts of a dialogue, or to a slip where it is the wrong thing.
// The builders of claims and steps are at the end, with the operators that join claims.
#pragma once

#include <cheryl/dialogue/parts.hpp>
#include <cheryl/support/bytes.hpp>

#include <boost/hana/concept/sequence.hpp>
#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl::detail::dialogue {

template <class T>
using ElementOf = std::remove_cvref_t<decltype(*std::declval<T&>().begin())>;

struct Callable {
    void operator()();
};

/// The name `operator()` is ambiguous in this just if a `T` has one too, template or not.
template <class T>
struct AlsoCallable : T, Callable {};

template <class T>
concept HasNoCall = (std::is_final_v<T> && !requires { &T::operator(); }) ||
                    (!std::is_final_v<T> && requires { &AlsoCallable<T>::operator(); });

/// Anything that a `for` goes over, unless it is text, or a table that is called as a clue.
template <class T>
concept Container = requires(T all) { all.begin() != all.end(); } &&
                    !std::is_arithmetic_v<ElementOf<T>> && HasNoCall<T>;

template <class Element, std::size_t Size>
    requires(!std::is_arithmetic_v<Element>)
constexpr auto as_part(const Element (&elements)[Size]);

/// Any argument, as a part: what is not one already is a group, a container or a clue.
template <class T>
constexpr auto as_part(T argument) {
    if constexpr (Part<T>) {
        return argument;
    } else if constexpr (hana::Sequence<T>::value) {
        return hana::unpack(argument, [](const auto&... items) {
            return Group<decltype(dialogue::as_part(items))...>{
                hana::make_basic_tuple(dialogue::as_part(items)...)};
        });
    } else if constexpr (Container<T>) {
        using Item = decltype(dialogue::as_part(*argument.begin()));
        return Many<T, Item>{{}, std::move(argument)};
    } else if constexpr (std::is_member_pointer_v<T>) {
        return Clue<Member<T>>{{}, {argument}};
    } else {
        // GCC must be asked this before a container has seen the lambda: see bytes.hpp.
        [[maybe_unused]] constexpr bool asked_early = has_plain_bytes<T>;
        return Clue<T>{{}, argument};
    }
}

template <class Element, std::size_t Size>
    requires(!std::is_arithmetic_v<Element>)
constexpr auto as_part(const Element (&elements)[Size]) {
    return dialogue::as_part(std::to_array(elements));
}

/// Calls `use` with each element of a container, as a part that lasts only for that call.
template <class Elements, class Item>
constexpr void each_item(const Many<Elements, Item>& many, const auto& use) {
    // A view such as `filter` changes as it is read, so then it is a copy that is read.
    constexpr bool is_steady = requires { many.elements.begin(); };
    std::conditional_t<is_steady, const Elements&, Elements> elements = many.elements;
    for (const auto& element : elements) {
        if constexpr (Part<ElementOf<Elements>>) {
            use(element);
        } else {
            use(dialogue::as_part(element));
        }
    }
}

template <class T>
using AsPart = decltype(dialogue::as_part(std::declval<T>()));

template <class... Arguments>
using GroupOf = Group<AsPart<Arguments>...>;

template <class... Arguments>
constexpr GroupOf<Arguments...> group_of(const Arguments&... arguments) {
    return {hana::make_basic_tuple(dialogue::as_part(arguments)...)};
}

/// The argument, if it plays this role. Otherwise a slip: the one inside it, if it has one.
template <Role R, Misuse Otherwise, class T>
constexpr auto one([[maybe_unused]] const T& argument) {
    if constexpr (AsPart<T>::role == R) {
        return dialogue::as_part(argument);
    } else {
        return Slip<first_misuse({first_slip<AsPart<T>>, Otherwise})>{};
    }
}

/// The same for several, which may be in containers or Hana tuples.
template <Role R, Misuse Otherwise, class... Arguments>
constexpr auto all([[maybe_unused]] const Arguments&... arguments) {
    if constexpr (plays<GroupOf<Arguments...>, R>) {
        return dialogue::group_of(arguments...);
    } else {
        return Group<Slip<Otherwise>>{};
    }
}

constexpr auto as_clue(const auto& it) { return dialogue::one<Role::clue, Misuse::not_a_clue>(it); }
constexpr auto as_claim(const auto& it) {
    return dialogue::one<Role::claim, Misuse::not_a_claim>(it);
}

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
    return dialogue::claim(ClaimKind::negation, inner);
}

template <class Left, class Right>
    requires AnyClaim<Left> || AnyClaim<Right>
constexpr auto operator&&(const Left& left, const Right& right) {
    return dialogue::claim(ClaimKind::both, dialogue::as_claim(left), dialogue::as_claim(right));
}

template <class Left, class Right>
    requires AnyClaim<Left> || AnyClaim<Right>
constexpr auto operator||(const Left& left, const Right& right) {
    return dialogue::claim(ClaimKind::either, dialogue::as_claim(left), dialogue::as_claim(right));
}

}  // namespace cheryl::detail::dialogue
