// Runs a search in the compiler, a slice to a constant.
#pragma once

#include <cheryl/logic/route.hpp>
#include <cheryl/support/slices.hpp>

namespace cheryl::detail::logic {

template <const Program& P>
struct RouteMaker {
    static constexpr table::Route make() { return route_of(P); }
};

/// How many worlds the compiler lets a search have. docs/limits.md gives the first two.
inline constexpr Index most_searched = 1'200;
inline constexpr Index most_numbers_listed = 40'000;  // worlds, times one more than their width
inline constexpr Index most_in_a_closure = 1'000;

/// How many items each list of a search has room for, between one slice and the next.
inline constexpr Index room_for_a_search = 1 << 17;

/// Takes a search as far as one constant can. `slice` counts from 0.
template <class Space>
constexpr void reach_a_slice(Space space, const table::Route& route,
                             table::Reached<typename Space::Item>& reached, Index slice) {
    const Index most =
        reached.searched == absent ? most_searched : most_numbers_listed / (space.width() + 1);
    table::Reach<Space>{space, route, reached, {slice_budget, most, most_in_a_closure}}.advance();
    if (slice + 1 == most_slices && !reached.done) {
        reached.extent = {.closed = false, .fault = Fault::too_large};
        reached.done = true;
    }
    if (reached.extent.fault == Fault::too_large) reached.extent.fault = Fault::past_reach;
}

template <const auto& Puzzle, const Program& P, Index Slice>
struct Reaching;

template <const auto& Puzzle, const Program& P, Index Slice>
inline constexpr const auto& reached_by =
    FrozenWithRoom<Reaching<Puzzle, P, Slice>, room_for_a_search>::value;

/// Each slice copies all that the last one listed, which is what limits their number.
template <const auto& Puzzle, const Program& P, Index Slice>
struct Reaching {
    using Space = decltype(Puzzle.space());
    using Reached = table::Reached<typename Space::Item>;

    static constexpr Reached make() {
        Reached reached;
        if constexpr (Slice > 0) reached = reached_by<Puzzle, P, Slice - 1>;
        logic::reach_a_slice(Puzzle.space(), Frozen<RouteMaker<P>>::value, reached, Slice);
        return reached;
    }
};

template <const auto& Puzzle, const Program& P, Index Slice = 0>
constexpr const auto& reached() {
    if constexpr (reached_by<Puzzle, P, Slice>.done) {
        return reached_by<Puzzle, P, Slice>;
    } else {
        return logic::reached<Puzzle, P, Slice + 1>();
    }
}

template <const auto& Puzzle, const Program& P>
struct Searched {
    static constexpr const auto& worlds = logic::reached<Puzzle, P>();
};

}  // namespace cheryl::detail::logic
