// The engine agrees with the reference at compile time too.
#include <utility>

#include "reference/reference.hpp"

namespace {

template <unsigned Seed>
inline constexpr reference::RandomPuzzle seeded{Seed};

template <unsigned Seed>
constexpr bool agrees = reference::agrees(seeded<Seed>, cheryl::detail::trace_of<seeded<Seed>>);

static_assert([]<unsigned... Seed>(std::integer_sequence<unsigned, Seed...>) {
    return (agrees<Seed> && ...);
}(std::make_integer_sequence<unsigned, 36>{}));

}  // namespace
