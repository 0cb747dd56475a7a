// The clues of a dialogue, gathered into one flat tuple. A clue's number is its place there.
#pragma once

#include <cheryl/dialogue/outline.hpp>
#include <cheryl/support/hash.hpp>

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

    /// Gives the clues of an outline their types back.
    template <std::size_t... I>
    static constexpr Tuple restore(const List<Entry>& outline, std::index_sequence<I...> /*all*/) {
        [[maybe_unused]] const AnyClue* clues[sizeof...(I) + 1]{};
        for (Index next = 0; const Entry& entry : outline)
            if (entry.role == Role::clue) clues[next++] = entry.clue;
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

template <Part P>
constexpr typename CluesIn<P>::Tuple clues_in(const P& part) {
    return CluesIn<P>::of(dialogue::outline_of(part));
}

/// Calls `use` with clue number `wanted`.
template <class Clues, class Use>
constexpr void with_clue(const Clues& clues, Index wanted, const Use& use) {
    Index number = 0;
    hana::for_each(clues, [&](const auto& clue) {
        if (number++ == wanted) use(clue);
    });
}

template <class World, class C>
struct ValueOf;

template <class World, class Read, bool IsFact>
struct ValueOf<World, Clue<Read, IsFact>> {
    using Result = std::remove_cvref_t<std::invoke_result_t<const Read&, const World&>>;
    using type = std::conditional_t<IsFact, bool, Result>;
    static constexpr bool usable =
        IsFact ? std::is_constructible_v<bool, Result> : is_hashable<Result>();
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

template <class World, class C>
struct Applies : std::is_invocable<const decltype(C::read)&, const World&> {};

template <class World, class C>
struct HasUsableValue : std::bool_constant<ValueOf<World, C>::usable> {};

template <class Read>
inline constexpr bool is_variable = false;
template <class Pointer>
inline constexpr bool is_variable<Variable<Pointer>> = true;

/// Whether some step changes a member.
template <class Clues>
inline constexpr bool has_variables = false;
template <class... Clues>
inline constexpr bool has_variables<hana::basic_tuple<Clues...>> =
    (is_variable<decltype(Clues::read)> || ...);

/// `unsure` is for lambdas that capture something, which have no `==`.
enum class Likeness { different, unsure, same };

template <class A, class B>
constexpr Likeness likeness(const A& /*one*/, const B& /*other*/) {
    return Likeness::different;
}

template <class Read, bool IsFact>
constexpr Likeness likeness(const Clue<Read, IsFact>& one, const Clue<Read, IsFact>& other) {
    if (one.label != other.label) return Likeness::different;
    if constexpr (std::is_empty_v<Read>) {
        return Likeness::same;
    } else if constexpr (requires { one.read == other.read; }) {
        return one.read == other.read ? Likeness::same : Likeness::different;
    } else {
        return Likeness::unsure;
    }
}

}  // namespace cheryl::detail::dialogue
