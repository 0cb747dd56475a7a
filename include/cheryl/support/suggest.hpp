// "Did you mean ...?"
#pragma once

#include <cheryl/support/case_folding.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::inline support {

constexpr List<char32_t> folded_letters(std::string_view text) {
    List<char32_t> letters;
    for (std::size_t at = 0; at < text.size();) {
        const Letter letter = decode(text, at);
        letters.push(fold(letter.code));
        at += letter.bytes;
    }
    return letters;
}

/// Whether `edits` slips of the keys, or fewer, turn `a` from `i` on into `b` from `j` on. A slip
/// adds, drops or changes a letter, or swaps two.
constexpr bool within_edits(const List<char32_t>& a, Index i, const List<char32_t>& b, Index j,
                            Index edits) {
    while (i < a.size() && j < b.size() && a[i] == b[j]) {
        ++i;
        ++j;
    }
    if (i == a.size() || j == b.size()) return a.size() - i + b.size() - j <= edits;
    if (edits == 0) return false;
    const bool swapped =
        i + 1 < a.size() && j + 1 < b.size() && a[i] == b[j + 1] && a[i + 1] == b[j];
    return within_edits(a, i + 1, b, j, edits - 1) || within_edits(a, i, b, j + 1, edits - 1) ||
           within_edits(a, i + 1, b, j + 1, edits - 1) ||
           (swapped && within_edits(a, i + 2, b, j + 2, edits - 1));
}

/// Keeps the nearest of the words that it is offered, if any is near.
class Suggestion {
public:
    constexpr explicit Suggestion(std::string_view typed)
        : typed_{folded_letters(typed)}, too_far_{too_far_for(typed_.size())} {}

    constexpr Suggestion& offer(std::string_view word) {
        const List<char32_t> letters = folded_letters(word);
        if (within_edits(typed_, 0, letters, 0, 0)) return *this;
        for (Index edits = 1; edits < too_far_; ++edits) {
            if (!within_edits(typed_, 0, letters, 0, edits)) continue;
            too_far_ = edits;
            best_ = String::of(word);
        }
        return *this;
    }

    /// Offers each word of a list that has spaces between them.
    constexpr Suggestion& offer_all(std::string_view words) {
        for (std::size_t begin = 0, end = 0; begin < words.size(); begin = ++end) {
            while (end < words.size() && words[end] != ' ') ++end;
            offer(words.substr(begin, end - begin));
        }
        return *this;
    }

    [[nodiscard]] constexpr String hint() const {
        if (best_.empty()) return {};
        return String::of("; did you mean '", best_, "'?");
    }

private:
    /// A short word may be one edit from what was meant, and a longer one two. A single letter and
    /// a very long word get no suggestion.
    static constexpr Index too_far_for(Index letters) {
        if (letters <= 1 || letters > 40) return 0;
        return letters > 4 ? 3 : 2;
    }

    List<char32_t> typed_;
    Index too_far_;  // a word must take fewer edits than this to be the best
    String best_;
};

}  // namespace cheryl::detail::inline support
