// A query's puzzle, checked before any of it is read.
#pragma once

#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/dialogue/worlds.hpp>
#include <cheryl/script/script.hpp>
#include <cheryl/support/known.hpp>
#include <cheryl/table/source.hpp>

#include <type_traits>

namespace cheryl::detail::dialogue {

/// One world, of which nothing can be said.
template <class W>
struct Blank : table::PlainSource {
    using World = W;
    static constexpr bool is_blank = true;

    struct NoWords final : table::Words {
        [[nodiscard]] constexpr String world(table::WorldAt /*world*/) const override { return {}; }
        [[nodiscard]] constexpr String value(Index /*clue*/,
                                             table::WorldAt /*world*/) const override {
            return {};
        }
    };

    static constexpr Index size() { return 1; }
    static World world(Index world);  // never called
    static constexpr table::Numbers worlds() { return {}; }
    static constexpr table::Column label(Index /*clue*/, const auto& /*live*/, auto& /*out*/) {
        return {};
    }
    static constexpr NoWords words() { return {}; }
};

/// Stands in for a puzzle of which an error has been raised.
template <class World>
struct StandIn {
    static constexpr bool stands_in = true;

    [[nodiscard]] static constexpr Blank<World> source() { return {}; }
    [[nodiscard]] static constexpr script::Script script() { return {}; }
};

/// What `puzzle` returns for a slip.
template <Misuse M, class World>
struct Misused : Rejected<M, World>, StandIn<World> {};

/// What is no puzzle has `int` for a world, so that our error is the only one.
template <class Puzzle>
struct PuzzleTraits {
    using World = int;
};

template <class Puzzle>
    requires requires(const Puzzle& puzzle) { puzzle.source(); }
struct PuzzleTraits<Puzzle> {
    using World = typename decltype(std::declval<const Puzzle&>().source())::World;
};

/// What is wrong with the puzzle or, if nothing is, `also`.
template <const auto& Puzzle>
constexpr Misuse misuse_of([[maybe_unused]] Misuse also) {
    using Type = std::remove_cvref_t<decltype(Puzzle)>;
    if constexpr (!requires { Puzzle.script(); }) {
        return Misuse::not_a_puzzle;
    } else if constexpr (requires { Type::stands_in; }) {
        return Misuse::none;
    } else if constexpr (
        requires { Puzzle.is_constant; } && !requires { typename Known<Puzzle.is_constant>; }) {
        return Type::is_on_heap ? Misuse::heap_table : Misuse::not_constant;
    } else if constexpr (requires { Puzzle.table.misuse(); }) {
        constexpr Misuse found = decltype(Type::table)::misuse();
        return found != Misuse::none ? found : also;
    } else {
        return also;
    }
}

/// `puzzle` is the one that was given or, with an error, a stand-in. A query names this itself,
/// which keeps short the compiler's list of what led to the error.
template <const auto& Puzzle, Misuse Also = Misuse::none, Misuse M = misuse_of<Puzzle>(Also)>
struct Vetted : Rejected<M, void> {
    static constexpr StandIn<typename PuzzleTraits<std::remove_cvref_t<decltype(Puzzle)>>::World>
        puzzle{};
};

template <const auto& Puzzle, Misuse Also>
struct Vetted<Puzzle, Also, Misuse::none> {
    static constexpr const auto& puzzle = Puzzle;
};

}  // namespace cheryl::detail::dialogue
