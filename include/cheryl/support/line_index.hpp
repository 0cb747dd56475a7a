// Where the lines of a text begin, for run time. `place_of` reads the text from the top each time.
#pragma once

#include <cheryl/support/place.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace cheryl::detail::inline support {

/// Lines count from 1.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) : text_{text} {
        for (std::size_t at = 0; at < text.size(); ++at)
            if (is_line_end(text, at)) starts_.push_back(at + 1);
    }

    [[nodiscard]] std::size_t line_at(std::size_t offset) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) -
                                        starts_.begin());
    }

    [[nodiscard]] std::size_t start_of(std::size_t line) const { return starts_[line - 1]; }

    /// Without its line end.
    [[nodiscard]] std::string_view words_of(std::size_t line) const {
        const std::string_view rest = text_.substr(start_of(line));
        return rest.substr(0, rest.find_first_of("\r\n"));
    }

private:
    std::string_view text_;
    std::vector<std::size_t> starts_{0};
};

}  // namespace cheryl::detail::inline support
