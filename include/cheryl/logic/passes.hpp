// One pass for each kind of operation. Each is linear in the worlds, knows nothing of dates, Hana
// or text, and runs at compile time and at run time. Start with `select` and `mark`.
//
// A world is a number, `w`: its place in the table. A pass reads arrays of numbers, and writes one:
//
//   live    the list of worlds to visit, `size` long. If it is `whole`, it is just 0, 1, 2, ...
//   cells   `cells[w]` is the same for worlds that look the same to someone
//   marks   `marks[cell]` is `marked`, or is not
//   out     what the pass writes. It starts as zeros
//
// So "he knows" takes no loop inside another: one pass marks the cells that hold two different
// worlds, and the next lists the worlds whose cell has no mark.
//
// The loops are terse because a compiler must run each pass within one budget. A `for` over a `Lap`
// and the `for` inside it are one loop over the list. The busiest passes have a second, quicker
// inner loop for a whole list: support/lap.hpp explains both. And Clang counts statements, but not
// expressions, so `if (test) work;` is written `test ? work : 0U;`.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/table/label.hpp>
#include <cheryl/table/source.hpp>

#include <cstdint>

namespace cheryl::detail::logic {

/// The column for some worlds that a pass has listed.
constexpr Column list_of(const Index* worlds, Index size) {
    return {worlds, size, size > 0 ? worlds[0] : absent};
}

/// Lists every world: 0, 1, 2, ...
constexpr Column count_up(Index size, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index w = lap.begin - 1, end = lap.end; ++w != end;) out[w] = w;
    return list_of(out, size);
}

/// Lists the live worlds whose cell is marked or, without `IfMarked`, is not. That is a template
/// argument, since to read a variable at each turn would cost a compiler a tenth more.
template <bool IfMarked>
constexpr Column select(const auto& live, Index size, bool whole, const auto& marks,
                        const auto& cells, auto& out) {
    Index kept = 0;
    for (Lap lap{size}; lap.next();) {
        if (whole)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                (marks[cells[w]] == marked) == IfMarked ? out[kept++] = w : 0U;
        else
            for (Index i = lap.begin - 1, end = lap.end; ++i != end;)
                (marks[cells[live[i]]] == marked) == IfMarked ? out[kept++] = live[i] : 0U;
    }
    return list_of(out, kept);
}

/// Marks each cell that holds a live world.
constexpr void mark(const auto& live, Index size, const auto& cells, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin - 1, end = lap.end; ++i != end;) out[cells[live[i]]] = marked;
}

/// Marks each cell whose worlds differ in their `values`, and returns whether it is sure that there
/// is no such cell. A cell without a mark remembers one of its worlds, as `w + 2`, since 0 means
/// that it has met none and 1 is `marked`. Written plainly, each turn is:
///
///     seen = out[cells[w]];
///     if (seen == marked) continue;
///     if (seen == 0 || values[seen - 2] == values[w])
///         out[cells[w]] = w + 2;
///     else
///         out[cells[w]] = any = marked;
constexpr bool doubt_values(const auto& live, Index size, bool whole, const auto& cells,
                            const auto& values, auto& out) {
    Index seen = 0;
    Index any = 0;  // `marked`, once some cell is
    for (Lap lap{size}; lap.next();) {
        if (whole)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                (seen = out[cells[w]]) == marked
                    ? 0U
                    : out[cells[w]] =
                          seen == 0U || values[seen - 2U] == values[w] ? w + 2U : any = marked;
        else
            for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i])
                (seen = out[cells[w]]) == marked
                    ? 0U
                    : out[cells[w]] =
                          seen == 0U || values[seen - 2U] == values[w] ? w + 2U : any = marked;
    }
    return any != marked;
}

/// The same where no two values are equal: a cell gets 2 at its first world, and then a mark.
constexpr bool doubt_values(const auto& live, Index size, bool whole, const auto& cells,
                            const table::Numbers& /*values*/, auto& out) {
    for (Lap lap{size}; lap.next();) {
        if (whole)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                out[cells[w]] = out[cells[w]] ? marked : 2U;
        else
            for (Index i = lap.begin - 1, end = lap.end, cell = 0; ++i != end;)
                cell = cells[live[i]], out[cell] = out[cell] ? marked : 2U;
    }
    return false;
}

/// Marks the cells in which someone is in doubt: about the `values`, if there are any, and
/// otherwise about the world itself.
constexpr Column doubt(const auto& live, const auto& cells, bool has_values, const auto& values,
                       const auto& source, auto& out) {
    const bool is_unmarked =
        has_values
            ? logic::doubt_values(live.at, live.size, live.whole, cells.at, values.at, out)
            : logic::doubt_values(live.at, live.size, live.whole, cells.at, source.worlds(), out);
    return {.at = out, .size = cells.size, .is_unmarked = is_unmarked};
}

/// Numbers a world's two cells as one square of a grid, in which `a` is the row and `b` the column.
constexpr void number_pairs(const auto& live, Index size, bool whole, const auto& a, const auto& b,
                            Index width, auto& out) {
    for (Lap lap{size}; lap.next();) {
        if (whole)
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;) out[w] = a[w] * width + b[w];
        else
            for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i])
                out[w] = a[w] * width + b[w];
    }
}

/// The cells of someone who has two clues: worlds share one only if they do in `a` and in `b`. If
/// there is room, each pair of cells has a number. If not, a hash table finds the pairs that occur.
constexpr Column refine(const auto& live, const auto& a, const auto& b, Index worlds, auto& out) {
    if (std::uint64_t{a.size} * b.size <= table::longest_column(worlds)) {
        logic::number_pairs(live.at, live.size, live.whole, a.at, b.at, b.size, out);
        return {out, a.size * b.size};
    }
    const auto pair = [&](Index w) { return std::uint64_t{a.at[w]} * b.size + b.at[w]; };
    return {out, table::label_by_hash<std::uint64_t>(live.at, live.size, live.whole,
                                                     table::Numbers{}, pair, out)};
}

