// A column as a constant.
#pragma once

#include <cheryl/logic/passes.hpp>
#include <cheryl/logic/reckon.hpp>
#include <cheryl/support/builtins.hpp>

namespace cheryl::detail::logic {

/// All of a puzzle's columns have one type, so each pass is instantiated once. Compilers spend
/// nothing on the elements that stay zero.
template <Index Length>
struct Stored {
    using Array = Index[Length + 1];  // a pass reads one past the end of a list

    Array numbers{};
    Column column{};

    /// Runs a pass, whose `inputs` are as `fill` takes them. It is a constructor because Clang
    /// would copy an array that a function returned.
    constexpr Stored(const Stored& start, Op op, const auto&... inputs) : Stored{start} {
        fill(op, inputs...);
    }

    /// An empty column. `zeros_to_write` says why it writes what is there already.
    constexpr explicit Stored(Index zeros_in_order) : column{numbers} {
        for (Lap lap{zeros_in_order}; lap.next();)
            for (Index i = lap.begin - 1, end = lap.end; ++i != end;) numbers[i] = 0;
    }

    constexpr explicit Stored(Column only_column) : column{only_column} {}

    constexpr void fill(Op op, const Stored& live, const Stored& a, const Stored& b,
                        const auto& source) {
        // A compiler looks a constant up at each reading, so a long pass is quicker on copies.
        if (op.kind == OpKind::label && op.clue == absent)  // it is from `failed_at`
            column = {.at = numbers, .size = 1, .first = op.least};
        else if (live.column.size > Length / 8)
            run(op, Stored{live}, Stored{a}, Stored{b}, source);
        else
            run(op, live, a, b, source);
    }

    constexpr void run(Op op, const Stored& live, const Stored& a, const Stored& b,
                       const auto& source) {
        column =
            logic::run_pass(op, live.input(source.size()), a.input(), b.input(), source, numbers);
    }

    /// The same for an operation that `is_reckoned`.
    template <class Source>
    constexpr void fill(Op op, const Stored& live, const Stored& a, const Stored& /*b*/,
                        const Reckoning<Source>& source) {
        column = source.run(op, live.input(), a.input(), numbers);
    }

    /// The world at a place in a list, which may be `unlisted`. The table has so many `worlds`.
    [[nodiscard]] constexpr Index world(Index place, Index worlds) const {
        return column.size == worlds ? place : numbers[place];
    }

    /// As a pass reads it. Given the number of `worlds` in the table, it says if a list is whole.
    [[nodiscard]] constexpr Input<const Array&> input(Index worlds = absent) const {
        return {numbers, column.size, column.size == worlds};
    }
};

/// GCC keeps a constant array as a sorted list of the elements that were written, so writing many
/// in no order is quadratic. Such a pass starts from a column whose zeros were written in order.
constexpr Index zeros_to_write(const Op& op, Column live, Column cells) {
    return is_gcc && op.is_by_cell() && live.size >= 30'000 ? cells.size : 0;
}

/// What every pass starts from.
template <Index Length, Index Zeros = 0>
inline constexpr Stored<Length> blank{Zeros};

/// Takes the place of the list of every world, for those who need only its size.
template <Index Length, Index Worlds>
inline constexpr Stored<Length> unlisted{Column{nullptr, Worlds, Worlds > 0 ? 0 : absent}};

/// Takes the place of a column that the compiler has refused, and of all that come after it.
template <Index Length>
inline constexpr Stored<Length> missing{Column{.first = table::reported}};

}  // namespace cheryl::detail::logic
