// A table that the compiler fills from a loop.
#pragma once

#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/support/builtins.hpp>
#include <cheryl/support/known.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl {

namespace detail::dialogue {

/// An array to assign to. If a world has no default value, it is filled with copies of `sample()`.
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

template <class World, std::size_t Size>
using ItemsOf = decltype(OpenArray<World, Size>::items);

/// The loop cannot be stopped, so the lambda runs for each world, and is kept to one statement. The
/// world waits on the heap because it may have no default value.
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

/// In place of a number of worlds, once `add` has been given something else.
inline constexpr std::size_t miscounted = ~std::size_t{0} / 2;

/// An array's size must be known before it is filled, so the loop runs twice. But where copying is
/// cheap, the first run keeps its worlds, in more room than a compiler's usual budget can fill.
template <class World>
inline constexpr std::size_t room_at_first =
    copies_quickly && std::is_trivially_copyable_v<World> &&
            std::is_trivially_default_constructible_v<World> && std::is_copy_assignable_v<World> &&
            sizeof(World) <= 256
        ? 1 << 19
        : 0;

/// The `add` of a user's loop. It counts the worlds, and writes them to an array if it has one.
template <class World, std::size_t Room>
struct Adder {
    ItemsOf<World, Room>& items;
    std::size_t& count;

    // Clang charges a step for each statement, even for an `if constexpr`.
    constexpr void operator()(Added<World> /*world*/) const
        requires(Room == 0)
    {
        ++count;
    }
    constexpr void operator()(Added<World> world) const
        requires(Room > 0 && Room != room_at_first<World>)
    {
        items[count++] = world;
    }
    constexpr void operator()(Added<World> world) const
        requires(Room > 0 && Room == room_at_first<World>)
    {
        items[count++ % Room] = world;  // a first run may outgrow its room
    }

    template <class... Others>
        requires(sizeof...(Others) != 1 || !(std::is_convertible_v<Others, World> && ...))
    constexpr void operator()(Others&&... /*others*/) const {
        count = miscounted;
    }
};

template <class World, class Generate>
struct FirstRun {
    ItemsOf<World, room_at_first<World>> items{};
    std::size_t count = 0;

    constexpr explicit FirstRun(Generate /*generate*/) {
        Generate{}(Adder<World, room_at_first<World>>{items, count});
    }
};

template <class World, class Generate>
inline constexpr FirstRun<World, Generate> first_run{Generate{}};

/// The worlds, by a second run.
template <class World, class Generate, std::size_t Size>
struct Filled : OpenArray<World, Size> {
    std::size_t count = 0;

    constexpr explicit Filled(Generate /*generate*/)
        : OpenArray<World, Size>{dialogue::blank_array<OpenArray<World, Size>, World, Size>(
              first_world<World, Generate>)} {
        Generate{}(Adder<World, Size>{this->items, count});
    }
};

/// Or from the first. It has no base class, which Clang would look up at each reading of a world.
template <class World, class Generate, std::size_t Size>
    requires(Size <= room_at_first<World>)
struct Filled<World, Generate, Size> {
    ItemsOf<World, Size> items{};
    std::size_t count = Size;

    constexpr explicit Filled(Generate /*generate*/) {
        if constexpr (Size > 0) support::copy_items(first_run<World, Generate>.items, Size, items);
    }
};

template <class World, class Generate, std::size_t Size>
inline constexpr Filled<World, Generate, Size> filled{Generate{}};

/// It holds nothing, so a puzzle can copy it for free. The loop runs only when the worlds are first
/// wanted, by which time all that it calls is defined.
template <class World, class Generate>
struct Generated {
    using value_type = World;

    static constexpr Misuse misuse() {
        // NOLINTBEGIN(bugprone-branch-clone): it takes discarded branches for equal ones
        if constexpr (!requires { typename Known<first_run<World, Generate>.count>; })
            return Misuse::reported;
        else if constexpr (first_run<World, Generate>.count >= miscounted)
            return Misuse::not_a_world;
        else if constexpr (!requires {
                               typename Known<
                                   filled<World, Generate, first_run<World, Generate>.count>.count>;
                           })
            return Misuse::reported;
        else
            return Misuse::none;
        // NOLINTEND(bugprone-branch-clone)
    }

    static constexpr std::size_t size() {
        // A constant of its own, or Clang would put all that room in an unoptimised program.
        if constexpr (misuse() == Misuse::none) {
            return std::integral_constant<std::size_t, first_run<World, Generate>.count>::value;
        } else {
            static_cast<void>(Rejected<misuse(), void>{});
            return 0;
        }
    }
    static constexpr const auto& items() { return filled<World, Generate, size()>.items; }
    static constexpr const World* data() { return items(); }
    static constexpr const World* begin() { return data(); }
    static constexpr const World* end() { return data() + size(); }
    constexpr const World& operator[](std::size_t i) const { return data()[i]; }
};

/// What `worlds` makes of something that it cannot run.
template <Misuse M, class World>
struct Ungenerated : Rejected<M, World>, std::array<World, 0> {
    static constexpr bool stands_in = true;
};

template <class T>
concept HasData = requires(T table) { table.data(); };

/// It has an `operator()` that is no template.
template <class T>
concept HasPlainCall = requires { &T::operator(); };

/// Told without a call to a generic lambda, which would instantiate it too early.
template <class Generate, class World>
concept NoLoop = !std::is_class_v<Generate> || HasData<Generate> ||
                 (HasPlainCall<Generate> && !std::is_invocable_v<Generate, Adder<World, 0>>);

template <class World, class Generate>
using GeneratedBy =
    std::conditional_t<NoLoop<Generate, World>, Ungenerated<Misuse::not_a_loop, World>,
                       std::conditional_t<std::is_empty_v<Generate>, Generated<World, Generate>,
                                          Ungenerated<Misuse::capturing, World>>>;

}  // namespace detail::dialogue

/// The worlds that `generate` adds, in that order. It is a lambda `[](auto add) { ... }`.
template <class World, class Generate>
constexpr detail::dialogue::GeneratedBy<World, Generate> worlds(const Generate& /*generate*/) {
    return {};
}

}  // namespace cheryl
