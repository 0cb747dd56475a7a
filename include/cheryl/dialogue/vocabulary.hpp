// Agents, claims and steps. docs/vocabulary.md gives the meaning of each.
//
// Where a function takes several clues, agents or steps, a Hana tuple of them does as well.
#pragma once

#include <cheryl/dialogue/parts.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl {

namespace detail {

template <class T>
constexpr auto as_clue(const T& argument) {
    static_assert(AsPart<T>::role == Role::clue,
                  "a clue belongs here: a member pointer, or a callable that takes a world");
    return as_part(argument);
}

template <class T>
constexpr T as_claim(const T& argument) {
    static_assert(AnyClaim<T>, "a claim belongs here: a.knows(), say, or cheryl::fact(callable)");
    return argument;
}

/// What is not a step stays a plain group, for `puzzle` to refuse.
template <class... Steps>
constexpr auto steps_of(StepKind kind, Index times, const Steps&... steps) {
    const auto parts = hana::make_basic_tuple(as_part(steps)...);
    if constexpr (all_play<Role::step, Steps...>) {
        return Step<AsPart<Steps>...>{kind, parts, times};
    } else {
        return Group<AsPart<Steps>...>{parts};
    }
}

template <class... Clues>
struct Agent {
    static constexpr Role role = Role::agent;
    std::string_view name;
    hana::basic_tuple<Clues...> parts;

    /// The agent knows which world it is.
    [[nodiscard]] constexpr auto knows() const { return claim(ClaimKind::knows, *this); }

    [[nodiscard]] constexpr auto knows(const auto& clue) const {
        return claim(ClaimKind::knows_value, *this, as_clue(clue));
    }
    [[nodiscard]] constexpr auto knows_that(const auto& inner) const {
        return claim(ClaimKind::knows_that, *this, as_claim(inner));
    }
    [[nodiscard]] constexpr auto knows_whether(const auto& inner) const {
        return claim(ClaimKind::knows_whether, *this, as_claim(inner));
    }

    /// Keeps the worlds where the agent knows the claim.
    [[nodiscard]] constexpr auto says(const auto& inner) const {
        return step(StepKind::says, *this, as_claim(inner));
    }

    /// The agent gains a clue, and everyone knows that it has.
    [[nodiscard]] constexpr auto learns(const auto& clue) const {
        return step(StepKind::learns, *this, as_clue(clue));
    }
};

}  // namespace detail

/// Someone who cannot tell apart two worlds that give the same clues.
template <class... Clues>
constexpr auto agent(std::string_view name, const Clues&... clues) {
    static_assert(detail::all_play<detail::Role::clue, Clues...>,
                  "an agent is told clues: member pointers, or callables that take a world");
    return detail::Agent<detail::AsPart<Clues>...>{
        name, boost::hana::make_basic_tuple(detail::as_part(clues)...)};
}

/// True in the worlds of which `test` is.
constexpr auto fact(const auto& test) {
    const auto clue = detail::as_clue(test);
    return claim(detail::ClaimKind::fact,
                 detail::Clue<decltype(clue.read), true>{clue.read, clue.label});
}

/// The claim held before the first step, with the clues that were held then.
constexpr auto at_first(const auto& inner) {
    return claim(detail::ClaimKind::at_first, detail::as_claim(inner));
}

/// The agents all know the claim, and know that they all do, and so on for ever.
template <class First, class... Others>
constexpr auto common_knowledge(const auto& inner, const First& first, const Others&... others) {
    static_assert(detail::all_play<detail::Role::agent, First, Others...> &&
                      !std::is_same_v<detail::AsPart<First>, detail::Group<>>,
                  "common_knowledge takes a claim, and then at least one agent");
    return claim(detail::ClaimKind::common_knowledge, detail::as_claim(inner),
                 detail::as_part(first), detail::as_part(others)...);
}

/// Keeps the worlds where the claim holds. Everyone hears.
constexpr auto announce(const auto& inner) {
    return step(detail::StepKind::announce, detail::as_claim(inner));
}

/// Narrows the result for the reader. No agent hears.
constexpr auto aside(const auto& inner) {
    return step(detail::StepKind::aside, detail::as_claim(inner));
}

/// An error, unless some world remains and the claim holds in all that do.
constexpr auto check(const auto& inner) {
    return step(detail::StepKind::check, detail::as_claim(inner));
}

/// One step, in which all of these are judged before any takes effect.
constexpr auto together(const auto&... steps) {
    return detail::steps_of(detail::StepKind::together, 1, steps...);
}

template <std::size_t Times>
constexpr auto repeat(const auto&... steps) {
    return detail::steps_of(detail::StepKind::repeat, detail::Index{Times}, steps...);
}

/// Gives a clue, a claim or a step the words that explanations use for it.
constexpr auto label(std::string_view words, const auto& thing) {
    auto part = detail::as_part(thing);
    part.label = words;
    return part;
}

}  // namespace cheryl
