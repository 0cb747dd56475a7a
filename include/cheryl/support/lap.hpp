// Long loops that every compiler will evaluate.
#pragma once

#include <cheryl/support/list.hpp>

namespace cheryl::detail::inline support {

/// GCC stops any one loop after 262,144 turns, so a long list is walked in laps:
///
///     for (Lap lap{size}; lap.next();)
///         for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i]) ...
///
/// Clang charges a step for each statement and two for each call, so the inner loop has no braces
/// and calls nothing of ours. Every column has a spare element for the last `live[++i]`.
///
/// A compiler's time goes on reading and writing variables, and that loop spends six of those on
/// each turn. So the busiest passes have a second for a list of the whole table, which spends two:
///
///         for (Index w = lap.begin - 1, end = lap.end; ++w != end;) ...
struct Lap {
    static constexpr Index longest = 200'000;

    Index size;
    Index begin = 0;
    Index end = 0;

    constexpr bool next() {
        begin = end;
        end = size - begin > longest ? begin + longest : size;
        return begin != end;
    }
};

}  // namespace cheryl::detail::inline support
