// The vocabulary, called in ways that it does not take. Each of these gives one error of ours, in
// place of the compiler's list of all the functions that did not fit.
//
// They take `...`, or need a conversion, so any function of a user's that fits is preferred.
#pragma once

#include <cheryl/dialogue/vocabulary.hpp>
#include <cheryl/dialogue/worlds.hpp>

#include <string_view>

namespace cheryl {

namespace detail::dialogue {

/// It raises the error at once. `puzzle` finds the slip too, but each error is raised only once.
template <template <class...> class P, Misuse M, class When>
struct Refused : Rejected<M, When>, Slipped<P, M> {};
template <template <class...> class P, Misuse M, class When>
inline constexpr Misuse first_slip<Refused<P, M, When>> = M;

template <class When>
using NotOneClaim = Refused<Step, Misuse::one_claim, When>;
template <class When>
using NotTwoClaims = Refused<Claim, Misuse::two_claims, When>;
template <class When>
using NoNumberFirst = Refused<Claim, Misuse::number_first, When>;
template <class When>
using NoWordsFirst = Refused<Claim, Misuse::words_first, When>;
template <class When>
using NoName = Refused<Agent, Misuse::words_first, When>;
template <class When>
using NoTimes = Refused<Step, Misuse::repeat_argument, When>;

/// Every part converts to this, so the operators below are chosen only when no other fits.
struct AnyPart {
    constexpr AnyPart(const Part auto& /*part*/) {}
};

using WronglyJoined = Slipped<Claim, Misuse::wrong_operator>;

constexpr WronglyJoined operator!(AnyPart) { return {}; }
constexpr WronglyJoined operator&&(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator||(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator==(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator!=(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator&(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator|(AnyPart, AnyPart) { return {}; }
constexpr WronglyJoined operator^(AnyPart, AnyPart) { return {}; }

/// A `std::string` that will be gone at the end of the statement.
template <class T>
concept TemporaryString = StringLike<T> && requires { typename T::allocator_type; };

}  // namespace detail::dialogue

template <class When = void>
constexpr detail::dialogue::NotOneClaim<When> announce(...) {
    return {};
}
template <class When = void>
constexpr detail::dialogue::NotOneClaim<When> aside(...) {
    return {};
}
template <class When = void>
constexpr detail::dialogue::NotOneClaim<When> check(...) {
    return {};
}

template <class When = void>
constexpr detail::dialogue::NotTwoClaims<When> implies(...) {
    return {};
}
template <class When = void>
constexpr detail::dialogue::NotTwoClaims<When> iff(...) {
    return {};
}

template <auto = 0, class When = void>
constexpr detail::dialogue::NoNumberFirst<When> exactly(...) {
    return {};
}
template <auto = 0, class When = void>
constexpr detail::dialogue::NoNumberFirst<When> at_least(...) {
    return {};
}
template <auto = 0, class When = void>
constexpr detail::dialogue::NoNumberFirst<When> at_most(...) {
    return {};
}

template <class When = void>
constexpr detail::dialogue::NoName<When> agent(...) {
    return {};
}
template <class When = void>
constexpr detail::dialogue::NoWordsFirst<When> label(...) {
    return {};
}
template <class When = void>
constexpr detail::dialogue::NoWordsFirst<When> fact(...) {
    return {};
}

template <class When = void>
constexpr detail::dialogue::NoTimes<When> repeat(...) {
    return {};
}

template <class When = void>
constexpr auto worlds(...)
    -> detail::dialogue::Ungenerated<detail::dialogue::Misuse::no_world_type, When*> {
    return {};
}

// These two are right if the puzzle is solved in the same statement, so they are only warnings.

template <detail::dialogue::TemporaryString Name>
[[deprecated(
    "agent does not copy its name: keep the string for as long as the puzzle or, if that ends with "
    "this statement, pass a std::string_view of it")]]
constexpr auto agent(Name&& name, const auto&... clues) {
    return cheryl::agent(std::string_view{name}, clues...);
}

template <detail::dialogue::TemporaryString Words>
[[deprecated(
    "label does not copy its words: keep the string for as long as the puzzle or, if that ends "
    "with this statement, pass a std::string_view of it")]]
constexpr auto label(Words&& words, const auto& thing) {
    return cheryl::label(std::string_view{words}, thing);
}

}  // namespace cheryl
