// One pass for each kind of operation. Each is linear in the worlds, knows nothing of dates, Hana
// or text, and runs at compile time and at run time. `out` starts as zeros.
//
// The busiest loops say `?:` for `if`, since Clang counts statements and not expressions. lap.hpp
// says why some stand twice.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/table/label.hpp>
#include <cheryl/table/source.hpp>

#include <cstdint>

namespace cheryl::detail::logic {

constexpr Column list_of(const Index* worlds, Index size) {
    return {worlds, size, size > 0 ? worlds[0] : absent};
}

constexpr Column count_up(Index size, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index w = lap.begin - 1, end = lap.end; ++w != end;) out[w] = w;
    return list_of(out, size);
}

/// The kind is a template argument: to read it at each turn would cost a compiler a tenth more.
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

constexpr void mark(const auto& live, Index size, const auto& cells, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin - 1, end = lap.end; ++i != end;) out[cells[live[i]]] = marked;
}

/// Until a cell is marked, it remembers a world in it, as that world's number plus 2. Returns
/// whether it is sure that none is marked.
constexpr bool doubt_values(const auto& live, Index size, bool whole, const auto& cells,
                            const auto& values, auto& out) {
    Index seen = 0;
    Index any = 0;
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

/// Where no two values are equal, a cell need only remember that it has a world.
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

/// About the values in `b`, if there are any, and otherwise about the worlds themselves.
constexpr Column doubt(const auto& live, const auto& cells, bool has_values, const auto& b,
                       const auto& source, auto& out) {
    const bool is_unmarked =
        has_values
            ? logic::doubt_values(live.at, live.size, live.whole, cells.at, b.at, out)
            : logic::doubt_values(live.at, live.size, live.whole, cells.at, source.worlds(), out);
    return {out, cells.size, absent, is_unmarked};
}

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

/// If there is room, each pair of cells has a number, whether or not some world is in both.
constexpr Column refine(const auto& live, const auto& a, const auto& b, Index worlds, auto& out) {
    if (std::uint64_t{a.size} * b.size <= table::longest_column(worlds)) {
        logic::number_pairs(live.at, live.size, live.whole, a.at, b.at, b.size, out);
        return {out, a.size * b.size};
    }
    const auto pair = [&](Index w) { return std::uint64_t{a.at[w]} * b.size + b.at[w]; };
    return {out, table::label_by_hash<std::uint64_t>(live.at, live.size, live.whole,
                                                     table::Numbers{}, pair, out)};
}

constexpr void count(const auto& live, const auto& cells, const auto& sums, auto& out) {
    for (Lap lap{sums.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) out[i] = sums.at[i];
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) ++out[cells.at[live.at[i]]];
}

/// Each cell has a linked list of the worlds kept so far. A link is 1 more than a place in `out`.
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

constexpr Column agree(const auto& live, const auto& a, const auto& b, auto& out) {
    Index kept = 0;
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            if (a.at[w] == b.at[w]) out[kept++] = w;
    return {out, kept};
}

constexpr Column confine(const auto& live, const auto& cells, auto& out) {
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            out[w] = cells.at[w] + 1;
    return {out, cells.size + 1};
}

constexpr void weigh(const auto& live, const auto& cells, const auto& source, auto& out) {
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live.at[i]; i != end; w = live.at[++i])
            out[cells.at[w]] += source.weight(w);
}

constexpr void between(const auto& sums, Index least, Index most, auto& out) {
    for (Lap lap{sums.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i)
            out[i] = sums.at[i] >= least && sums.at[i] <= most ? marked : 0U;
}

/// Union-find over the cells of `a`: two are joined if one cell of `b` meets both.
constexpr Column join(const auto& live, const auto& a, const auto& b, auto& out) {
    List<Index> parents(a.size);
    List<Index> first_met(b.size);  // 1 more than a cell of `a`, or 0
    Index* const parent = parents.data();
    count_up(a.size, parent);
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

constexpr Index first_difference(Index size, const auto& a, const auto& b) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            if (a[i] != b[i]) return i;
    return absent;
}

/// Carries out an operation on the columns that it names, unless it `is_reckoned`.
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
                [&](Index v, Index w) {
                    return op.b != absent ? b.at[v] == b.at[w]
                                          : source.worlds()[v] == source.worlds()[w];
                },
                out);
        case OpKind::one_cell: return {out, 1};
        case OpKind::label: return source.label(op.clue, live, out);
        case OpKind::refine: return logic::refine(live, a, b, source.size(), out);
        case OpKind::join: return join(live, a, b, out);
        case OpKind::compare: return {out, 0, first_difference(source.size(), a.at, b.at)};
        case OpKind::doubt: return logic::doubt(live, a, op.b != absent, b, source, out);
        case OpKind::mark:
            mark(live.at, live.size, a.at, out);
            return {out, a.size, absent, live.size == 0};
        case OpKind::agree: return logic::agree(live, a, b, out);
        case OpKind::confine: return logic::confine(live, a, out);
        case OpKind::forbid: return {out, 0, live.size > 0 ? live.at[0] : absent};
        case OpKind::assign: break;
        case OpKind::between: between(a, op.least, op.most, out); break;
        case OpKind::count: count(live, a, b, out); break;
        case OpKind::weigh: logic::weigh(live, a, source, out);
    }
    return {out, a.size};
}

}  // namespace cheryl::detail::logic
