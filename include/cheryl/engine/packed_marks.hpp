// With millions of cells, `select` spends its time waiting for marks that are not in the cache.
// At a bit each they fit.
#pragma once

#include <cheryl/engine/column.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace cheryl::detail {

class PackedMarks {
public:
    /// Packing reads every mark once, so there must be many lookups to pay for it.
    static bool pay(Index marks, Index lookups) { return marks > 200'000 && lookups > marks / 4; }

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

}  // namespace cheryl::detail
