// Runs a search in the compiler, a slice to a constant.
#pragma once

#include <cheryl/logic/route.hpp>
#include <cheryl/support/slices.hpp>

namespace cheryl::detail::logic {

template <const Program& P>
struct RouteMaker {
    static constexpr table::Route make() { return route_of(P); }
};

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
        Space space = Puzzle.space();
        const Index most = reached.searched == absent ? 1'200 : 40'000 / (space.width() + 1);
        table::Reach<Space>{
            space, Frozen<RouteMaker<P>>::value, reached, {slice_budget, most, 1'000}}
            .advance();
        if (K + 1 == most_slices && !reached.done)
            reached.extent = {false, Fault::too_large}, reached.done = true;
        if (reached.extent.fault == Fault::too_large) reached.extent.fault = Fault::past_reach;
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
