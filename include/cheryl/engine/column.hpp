// What passes read and write.
#pragma once

#include <cheryl/support/list.hpp>

namespace cheryl::detail {

/// The value of a marked cell. It is 1, so that a column of `bool`s is a column of marks.
inline constexpr Index marked = 1;

struct Column {
    const Index* at = nullptr;
    Index size = 0;        // of a list, its length; of cells, one more than the highest
    Index first = absent;  // the first world that the pass selected, or had trouble with
};

/// No column is longer than this, and no cell has a higher number.
constexpr Index longest_column(Index table_size) { return table_size + table_size / 8 + 256; }

/// A column, as a pass reads it. `At` is a pointer at run time. At compile time it is a reference
/// to an array, which GCC indexes in two thirds of the time and a fraction of the memory.
template <class At>
struct Input {
    At at;
    Index size;
};

/// GCC stops any one loop after 262,144 turns, so a pass goes over a list in laps:
///
///     for (Lap lap{size}; lap.next();)
///         for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i]) ...
///
/// Clang charges a step for each statement and two for each call, so the inner loop has no braces
/// and calls nothing of ours. Every column has a spare element for the last `live[++i]`.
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

/// Stands in for a table in which each world is its own number.
struct Numbers {
    constexpr Index operator[](Index world) const { return world; }
};

}  // namespace cheryl::detail
