// With millions of cells, a pass at run time mostly waits for marks that are not in the cache.
// The passes take anything with [], so these readers help without changing them.
#pragma once

#include <cheryl/engine/passes.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace cheryl::detail {

/// Marks at a bit each.
class PackedMarks {
public:
    explicit PackedMarks(Input<const Index*> marks) : words_(marks.size / 32 + 1) {
        for (Index first = 0; first < marks.size; first += 32) {
            std::uint32_t word = 0;
            for (Index cell = std::min(first + 32, marks.size); cell-- > first;)
                word = word * 2 + (marks.at[cell] == marked ? 1 : 0);
            words_[first / 32] = word;
        }
    }

    Index operator[](Index cell) const { return words_[cell / 32] >> cell % 32 & 1; }

private:
    std::vector<std::uint32_t> words_;
};

/// A list of worlds that starts to fetch the mark of a world further on.
struct LookAhead {
    static constexpr Index distance = 16;

    Input<const Index*> live;
    const Index* cells;
    const Index* marks;

    Index operator[](Index i) const {
        if (i + distance < live.size) __builtin_prefetch(marks + cells[live.at[i + distance]]);
        return live.at[i];
    }
};

/// The same as `pass.run(source, out)`.
Column run_cache_aware(const Pass<const Index*>& pass, const auto& source, Index* out) {
    const auto& [op, live, a, b] = pass;
    const bool many_cells = a.size > 200'000 && live.size > a.size / 4;
    if (many_cells && op.kind == OpKind::select && op.b != everything)
        return select(live.at, live.size, PackedMarks{a}, b.at, op.if_marked, out);
    if (many_cells && op.kind == OpKind::doubt && op.b == absent) {
        doubt(LookAhead{live, a.at, out}, live.size, a.at, source.worlds(), out);
        return {out, a.size};
    }
    return pass.run(source, out);
}

}  // namespace cheryl::detail
