// The vocabulary, called in ways that it does not take. Each of these gives a `Slip`, in place of
// the compiler's list of all the functions that did not fit.
#pragma once

#include <cheryl/dialogue/vocabulary.hpp>
#include <cheryl/dialogue/worlds.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl {

namespace detail::dialogue {

template <class T, class Wanted>
concept Not = !std::is_convertible_v<const T&, Wanted>;

template <class T>
concept NoClaim = Part<T> && T::role != Role::claim;

/// A `std::string` that will be gone at the end of the statement.
template <class T>
concept PassingString = StringLike<T> && requires { typename T::allocator_type; };

constexpr Slipped<Step, Misuse::wrong_operator> operator!(const NoClaim auto&) { return {}; }
constexpr Slipped<Step, Misuse::wrong_operator> operator&&(const NoClaim auto&,
                                                           const NoClaim auto&) {
    return {};
}
constexpr Slipped<Step, Misuse::wrong_operator> operator||(const NoClaim auto&,
                                                           const NoClaim auto&) {
    return {};
}
constexpr Slipped<Claim, Misuse::wrong_operator> operator==(const AnyClaim auto&, const auto&) {
    return {};
}
constexpr Slipped<Claim, Misuse::wrong_operator> operator!=(const AnyClaim auto&, const auto&) {
    return {};
}
constexpr Slipped<Claim, Misuse::wrong_operator> operator&(const AnyClaim auto&, const auto&) {
    return {};
}
constexpr Slipped<Claim, Misuse::wrong_operator> operator|(const AnyClaim auto&, const auto&) {
    return {};
}
constexpr Slipped<Claim, Misuse::wrong_operator> operator^(const AnyClaim auto&, const auto&) {
    return {};
}

using NotOneClaim = Slipped<Step, Misuse::one_claim>;
using NoNumberFirst = Slipped<Claim, Misuse::number_first>;
using NoWordsFirst = Slipped<Claim, Misuse::words_first>;

}  // namespace detail::dialogue

constexpr detail::dialogue::NotOneClaim announce(const auto&...) { return {}; }
constexpr detail::dialogue::NotOneClaim aside(const auto&...) { return {}; }
constexpr detail::dialogue::NotOneClaim check(const auto&...) { return {}; }

constexpr detail::dialogue::NoNumberFirst exactly(const detail::dialogue::Not<std::size_t> auto&,
                                                  const auto&...) {
    return {};
}
constexpr detail::dialogue::NoNumberFirst at_least(const detail::dialogue::Not<std::size_t> auto&,
                                                   const auto&...) {
    return {};
}
constexpr detail::dialogue::NoNumberFirst at_most(const detail::dialogue::Not<std::size_t> auto&,
                                                  const auto&...) {
    return {};
}
template <std::size_t>
constexpr detail::dialogue::NoNumberFirst exactly(const auto&...) {
    return {};
}
template <std::size_t>
constexpr detail::dialogue::NoNumberFirst at_least(const auto&...) {
    return {};
}
template <std::size_t>
constexpr detail::dialogue::NoNumberFirst at_most(const auto&...) {
    return {};
}

constexpr detail::dialogue::NoWordsFirst fact(const auto&, const detail::dialogue::Not<int> auto&) {
    return {};
}
constexpr detail::dialogue::NoWordsFirst label(const detail::dialogue::Not<std::string_view> auto&,
                                               const auto&) {
    return {};
}

constexpr auto agent(const detail::dialogue::Not<std::string_view> auto&, const auto&...) {
    return detail::dialogue::Slipped<detail::dialogue::Agent,
                                     detail::dialogue::Misuse::words_first>{};
}

constexpr auto repeat(const auto&...) {
    return detail::dialogue::Slipped<detail::dialogue::Step,
                                     detail::dialogue::Misuse::repeat_argument>{};
}

template <class Generate>
constexpr auto worlds(const Generate&)
    -> detail::dialogue::Ungenerated<detail::dialogue::Misuse::no_world_type, Generate> {
    return {};
}

// These two are right if the puzzle is solved in the same statement, so they are only warnings.

template <detail::dialogue::PassingString Name>
[[deprecated("agent does not copy its name, so keep this string for as long as the puzzle")]]
constexpr auto agent(Name&& name, const auto&... clues) {
    return cheryl::agent(std::string_view{name}, clues...);
}

template <detail::dialogue::PassingString Words>
[[deprecated("label does not copy its words, so keep this string for as long as the puzzle")]]
constexpr auto label(Words&& words, const auto& thing) {
    return cheryl::label(std::string_view{words}, thing);
}

}  // namespace cheryl
