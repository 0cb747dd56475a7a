// One pass for each kind of operation. Each is linear in the worlds, knows nothing of dates, Hana
// or text, and runs at compile time and at run time. `out` starts as zeros.
#pragma once

#include <cheryl/engine/column.hpp>
#include <cheryl/engine/label.hpp>
#include <cheryl/engine/program.hpp>

#include <cstdint>

namespace cheryl::detail {

constexpr Column count_up(Index size, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) out[i] = i;
    return {out, size};
}

constexpr Column select(const auto& live, Index size, const auto& marks, const auto& cells,
                        bool if_marked, auto& out) {
    Index kept = 0;
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i])
            if ((marks[cells[w]] == marked) == if_marked) out[kept++] = w;
    return {out, kept, kept > 0 ? out[0] : absent};
}

constexpr void mark(const auto& live, Index size, const auto& cells, auto& out) {
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin, end = lap.end; i != end; ++i) out[cells[live[i]]] = marked;
}

/// Until a cell is marked, it remembers a world in it, as that world's number plus 2.
constexpr void doubt(const auto& live, Index size, const auto& cells, const auto& values,
                     auto& out) {
    Index seen = 0;
    for (Lap lap{size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = live[i]; i != end; w = live[++i])
            if ((seen = out[cells[w]]) != marked)
                out[cells[w]] = seen == 0 || values[seen - 2] == values[w] ? w + 2 : marked;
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

/// An operation, and the columns that it reads.
template <class At>
struct Pass {
    Op op;
    Input<At> live;
    Input<At> a;
    Input<At> b;

    /// A source has the worlds and reads their clues: see dialogue/table.hpp and file/rows.hpp.
    constexpr Column run(const auto& source, auto& out) const {
        switch (op.kind) {
            case OpKind::everything: return count_up(source.size(), out);
            case OpKind::select: return select(live.at, live.size, a.at, b.at, op.if_marked, out);
            case OpKind::one_cell: return {out, 1};
            case OpKind::label: return source.label(op.clue, live, out);
            case OpKind::refine:
                return label<std::uint64_t>(
                    live, source.size(), Numbers{},
                    [this](Index w) { return std::uint64_t{a.at[w]} * b.size + b.at[w]; }, out);
            case OpKind::join: return join(live, a, b, out);
            case OpKind::compare: return {out, 0, first_difference(source.size(), a.at, b.at)};
            case OpKind::mark: mark(live.at, live.size, a.at, out); break;
            case OpKind::doubt:
                if (op.b == absent) {
                    doubt(live.at, live.size, a.at, source.worlds(), out);
                } else {
                    doubt(live.at, live.size, a.at, b.at, out);
                }
        }
        return {out, a.size};
    }
};

}  // namespace cheryl::detail
