// The smaller and the larger of two sizes, without <algorithm>.
#pragma once

#include <cheryl/support/list.hpp>

namespace cheryl::detail::render {

constexpr Index smaller(Index one, Index other) { return one < other ? one : other; }
constexpr Index larger(Index one, Index other) { return one < other ? other : one; }

constexpr void raise_to(Index& size, Index least) { size = size < least ? least : size; }

}  // namespace cheryl::detail::render
