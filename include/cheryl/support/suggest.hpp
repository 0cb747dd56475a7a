// "Did you mean ...?"
#pragma once

#include <cheryl/support/case_folding.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::inline support {

constexpr List<char32_t> letters_of(std::string_view text) {
    List<char32_t> letters;
    for (std::size_t at = 0; at < text.size(); at += decode(text, at).bytes)
        letters.push(fold(decode(text, at).code));
    return letters;
}

/// Whether `edits` slips of the keys, or fewer, turn one word into the other. A slip adds, drops or
/// changes a letter, or swaps two.
constexpr bool within(const List<char32_t>& a, Index i, const List<char32_t>& b, Index j,
                      Index edits) {
    while (i < a.size() && j < b.size() && a[i] == b[j]) ++i, ++j;
    if (i == a.size() || j == b.size()) return a.size() - i + b.size() - j <= edits;
    if (edits == 0) return false;
    const bool swapped =
        i + 1 < a.size() && j + 1 < b.size() && a[i] == b[j + 1] && a[i + 1] == b[j];
    return within(a, i + 1, b, j, edits - 1) || within(a, i, b, j + 1, edits - 1) ||
           within(a, i + 1, b, j + 1, edits - 1) ||
           (swapped && within(a, i + 2, b, j + 2, edits - 1));
}

/// Keeps the nearest of the words that it is offered, if any is near.
class Suggestion {
public:
    constexpr explicit Suggestion(std::string_view typed)
        : typed_{letters_of(typed)},
          too_far_{typed_.size() > 40  ? 0U
                   : typed_.size() > 4 ? 3U
                   : typed_.size() > 1 ? 2U
                                       : 0U} {}

    constexpr Suggestion& offer(std::string_view word) {
        const List<char32_t> letters = letters_of(word);
        if (within(typed_, 0, letters, 0, 0)) return *this;
        for (Index edits = 1; edits < too_far_; ++edits) {
            if (!within(typed_, 0, letters, 0, edits)) continue;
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
    List<char32_t> typed_;
    Index too_far_;
    String best_;
};

}  // namespace cheryl::detail::inline support
