// Words as numbers, so that to test for a keyword or a phrase is to compare integers.
#pragma once

#include <cheryl/support/case_folding.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::file {

/// A hash of a word's folded letters.
struct Key {
    static constexpr std::uint64_t factor = 0x9E3779B97F4A7C15;

    std::uint64_t hash = 0;

    constexpr Key() = default;
    consteval Key(const char* keyword) {
        while (*keyword != '\0') hash = step(hash, static_cast<char32_t>(*keyword++));
    }

    static constexpr std::uint64_t step(std::uint64_t hash, char32_t code) {
        return hash = (hash + code) * factor, hash ^ hash >> 29;
    }

    static constexpr Key of(std::string_view text) {
        Key key;
        for (std::size_t at = 0; at < text.size(); at += decode(text, at).bytes)
            key.hash = step(key.hash, fold(decode(text, at).code));
        return key;
    }
};

/// A pattern of words, with a space between two. "a/b" is either, and "a?" may be left out.
///
/// It is matched as it is spelled, which costs the compiler nothing until it is needed. Only the
/// first words are worked out beforehand, as a filter that rejects most tokens in one step.
struct Phrase {
    const char* pattern;
    std::uint64_t firsts = 0;  // a bit for the hash of each word that it can begin with

    consteval Phrase(const char* words) : pattern{words} {
        for (std::uint64_t hash = 0;; ++words) {
            if (*words > ' ' && *words != '/' && *words != '?') {
                hash = Key::step(hash, static_cast<char32_t>(*words));
                continue;
            }
            firsts |= std::uint64_t{1} << (hash >> 58);
            hash = 0;
            if (*words == '?')
                ++words;
            else if (*words != '/')
                return;
        }
    }
};

}  // namespace cheryl::detail::file
