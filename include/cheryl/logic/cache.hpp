// With millions of cells, a pass at run time mostly waits for marks that are not in the cache.
// The passes take anything with [], so these readers help without changing them.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/support/builtins.hpp>

#include <cstdint>
#include <vector>

namespace cheryl::detail::logic {

/// Marks at a bit each.
class PackedMarks {
public:
    explicit PackedMarks(Input<const Index*> marks) : words_(marks.size / 32 + 1) {
        for (Index first = 0; first < marks.size; first += 32) {
            std::uint32_t word = 0;
            for (Index cell = marks.size - first < 32 ? marks.size : first + 32; cell-- > first;)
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
        if (i + distance < live.size) prefetch(marks + cells[live.at[i + distance]]);
        return live.at[i];
    }
};

}  // namespace cheryl::detail::logic
