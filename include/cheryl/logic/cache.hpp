// With millions of worlds, a pass at run time mostly waits: for marks that are not in the cache,
// and after branches that the processor guessed wrong. These two passes wait less, in ways that
// would cost a compiler more steps.
#pragma once

#include <cheryl/logic/passes.hpp>
#include <cheryl/support/builtins.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cheryl::detail::logic {

using InMemory = Input<const Index*>;

inline Index world_at(InMemory list, Index i) { return list.whole ? i : list.at[i]; }

/// Marks at a bit each.
class PackedMarks {
public:
    PackedMarks(const Index* marks, Index size) : words_(size / 32 + 1) {
        for (std::size_t word = 0; word + 1 < words_.size(); ++word)
            words_[word] = pack(marks + word * 32, 32);
        words_.back() = pack(marks + (size - size % 32), size % 32);
    }

    Index operator[](Index cell) const { return (words_[cell / 32] >> (cell % 32)) & 1; }

private:
    /// With a table in place of a shift, compilers do several marks at once.
    static std::uint32_t pack(const Index* marks, Index count) {
        static constexpr auto bits = [] {
            std::array<std::uint32_t, 32> all{};
            for (Index i = 0; i < 32; ++i) all[i] = 1U << i;
            return all;
        }();
        std::uint32_t word = 0;
        for (Index i = 0; i < count; ++i) word |= bits[i] & (marks[i] == marked ? ~0U : 0);
        return word;
    }

    std::vector<std::uint32_t> words_;
};

/// A `select` with no branch: it writes every world, and moves on only from those that it keeps.
inline Column select_among_many(InMemory live, const PackedMarks& marks, const Index* cells,
                                bool if_marked, Index* out) {
    const Index unwanted = if_marked ? 0 : 1;
    Index* next = out;
    for (Index i = 0; i < live.size; ++i) {
        const Index world = world_at(live, i);
        *next = world;
        next += marks[cells[world]] ^ unwanted;  // 1 if it is kept
    }
    return {out, static_cast<Index>(next - out), next != out ? out[0] : absent};
}

/// Most worlds are the first in their cell, or come after it is marked. This deals with those, and
/// leaves the rest to `doubt_values`, a batch at a time, once what it will compare is on its way.
Column doubt_among_many(InMemory live, InMemory cells, const auto& values, Index* out) {
    constexpr Index batch = 512;
    constexpr Index ahead = 96;  // how many worlds early a cell is fetched
    Index rest[batch + 1]{};
    for (Index i = 0; i < live.size;) {
        Index count = 0;
        for (const Index end = live.size - i < batch ? live.size : i + batch; i < end; ++i) {
            if (i + ahead < live.size) prefetch(out + cells.at[world_at(live, i + ahead)]);
            const Index world = world_at(live, i);
            Index& cell = out[cells.at[world]];
            const Index seen = cell;
            // With no branch: `if (seen == 0) cell = world + 2;`, as `doubt_values` remembers one.
            cell = seen | ((world + 2) & -static_cast<Index>(seen == 0));
            rest[count] = world;
            count += seen > marked ? 1 : 0;  // the cell has a world to compare this with
        }
        if constexpr (requires { &values[0]; })
            for (Index k = 0; k < count; ++k)
                support::prefetch(&values[out[cells.at[rest[k]]] - 2]);
        logic::doubt_values(rest, count, false, cells.at, values, out);
    }
    return {out, cells.size};
}

}  // namespace cheryl::detail::logic
