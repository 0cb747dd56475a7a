// The clues of a dialogue, gathered into one flat tuple, in which a container stands for all that
// its elements have. A clue's number is its place among them all.
#pragma once

#include <cheryl/dialogue/key.hpp>
#include <cheryl/dialogue/outline.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/for_each.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl::detail::dialogue {

/// The types of some clues. To join these costs a compiler far less than to flatten tuples.
template <class... Clues>
struct ClueTypes {
    using Tuple = hana::basic_tuple<Clues...>;

    template <class... More>
    constexpr ClueTypes<Clues..., More...> operator+(ClueTypes<More...> /*more*/) const {
        return {};
    }

    /// Gives the clues of an outline their types back. A container is kept whole, so the loop skips
    /// what is inside it.
    template <std::size_t... I>
    static constexpr Tuple restore(const List<Entry>& outline, std::index_sequence<I...> /*all*/) {
        [[maybe_unused]] const Kept* clues[sizeof...(I) + 1]{};
        const Entry* const entries = outline.begin();
        for (Index i = 0, next = 0; next != sizeof...(I);) {
            if (entries[i].is_kept) clues[next++] = entries[i].kept;
            i = entries[i].is_kept ? entries[i].end : i + 1;
        }
        return Tuple{static_cast<const Clues&>(*clues[I])...};
    }
    static constexpr Tuple of(const List<Entry>& outline) {
        return restore(outline, std::index_sequence_for<Clues...>{});
    }
};

/// Depth first, with a clue for each mention.
template <class P>
struct CluesIn : ClueTypes<> {};
template <class Read, bool IsFact>
struct CluesIn<Clue<Read, IsFact>> : ClueTypes<Clue<Read, IsFact>> {};
template <template <class...> class P, class... Parts>
struct CluesIn<P<Parts...>> : decltype((ClueTypes<>{} + ... + CluesIn<Parts>{})) {};
template <class Elements, class Item>
struct CluesIn<Many<Elements, Item>> : ClueTypes<Many<Elements, Item>> {};

template <Part P>
constexpr typename CluesIn<P>::Tuple clues_in(const P& part) {
    return CluesIn<P>::of(dialogue::outline_of(part));
}

/// How many clues a tuple has, or `absent` if that is up to the containers in it.
template <class Clues>
inline constexpr Index fixed_count = absent;
template <class... Read, bool... IsFact>
inline constexpr Index fixed_count<hana::basic_tuple<Clue<Read, IsFact>...>> = sizeof...(Read);

/// Counts its way through a tuple, and calls `use` with the clues whose numbers are wanted.
template <class Use>
struct ClueVisitor {
    Range wanted;
    const Use& use;
    Index next = 0;  // the number of the next clue

    // One statement, since after a change it runs for each clue in each world.
    template <class Read, bool IsFact>
    constexpr void operator()(const Clue<Read, IsFact>& clue) {
        if (++next > wanted.begin && next <= wanted.end) use(clue);
    }

    template <class Elements, class Item>
    constexpr void operator()(const Many<Elements, Item>& many) {
        constexpr Index in_each = fixed_count<typename CluesIn<Item>::Tuple>;
        dialogue::each_item(many, [this](const Item& item) {
            if (in_each != absent && next + in_each <= wanted.begin) {
                next += in_each;
            } else if (next < wanted.end) {
                hana::for_each(dialogue::clues_in(item), *this);
            }
        });
    }
};

template <class Use>
constexpr void each_clue(const auto& clues, const Use& use) {
    hana::for_each(clues, ClueVisitor<Use>{{0, absent}, use});
}

/// Calls `use` with clue number `wanted` alone.
template <class Use>
constexpr void with_clue(const auto& clues, Index wanted, const Use& use) {
    hana::for_each(clues, ClueVisitor<Use>{{wanted, wanted + 1}, use});
}

/// The type of what a clue gives in a world, and whether the engine can use it.
template <class World, class C>
struct ValueOf;

template <class World, class Read, bool IsFact>
struct ValueOf<World, Clue<Read, IsFact>> {
    using Result = std::remove_cvref_t<std::invoke_result_t<const Read&, const World&>>;
    using type = std::conditional_t<IsFact, bool, Result>;
    static constexpr bool usable = IsFact ? std::is_constructible_v<bool, Result> : HasKey<Result>;
};

template <class World, class C>
using Value = typename ValueOf<World, C>::type;

/// Whether `Test` holds of every clue in a part.
template <template <class, class> class Test, class World, class P>
inline constexpr bool every_clue = false;
template <template <class, class> class Test, class World, class Read, bool IsFact>
inline constexpr bool every_clue<Test, World, Clue<Read, IsFact>> =
    Test<World, Clue<Read, IsFact>>::value;
template <template <class, class> class Test, class World, template <class...> class P,
          class... Parts>
inline constexpr bool every_clue<Test, World, P<Parts...>> =
    (every_clue<Test, World, Parts> && ...);
template <template <class, class> class Test, class World, class Elements, class Item>
inline constexpr bool every_clue<Test, World, Many<Elements, Item>> = every_clue<Test, World, Item>;

template <class World, class C>
concept Reads = requires(const C& clue, const World& world) { clue.read(world); };

template <class World, class C>
struct Applies : std::bool_constant<Reads<World, C>> {};

template <class World, class C>
struct HasUsableValue : std::bool_constant<ValueOf<World, C>::usable> {};

/// Whether some step changes a member.
template <class Clues>
inline constexpr bool has_variables = false;
template <class... Clues>
inline constexpr bool has_variables<hana::basic_tuple<Clues...>> = (has_variables<Clues> || ...);
template <class Read>
inline constexpr bool has_variables<Clue<Read>> = is_variable<Read>;
template <class Elements, class Item>
inline constexpr bool has_variables<Many<Elements, Item>> =
    has_variables<typename CluesIn<Item>::Tuple>;

}  // namespace cheryl::detail::dialogue
