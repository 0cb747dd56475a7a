// Where the fields of a file's worlds are.
#pragma once

#include <cheryl/recipe/recipe.hpp>

#include <cstddef>

namespace cheryl::detail::recipe {

/// One world after another. Clang gives no array more than 2^20 items, so in the compiler a large
/// table is on several pages.
struct Pages {
    const Number* first = nullptr;
    std::size_t width = 0;
    Index worlds_on_each = absent;
    const Number* const* all = nullptr;

    constexpr const Number* operator[](Index world) const {
        return world < worlds_on_each
                   ? first + world * width
                   : all[world / worlds_on_each] + world % worlds_on_each * width;
    }
};

}  // namespace cheryl::detail::recipe
