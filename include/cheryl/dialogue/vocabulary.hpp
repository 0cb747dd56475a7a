// Agents, claims and steps. docs/vocabulary.md gives the meaning of each. What an agent can
// say, do or know, such as `says`, `knows` and `allows`, is in agents.hpp.
//
// Nothing here looks at a world. Each function makes one node of a tree (see parts.hpp): its kind,
// and a tuple of its parts. An argument of the wrong sort becomes a `Slip` in that tree, which
// `puzzle` later reports (see misuse.hpp).
//
// Where a function takes several clues, agents, claims or steps, a container or a Hana tuple of
// them does as well.
#pragma once

#include <cheryl/dialogue/agents.hpp>
#include <cheryl/dialogue/arguments.hpp>
#include <cheryl/support/hash.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl {

namespace detail::dialogue {

/// The claim that from `least` to `most` of the claims hold.
constexpr auto count_between(std::size_t least, std::size_t most, const auto&... claims) {
    auto made = dialogue::claim(ClaimKind::count,
                                dialogue::all<Role::claim, Misuse::not_a_claim>(claims...));
    made.least = least < absent ? static_cast<Index>(least) : absent;
    made.most = most < absent ? static_cast<Index>(most) : absent;
    return made;
}

/// The arguments as a group of steps, or else a slip.
template <class... Steps>
constexpr auto as_steps([[maybe_unused]] const Steps&... steps) {
    if constexpr (plays<GroupOf<Steps...>, Role::step>) {
        return dialogue::group_of(steps...);
    } else {
        return Group<Slip<has_role<GroupOf<Steps...>, Role::habit> ? Misuse::late_habit
                                                                   : Misuse::not_a_step>>{};
    }
}

/// What a member of this type becomes, as a part of a step: a value, a clue, or an amount.
template <class Field, class World, class T>
constexpr auto new_value([[maybe_unused]] const T& value) {
    if constexpr (WholeNumber<T> && std::is_convertible_v<T, Field>) {
        return Clue<Fixed<Field>>{{}, {static_cast<Field>(value)}};
    } else if constexpr (amounts::is_amount<T> && std::is_integral_v<Field>) {
        return value.reading();
    } else if constexpr (requires(const World& world, Field field) {
                             field = dialogue::as_part(value).read(world);
                         }) {
        return dialogue::as_part(value);
    } else {
        return Slip<Misuse::not_a_variable>{};
    }
}

/// Two arguments, of which at least one is ours.
template <class... Sides>
concept TwoSides = sizeof...(Sides) == 2 && (Part<Sides> || ...);

}  // namespace detail::dialogue

/// Someone who cannot tell apart two worlds that give the same clues. The name is not copied.
constexpr auto agent(std::string_view name, const auto&... clues) {
    namespace dialogue = detail::dialogue;
    const auto held = dialogue::all<dialogue::Role::clue, dialogue::Misuse::not_a_clue>(clues...);
    return boost::hana::unpack(held.parts, [name]<class... Clues>(const Clues&... parts) {
        return dialogue::Agent<Clues...>{{}, name, boost::hana::make_basic_tuple(parts...)};
    });
}

/// What these agents would know if they put their clues together: `pooled(a, b).knows()`.
constexpr auto pooled(const auto&... agents) {
    auto group = detail::dialogue::as_agents(agents...);
    return detail::dialogue::Pool<decltype(group)>{{}, boost::hana::make_basic_tuple(group)};
}

/// True in the worlds of which `test` is. Without a label, it is known by its line.
constexpr auto fact(const auto& test, int line = detail::callers_line()) {
    namespace dialogue = detail::dialogue;
    const auto clue = dialogue::as_clue(test);
    if constexpr (decltype(clue)::role == dialogue::Role::clue) {
        using Fact = dialogue::Clue<decltype(clue.read), true>;
        return dialogue::claim(dialogue::ClaimKind::fact, Fact{{{}, clue.label, line}, clue.read});
    } else {
        return dialogue::claim(dialogue::ClaimKind::fact, clue);
    }
}

/// The claim held before the first step, with the clues that were held then.
constexpr auto at_first(const auto& inner) {
    return detail::dialogue::claim(detail::script::ClaimKind::at_first,
                                   detail::dialogue::as_claim(inner));
}

/// The claim held before the last step or, if there was none, at the start.
constexpr auto just_before(const auto& inner) {
    return detail::dialogue::claim(detail::script::ClaimKind::just_before,
                                   detail::dialogue::as_claim(inner));
}

/// The claim as it would be just after a step, which does not happen. It is true in a world that
/// the step would drop.
template <class Step>
constexpr auto after(const Step& step, const auto& inner) {
    namespace dialogue = detail::dialogue;
    constexpr auto kind = dialogue::ClaimKind::supposing;
    if constexpr (dialogue::has_mark<dialogue::Unsupposable<>, Step> ||
                  dialogue::has_mark<dialogue::Loop<>, Step>) {
        return dialogue::claim(kind, dialogue::Slip<dialogue::Misuse::not_supposable>{});
    } else {
        return dialogue::claim(
            kind, dialogue::one<dialogue::Role::step, dialogue::Misuse::not_a_step>(step),
            dialogue::as_claim(inner));
    }
}

