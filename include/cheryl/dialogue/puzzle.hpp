// A table and the steps of a dialogue.
#pragma once

#include <cheryl/dialogue/table.hpp>
#include <cheryl/dialogue/transcribe.hpp>
#include <cheryl/dialogue/vetted.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl {

namespace detail::dialogue {

template <class T>
concept Contiguous = requires(const T& table) { table.data() + table.size(); };

/// What is no table has `int` for a world, so that our error is the only one.
template <class Worlds>
struct TableTraits {
    using World = int;
};

template <class Worlds>
    requires requires { typename Worlds::value_type; } && (!Contiguous<Worlds>)
struct TableTraits<Worlds> {
    using World = typename Worlds::value_type;
};

template <Contiguous Worlds>
struct TableTraits<Worlds> {
    using World = std::remove_cvref_t<decltype(*std::declval<const Worlds&>().data())>;
};

template <class Worlds>
using WorldOf = typename TableTraits<Worlds>::World;

template <class Worlds>
constexpr const WorldOf<Worlds>* items_of(const Worlds& table) {
    return table.data();
}

template <class World, class Generate>
constexpr const auto& items_of(const Generated<World, Generate>& /*table*/) {
    return Generated<World, Generate>::items();
}

template <class Worlds, class Steps>
struct Puzzle {
    static constexpr bool is_on_heap = requires { typename Worlds::allocator_type; };

    Worlds table;
    Steps steps;
    bool is_constant = true;  // the compiler can read this only if the puzzle is constexpr

    [[nodiscard]] constexpr Index size() const { return static_cast<Index>(table.size()); }

    [[nodiscard]] constexpr auto source() const {
        using Items = decltype(dialogue::items_of(table));
        return Table<WorldOf<Worlds>, typename CluesIn<Steps>::Tuple, Items>{
            dialogue::items_of(table), size(), dialogue::clues_in(steps)};
    }

    template <Naming Names = Naming::full>
    [[nodiscard]] constexpr Script script() const {
        return dialogue::transcribe<Names>(steps, table.data(), size());
    }
};

/// Any habits must come first, and the rest be steps.
template <class... Parts>
constexpr Misuse misplaced(const Group<Parts...>* /*dialogue*/) {
    constexpr bool is_step[] = {plays<Parts, Role::step>..., false};
    constexpr bool is_habit[] = {plays<Parts, Role::habit>..., false};
    std::size_t next = 0;
    while (is_habit[next]) ++next;
    while (is_step[next]) ++next;
    if (next == sizeof...(Parts)) return Misuse::none;
    return is_habit[next] ? Misuse::late_habit : Misuse::not_a_step;
}

/// Each test is made only if those before it pass: a generic lambda that is tried on the wrong type
/// is an error of the compiler's own.
template <class Worlds, class Steps, class World = WorldOf<Worlds>>
constexpr Misuse misuse() {
    if constexpr (!Contiguous<Worlds>)
        return Misuse::not_a_table;
    else if constexpr (requires { Worlds::stands_in; })
        return Misuse::reported;
    else if constexpr (first_slip<Steps> != Misuse::none)
        return first_slip<Steps>;
    else if constexpr (constexpr Misuse found = dialogue::misplaced(static_cast<Steps*>(nullptr));
                       found != Misuse::none)
        return found;
    else if constexpr (!every_clue<Applies, World, Steps>)
        return Misuse::wrong_world;
    else if constexpr (!every_clue<HasUsableValue, World, Steps>)
        return Misuse::wrong_value;
    else if constexpr (!requires(const World& world) { world == world; })
        return Misuse::no_equality;
    else
        return Misuse::none;
}

template <class Worlds, class... Steps>
inline constexpr Misuse misuse_in = misuse<Worlds, GroupOf<Steps...>>();

/// Lying, secrets, change or belief, which a crowd and a search refuse.
template <class... Steps>
concept HasEvents = has_mark<Event<>, GroupOf<Steps...>>;

}  // namespace detail::dialogue

/// The table has `data()` and `size()`, and is copied: pass a large one as a `std::span`.
template <class Worlds, class... Steps>
    requires(detail::dialogue::misuse_in<Worlds, Steps...> == detail::dialogue::Misuse::none)
constexpr auto puzzle(Worlds table, const Steps&... steps) {
    using Made = detail::dialogue::Puzzle<Worlds, detail::dialogue::GroupOf<Steps...>>;
    return Made{std::move(table), detail::dialogue::group_of(steps...)};
}

template <class Worlds, class... Steps>
    requires(!std::is_array_v<Worlds> &&
             detail::dialogue::misuse_in<Worlds, Steps...> != detail::dialogue::Misuse::none)
constexpr auto puzzle(const Worlds& /*table*/, const Steps&... /*steps*/)
    -> detail::dialogue::Misused<detail::dialogue::misuse_in<Worlds, Steps...>,
                                 detail::dialogue::WorldOf<Worlds>> {
    return {};
}

template <class World, std::size_t Size>
constexpr auto puzzle(const World (&table)[Size], const auto&... steps) {
    return cheryl::puzzle(std::to_array(table), steps...);
}

}  // namespace cheryl
