// Numbers strings 0, 1, 2, ... in the order that they are first seen.
#pragma once

#include <cheryl/support/hash.hpp>
#include <cheryl/support/string.hpp>

#include <string_view>

namespace cheryl::detail::inline support {

class Dictionary {
public:
    [[nodiscard]] constexpr Index size() const { return keys_.size(); }

    constexpr Index number_of(std::string_view key) {
        if (2 * size() >= buckets_.size()) grow();
        Index& slot = slot_for(key);
        if (slot == 0) {
            slot = keys_.push({text_.size(), text_.size() + static_cast<Index>(key.size())}) + 1;
            text_ << key;
        }
        return slot - 1;
    }

private:
    [[nodiscard]] constexpr std::string_view key_of(Index number) const {
        return text_.view().substr(keys_[number].begin, keys_[number].size());
    }

    /// The bucket that has the key, or else the empty one where it belongs.
    constexpr Index& slot_for(std::string_view key) {
        // The high half of the hash, as a fraction of the buckets.
        auto slot = static_cast<Index>((hash(key) >> 32) * buckets_.size() >> 32);
        while (buckets_[slot] != 0 && key_of(buckets_[slot] - 1) != key)
            slot = (slot + 1) % buckets_.size();
        return buckets_[slot];
    }

    constexpr void grow() {
        buckets_ = List<Index>(4 * size() + 64);
        for (Index number = 0; number < size(); ++number) slot_for(key_of(number)) = number + 1;
    }

    String text_;          // all the keys, end to end
    List<Range> keys_;     // in `text_`
    List<Index> buckets_;  // 1 more than a key's number, or 0
};

}  // namespace cheryl::detail::inline support
