// A new puzzle like a file. The page has no box for its size, so this tries a few.
#pragma once

#include <cheryl/generate.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>

namespace cheryl::web {

inline Loaded<std::string> another_like(const PuzzleFile& file, std::size_t worlds,
                                        std::uint64_t seed) {
    std::set<std::size_t, std::greater<>> sizes{worlds};
    for (const std::size_t size : {worlds * 3 / 4, worlds / 2, std::size_t{20}, std::size_t{10}})
        if (size > 1 && size < worlds) sizes.insert(size);

    std::set<std::string> refusals;
    for (const std::size_t size : sizes) {
        auto text = generate_like(file, seed, size);
        if (text) return text;
        refusals.insert(text.error().message);
    }
    // What is refused alike at every size is refused for the kind of puzzle that it is.
    if (sizes.size() > 1 && refusals.size() == 1) return Remark{*refusals.begin()};
    return Remark{
        "no other table was found for this dialogue, with as many possibilities or with "
        "fewer, that has one answer and needs each line"};
}

}  // namespace cheryl::web
