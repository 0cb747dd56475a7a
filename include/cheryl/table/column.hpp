// What a table gives the passes, and what they give one another.
#pragma once

#include <cheryl/support/lap.hpp>
#include <cheryl/support/list.hpp>

namespace cheryl::detail::table {

struct Column {
    const Index* at = nullptr;
    Index size = 0;            // of a list, its length; of cells, one more than the highest
    Index first = absent;      // the first world that the pass selected, or had trouble with
    bool is_unmarked = false;  // of marks, if the pass happened to see that no cell has one
};

// In place of a first world, why the compiler has not carried out a pass.
inline constexpr Index too_slow = absent - 1;      // it is more than it will evaluate
inline constexpr Index incomparable = absent - 2;  // it cannot run the worlds' `==`
inline constexpr Index reported = absent - 3;      // it has said why, in an error of its own

/// No column is longer than this, and no cell has a higher number.
constexpr Index longest_column(Index table_size) { return table_size + table_size / 8 + 256; }

/// A column, as a pass reads it. `At` is a pointer at run time. At compile time it is a reference
/// to an array, which GCC indexes in two thirds of the time and a fraction of the memory.
template <class At>
struct Input {
    At at;
    Index size;
    bool whole = false;  // it lists every world, so a pass may count through them and not read it
};

/// Stands in for a table in which each world is its own number.
struct Numbers {
    constexpr Index operator[](Index world) const { return world; }
};

}  // namespace cheryl::detail::table