/// The agents all know the claim, and know that they all do, and so on for ever.
constexpr auto common_knowledge(const auto& inner, const auto&... agents) {
    return detail::dialogue::claim(detail::script::ClaimKind::common_knowledge,
                                   detail::dialogue::as_claim(inner),
                                   detail::dialogue::as_agents(agents...));
}

// So many of the claims hold.

constexpr auto exactly(std::size_t number, const auto&... claims) {
    return detail::dialogue::count_between(number, number, claims...);
}
constexpr auto at_least(std::size_t number, const auto&... claims) {
    return detail::dialogue::count_between(number, detail::absent, claims...);
}
constexpr auto at_most(std::size_t number, const auto&... claims) {
    return detail::dialogue::count_between(0, number, claims...);
}

// These two take a pack, so that a function of the same name that a user has written is preferred.

/// False only where the first claim holds and the second does not. As with `&&`, the second is
/// judged only where it matters.
template <class... Sides>
    requires detail::dialogue::TwoSides<Sides...>
constexpr auto implies(const Sides&... sides) {
    return detail::dialogue::claim(detail::script::ClaimKind::implies,
                                   detail::dialogue::as_claim(sides)...);
}

/// Both claims hold, or neither does.
template <class... Sides>
    requires detail::dialogue::TwoSides<Sides...>
constexpr auto iff(const Sides&... sides) {
    return !cheryl::exactly(1, detail::dialogue::as_claim(sides)...);
}

/// Keeps the worlds where the claim holds. Everyone hears.
constexpr auto announce(const auto& inner) {
    return detail::dialogue::step(detail::script::StepKind::announce,
                                  detail::dialogue::as_claim(inner));
}

/// Narrows the result for the reader. No agent hears.
constexpr auto aside(const auto& inner) {
    return detail::dialogue::step(detail::script::StepKind::aside,
                                  detail::dialogue::Unsupposable<>{},
                                  detail::dialogue::as_claim(inner));
}

/// An error, unless some world remains and the claim holds in all that do.
constexpr auto check(const auto& inner) {
    return detail::dialogue::step(detail::script::StepKind::check,
                                  detail::dialogue::Unsupposable<>{},
                                  detail::dialogue::as_claim(inner));
}

/// One step, in which all of these are judged before any takes effect.
template <class... Steps>
constexpr auto together(const Steps&... steps) {
    namespace dialogue = detail::dialogue;
    if constexpr (dialogue::has_mark<dialogue::Loop<>, dialogue::GroupOf<Steps...>>) {
        return dialogue::step({}, dialogue::Slip<dialogue::Misuse::loop_at_once>{});
    } else {
        return dialogue::step(dialogue::StepKind::together, dialogue::as_steps(steps...));
    }
}

/// One step, whose parts happen only where the claim holds. Whoever would gain a clue by them
/// notices whether they did, and nobody else does.
template <class... Steps>
constexpr auto when(const auto& condition, const Steps&... steps) {
    namespace dialogue = detail::dialogue;
    if constexpr (dialogue::is_private<dialogue::GroupOf<Steps...>>) {
        return dialogue::step(dialogue::StepKind::together, dialogue::Private<>{},
                              dialogue::Event<>{}, dialogue::as_claim(condition),
                              dialogue::group_of(steps...));
    } else {
        return dialogue::step({}, dialogue::Private<>{},
                              dialogue::Slip<dialogue::Misuse::not_private>{});
    }
}

/// A member takes a new value. Agents go on seeing the clues that they began with, but what they
/// have learned since stays as it was.
template <class Field, class World>
    requires detail::WholeNumber<Field> && (!std::is_const_v<Field>)
constexpr auto becomes(Field World::* member, const auto& value) {
    namespace dialogue = detail::dialogue;
    const dialogue::Clue<dialogue::Variable<Field World::*>> variable{{}, {{member}}};
    return dialogue::step(dialogue::StepKind::becomes, dialogue::Private<>{}, dialogue::Event<>{},
                          variable, dialogue::new_value<Field, World>(value));
}

/// Anything else is a slip.
constexpr auto becomes(const auto& /*no_such_member*/, const auto& /*value*/) {
    namespace dialogue = detail::dialogue;
    return dialogue::step({}, dialogue::Private<>{},
                          dialogue::Slip<dialogue::Misuse::not_a_variable>{});
}

/// The steps in turn, so many times over.
template <std::size_t Times>
constexpr auto repeat(const auto&... steps) {
    auto made =
        detail::dialogue::step(detail::script::StepKind::repeat, detail::dialogue::Unsupposable<>{},
                               detail::dialogue::as_steps(steps...));
    made.times = detail::Index{Times};
    return made;
}

/// Tests before each round, and stops once the claim holds in all the worlds that the reader has.
constexpr auto repeat_until(const auto& goal, const auto&... steps) {
    namespace dialogue = detail::dialogue;
    return dialogue::step(dialogue::StepKind::until, dialogue::Loop<>{}, dialogue::as_claim(goal),
                          dialogue::as_steps(steps...));
}

/// Gives a clue, a claim or a step the words that explanations use for it.
constexpr auto label(std::string_view words, const auto& thing) {
    auto part = detail::dialogue::as_part(thing);
    if constexpr (requires { part.label; }) {
        part.label = words;
        return part;
    } else {
        // Most likely it is an agent, so the slip can go on being used as one.
        using Slip = detail::dialogue::Slip<detail::dialogue::Misuse::not_labelled>;
        return detail::dialogue::Agent<Slip>{};
    }
}

}  // namespace cheryl
