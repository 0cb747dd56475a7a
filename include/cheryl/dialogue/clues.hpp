// The clues of a dialogue, gathered into one flat tuple. A clue's number is its place there.
#pragma once

#include <cheryl/dialogue/parts.hpp>
#include <cheryl/support/hash.hpp>

#include <boost/hana/flatten.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/unpack.hpp>

#include <type_traits>

namespace cheryl::detail::dialogue {

/// Depth first, with a clue for each mention.
template <Part P>
constexpr auto clues_in(const P& part) {
    if constexpr (P::role == Role::clue) {
        return hana::make_basic_tuple(part);
    } else {
        return hana::unpack(part.parts, [](const auto&... parts) {
            // The empty tuple keeps a single one from being taken for a copy.
            return hana::flatten(
                hana::make_basic_tuple(hana::basic_tuple<>{}, dialogue::clues_in(parts)...));
        });
    }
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
