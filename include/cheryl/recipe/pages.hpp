// Where the fields of a file's worlds are.
#pragma once

#include <cheryl/recipe/recipe.hpp>

#include <cstddef>

namespace cheryl::detail::recipe {

/// One world after another. Clang gives no array more than 2^20 items, so in the compiler a large
/// table is on several pages.
struct Pages {
    const Number* first = nullptr;
    std::size_t width = 0;          // fields in a world
    Index worlds_on_each = absent;  // unless all are on the first
    const Number* const* pages = nullptr;

    constexpr const Number* operator[](Index world) const {
        return world < worlds_on_each
                   ? first + world * width
                   : pages[world / worlds_on_each] + world % worlds_on_each * width;
    }
};

}  // namespace cheryl::detail::recipe