/// Adds to the `sums` of each cell, if there are any, the number of live worlds in it.
constexpr void count(const auto& live, const auto& cells, const auto& sums, auto& out) {
    for (Lap lap{sums.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) out[i] = sums.at[i];
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) ++out[cells.at[live.at[i]]];
}

/// Lists the live worlds, but only the first of those in one cell that `are_equal`. Each cell has a
/// linked list of the worlds kept so far. A link is 1 more than a place in `out`, or 0 at the end.
constexpr Column distinct(const auto& live, const auto& cells, const auto& are_equal, auto& out) {
    List<Index> last_in_cell(cells.size);
    List<Index> earlier(live.size);
    Index kept = 0;
    for (Lap lap{live.size}; lap.next();) {
        for (Index i = lap.begin; i != lap.end; ++i) {
            const Index world = live.at[i];
            Index& last = last_in_cell[cells.at[world]];
            Index link = last;
            while (link != 0 && !are_equal(out[link - 1], world)) link = earlier[link - 1];
            if (link != 0) continue;
            out[kept] = world;
            earlier[kept] = last;
            last = ++kept;
        }
    }
    return {out, kept};
}

/// Lists the live worlds that have the same number in `a` and in `b`.
constexpr Column agree(const auto& live, const auto& a, const auto& b, auto& out) {
    Index kept = 0;
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            if (a.at[w] == b.at[w]) out[kept++] = w;
    return {out, kept};
}

/// Keeps the live worlds in their cells, and leaves all the others together in cell 0.
constexpr Column confine(const auto& live, const auto& cells, auto& out) {
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            out[w] = cells.at[w] + 1;
    return {out, cells.size + 1};
}

/// Counts the members of a crowd in each cell. One world stands for several.
constexpr void weigh(const auto& live, const auto& cells, const auto& source, auto& out) {
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            out[cells.at[w]] += source.weight(w);
}

/// Marks each cell whose sum is from `least` to `most`.
constexpr void between(const auto& sums, Index least, Index most, auto& out) {
    for (Lap lap{sums.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i)
            out[i] = sums.at[i] >= least && sums.at[i] <= most ? marked : 0U;
}

/// The cells of common knowledge: two cells of `a` become one if a cell of `b` meets both. This is
/// union-find. Joined cells form a tree, whose root names them all.
constexpr Column join(const auto& live, const auto& a, const auto& b, auto& out) {
    List<Index> parents(a.size);
    List<Index> first_met(b.size);  // for each cell of `b`: 1 more than a cell of `a`, or 0
    Index* const parent = parents.data();
    count_up(a.size, parent);
    // On its way up, it hangs each cell from its grandparent, which keeps the trees shallow.
    const auto root = [parent](Index cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    };
    for (Lap lap{live.size}; lap.next();) {
        for (Index i = lap.begin; i != lap.end; ++i) {
            const Index cell = a.at[live.at[i]];
            Index& met = first_met[b.at[live.at[i]]];
            if (met == 0) met = cell + 1;
            const Index joined = root(met - 1);
            parent[root(cell)] = joined;
        }
    }
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i) out[live.at[i]] = root(a.at[live.at[i]]);
    return {out, a.size};
}

/// The first world at which two columns differ, or `absent`.
constexpr Index first_difference(Index size, const auto& a, const auto& b) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            if (a[i] != b[i]) return i;
    return absent;
}

/// Carries out an operation on the columns that it names. `OpKind` says what `a` and `b` are to
/// each. One that `is_reckoned`, as an `assign` always is, goes to reckon.hpp instead.
constexpr Column run_pass(const Op& op, const auto& live, const auto& a, const auto& b,
                          const table::Source auto& source, auto& out) {
    switch (op.kind) {
        case OpKind::everything: return count_up(source.size(), out);
        case OpKind::select:
            return op.if_marked
                       ? logic::select<true>(live.at, live.size, live.whole, a.at, b.at, out)
                       : logic::select<false>(live.at, live.size, live.whole, a.at, b.at, out);
        case OpKind::distinct:
            return logic::distinct(
                live, a,
                [&](Index one, Index other) {
                    return op.b != absent ? b.at[one] == b.at[other]
                                          : source.worlds()[one] == source.worlds()[other];
                },
                out);
        case OpKind::one_cell: return {out, 1};
        case OpKind::label: return source.label(op.clue, live, out);
        case OpKind::refine: return logic::refine(live, a, b, source.size(), out);
        case OpKind::join: return join(live, a, b, out);
        case OpKind::compare:
            return {.at = out, .first = first_difference(source.size(), a.at, b.at)};
        case OpKind::doubt: return logic::doubt(live, a, op.b != absent, b, source, out);
        case OpKind::mark:
            mark(live.at, live.size, a.at, out);
            return {.at = out, .size = a.size, .is_unmarked = live.size == 0};
        case OpKind::agree: return logic::agree(live, a, b, out);
        case OpKind::confine: return logic::confine(live, a, out);
        case OpKind::forbid: return {.at = out, .first = live.size > 0 ? live.at[0] : absent};
        case OpKind::assign: break;
        case OpKind::between: between(a, op.least, op.most, out); break;
        case OpKind::count: count(live, a, b, out); break;
        case OpKind::weigh: logic::weigh(live, a, source, out);
    }
    return {out, a.size};  // a number for each cell of `a`
}

}  // namespace cheryl::detail::logic
