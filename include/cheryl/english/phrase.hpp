// Words as numbers, so that to test for a word or a phrase is to compare integers.
#pragma once

#include <cheryl/support/case_folding.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::english {

/// A hash of a word's folded letters.
using Key = std::uint64_t;

inline constexpr Key key_factor = 0x9E3779B97F4A7C15;

constexpr Key with_letter(Key key, char32_t letter) { return (key + letter) * key_factor; }

constexpr Key key_of(std::string_view spelling) {
    Key key = 0;
    for (std::size_t at = 0; at < spelling.size();) {
        const Letter letter = decode(spelling, at);
        key = with_letter(key, fold(letter.code));
        at += letter.bytes;
    }
    return key;
}

/// Two bits that stand for a word. A set of words is all their bits together, and a word whose bits
/// are not among them is not in the set. The key's top six bits pick one, and its next six the
/// other.
constexpr std::uint64_t bits_of(Key key) { return 1ULL << (key >> 58) | 1ULL << (key >> 52 & 63); }

/// The key of the word at the start of a pattern, which moves on to the sign after that word.
constexpr Key take_key(const char*& pattern) {
    Key key = 0;
    // The compiler runs this on every table, so letters have a loop of their own, with no call.
    while (*pattern > ' ' && *pattern != '/' && *pattern != '?') {
        do key = (key + static_cast<Key>(*pattern)) * key_factor;
        while (*++pattern > '?');
    }
    return key;
}

/// A pattern of words, with a space between two. "a/b" is either, and "a?" may be left out.
///
/// It is matched as it is spelled, which costs the compiler nothing until it is needed. Only the
/// first words are worked out beforehand, as a filter that rejects most tokens in one step.
struct Phrase {
    const char* pattern;
    std::uint64_t firsts = 0;  // the bits of each word that it can begin with
    Key first = 0;             // the word that it begins with, or the last of several

    constexpr Phrase(const char* spelling) : pattern{spelling} {
        for (;;) {
            first = take_key(spelling);
            firsts |= bits_of(first);
            if (*spelling != '/' && *spelling != '?') return;
            spelling += *spelling == '/' ? 1 : 2;  // a space follows "?"
        }
    }

    /// For a phrase that is a choice of single words.
    [[nodiscard]] constexpr bool has(Key key) const {
        const char* rest = pattern;
        while (take_key(rest) != key)
            if (*rest++ != '/') return false;
        return true;
    }
};

/// A phrase that is not itself a pattern: "/" is division here.
struct Sign : Phrase {
    consteval Sign(char sign) : Phrase{""} {
        first = with_letter(0, static_cast<char32_t>(sign));
        firsts = bits_of(first);
    }
};

}  // namespace cheryl::detail::english
