// Runs a search in the compiler, a slice to a constant.
#pragma once

#include <cheryl/logic/route.hpp>
#include <cheryl/support/slices.hpp>

namespace cheryl::detail::logic {

template <const Program& P>
struct RouteMaker {
    static constexpr table::Route make() { return route_of(P); }
};

/// Takes a search as far as one constant can. `slice` counts from 0.
template <class Space>
constexpr void reach_a_slice(Space space, const table::Route& route,
                             table::Reached<typename Space::Item>& reached, Index slice) {
    const Index most = reached.searched == absent ? 1'200 : 40'000 / (space.width() + 1);
    table::Reach<Space>{space, route, reached, {slice_budget, most, 1'000}}.advance();
    if (slice + 1 == most_slices && !reached.done)
        reached.extent = {false, Fault::too_large}, reached.done = true;
    if (reached.extent.fault == Fault::too_large) reached.extent.fault = Fault::past_reach;
}

template <const auto& Puzzle, const Program& P, Index K>
struct Reaching;

template <const auto& Puzzle, const Program& P, Index K>
inline constexpr const auto& reached_by = Chilled<Reaching<Puzzle, P, K>, 1 << 17>::value;

/// Each slice copies all that the last one listed, which is what limits their number.
template <const auto& Puzzle, const Program& P, Index K>
struct Reaching {
    using Space = decltype(Puzzle.space());
    using Reached = table::Reached<typename Space::Item>;

    static constexpr Reached make() {
        Reached reached;
        if constexpr (K > 0) reached = reached_by<Puzzle, P, K - 1>;
        logic::reach_a_slice(Puzzle.space(), Frozen<RouteMaker<P>>::value, reached, K);
        return reached;
    }
};

template <const auto& Puzzle, const Program& P, Index K = 0>
constexpr const auto& reached() {
    if constexpr (reached_by<Puzzle, P, K>.done) {
        return reached_by<Puzzle, P, K>;
    } else {
        return logic::reached<Puzzle, P, K + 1>();
    }
}

template <const auto& Puzzle, const Program& P>
struct Searched {
    static constexpr const auto& worlds = logic::reached<Puzzle, P>();
};

}  // namespace cheryl::detail::logic
