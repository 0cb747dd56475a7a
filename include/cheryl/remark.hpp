// Something that is said of a place in a text.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/support/place.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace cheryl {

struct Remark {
    std::string message;
    std::size_t line = 0;    // from 1, or 0 if it has no place
    std::size_t column = 0;  // from 1, in letters
    std::size_t offset = 0;  // in bytes
    std::size_t size = 0;    // of the words that it is about

    static Remark at(std::string_view text, std::size_t offset, std::size_t size,
                     std::string_view message) {
        if (offset > text.size()) return {std::string{message}, 1, 1};
        const auto [line, column] = detail::place_of(text, static_cast<detail::Index>(offset));
        return {std::string{message}, line, column, offset, size};
    }
};

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
