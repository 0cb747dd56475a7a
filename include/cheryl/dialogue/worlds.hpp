// A table that the compiler fills from a loop.
#pragma once

#include <cheryl/dialogue/misuse.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl {

namespace detail::dialogue {

/// An array to assign to. A world need not have a default value, so `sample()` may be asked for
/// one.
template <class Array, class World, std::size_t Size>
constexpr Array blank_array([[maybe_unused]] const auto& sample) {
    if constexpr (Size == 0 || std::is_default_constructible_v<World>) {
        return {};
    } else {
        return [world = sample()]<std::size_t... I>(std::index_sequence<I...>) {
            return Array{{(static_cast<void>(I), world)...}};
        }(std::make_index_sequence<Size>{});
    }
}

/// A std::array shows its items only through a pointer, which GCC is slow to index.
template <class World, std::size_t Size>
struct OpenArray {
    World items[Size];
};

template <class World>
struct OpenArray<World, 0> {
    World* items = nullptr;
};

template <class World, class Generate>
constexpr World first_world() {
    const World* kept = nullptr;
    Generate{}([&kept](const World& world) { kept = kept ? kept : new World(world); });
    const World first = *kept;
    delete kept;
    return first;
}

/// How `add` takes a world. Compilers pass a small one faster than a reference to it.
template <class World>
using Added = std::conditional_t<std::is_trivially_copyable_v<World> && sizeof(World) <= 16, World,
                                 const World&>;

/// The loop runs twice: an array's size must be known before it is filled.
template <class World, class Generate>
inline constexpr std::size_t world_count = [] {
    std::size_t count = 0;
    Generate{}([&count](Added<World> /*world*/) { ++count; });
    return count;
}();

template <class World, class Generate, std::size_t Size = world_count<World, Generate>>
struct Filled : OpenArray<World, Size> {
    constexpr Filled()
        : OpenArray<World, Size>{dialogue::blank_array<OpenArray<World, Size>, World, Size>(
              first_world<World, Generate>)} {
        unsigned next = 0;
        Generate{}([&out = this->items, &next](Added<World> world) { out[next++] = world; });
    }
};

template <class World, class Generate>
inline constexpr Filled<World, Generate> filled{};

/// It holds nothing, so a puzzle can copy it for free.
template <class World, class Generate>
struct Generated {
    using value_type = World;

    static constexpr std::size_t size() { return world_count<World, Generate>; }
    static constexpr const World* data() { return filled<World, Generate>.items; }
    static constexpr const World* begin() { return data(); }
    static constexpr const World* end() { return data() + size(); }
    constexpr const World& operator[](std::size_t i) const { return data()[i]; }
};

/// What `worlds` makes of a lambda that captures, for `puzzle` to know of.
template <class World>
struct Capturing : Rejected<Misuse::capturing, World>, std::array<World, 0> {
    static constexpr bool captures = true;
};

}  // namespace detail::dialogue

/// The worlds that `generate` adds, in that order. It is a lambda `[](auto add) { ... }`.
template <class World, class Generate>
constexpr std::conditional_t<std::is_empty_v<Generate>,
                             detail::dialogue::Generated<World, Generate>,
                             detail::dialogue::Capturing<World>>
worlds(const Generate& /*generate*/) {
    return {};
}

}  // namespace cheryl
