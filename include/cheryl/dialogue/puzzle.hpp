// A table and the steps of a dialogue.
#pragma once

#include <cheryl/dialogue/table.hpp>
#include <cheryl/dialogue/transcribe.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl {

namespace detail {

template <class T>
concept Contiguous = requires(const T& table) { table.data() + table.size(); };

template <class Worlds>
using WorldOf = std::remove_cvref_t<decltype(std::declval<const Worlds&>()[0])>;

template <class Worlds, class Steps>
struct Puzzle {
    Worlds table;
    Steps steps;

    [[nodiscard]] constexpr Index size() const { return static_cast<Index>(table.size()); }

    [[nodiscard]] constexpr auto source() const {
        return Table<WorldOf<Worlds>, decltype(clues_in(steps))>{table.data(), size(),
                                                                 clues_in(steps)};
    }

    [[nodiscard]] constexpr Script script() const {
        Transcriber transcriber{mentions_of(clues_in(steps), table.data(), size())};
        Transcriber::Found found;
        transcriber.visit(steps, found);
        return std::move(transcriber).finish();
    }
};

enum class Misuse { none, not_a_step, wrong_world, wrong_value, no_equality };

template <class World, class Steps>
constexpr Misuse misuse() {
    if constexpr (!plays<Steps, Role::step>)
        return Misuse::not_a_step;
    else if constexpr (!every_clue<Applies, World, Steps>)
        return Misuse::wrong_world;
    else if constexpr (!every_clue<HasUsableValue, World, Steps>)
        return Misuse::wrong_value;
    else if constexpr (!requires(const World& world) { world == world; })
        return Misuse::no_equality;
    else
        return Misuse::none;
}

template <Misuse M>
constexpr void reject() {
    static_assert(M != Misuse::not_a_step,
                  "a claim is not a step: write a.says(claim), announce(claim) or check(claim)");
    static_assert(M != Misuse::wrong_world, "a clue does not apply to this puzzle's world type");
    static_assert(M != Misuse::wrong_value,
                  "a clue must give an integer, an enum, a string_view, or a pair, tuple or array "
                  "of those");
    static_assert(M != Misuse::no_equality, "a world must have operator==");
}

/// Stands in for a puzzle that cannot be made. As a return type, it fails at the user's own line,
/// where the compiler does not recite the type of the whole dialogue. It then acts as a solved
/// puzzle, so that no other error follows.
template <Misuse M, class World>
struct Misused {
    static_assert((static_cast<void>(&reject<M>), true));

    World only{};

    [[nodiscard]] constexpr Table<World, hana::basic_tuple<>> source() const {
        return {&only, 1, {}};
    }
    [[nodiscard]] constexpr Script script() const { return {}; }
};

template <class Worlds, class... Steps>
inline constexpr Misuse misuse_in = misuse<WorldOf<Worlds>, Group<AsPart<Steps>...>>();

}  // namespace detail

/// The table has `data()` and `size()`, and is copied: pass a large one as a `std::span`.
template <detail::Contiguous Worlds, class... Steps>
    requires(detail::misuse_in<Worlds, Steps...> == detail::Misuse::none)
constexpr auto puzzle(Worlds table, const Steps&... steps) {
    using Group = detail::Group<detail::AsPart<Steps>...>;
    return detail::Puzzle<Worlds, Group>{
        std::move(table), Group{boost::hana::make_basic_tuple(detail::as_part(steps)...)}};
}

template <detail::Contiguous Worlds, class... Steps>
    requires(detail::misuse_in<Worlds, Steps...> != detail::Misuse::none)
constexpr auto puzzle(const Worlds& /*table*/, const Steps&... /*steps*/)
    -> detail::Misused<detail::misuse_in<Worlds, Steps...>, detail::WorldOf<Worlds>> {
    return {};
}

template <class World, std::size_t Size>
constexpr auto puzzle(const World (&table)[Size], const auto&... steps) {
    return puzzle(std::to_array(table), steps...);
}

}  // namespace cheryl
