// What error messages and explanations need to know of a table's worlds.
#pragma once

#include <cheryl/support/string.hpp>

#include <cstdint>

namespace cheryl::detail::table {

/// A clue that cannot be read in some world: where it was written, and what is wrong.
struct Trouble {
    Range source{};
    String cause{};
};

/// Virtual functions work in constant expressions. They keep all that writes text free of
/// templates, so it is compiled once however many puzzles there are.
class Words {
public:
    /// "July 16", or "(4, 13)".
    [[nodiscard]] constexpr virtual String world(Index world) const = 0;
    [[nodiscard]] constexpr virtual String value(Index clue, Index world) const = 0;
    [[nodiscard]] constexpr virtual bool same(Index world, Index other) const {
        return world == other;
    }

    /// Whether the clue's values have an order, and the first world's comes first.
    [[nodiscard]] constexpr virtual bool before(Index /*clue*/, Index /*world*/,
                                                Index /*other*/) const {
        return false;
    }

    /// "(x, y)", if worlds are written as "(4, 13)".
    [[nodiscard]] constexpr virtual String fields() const { return {}; }

    [[nodiscard]] constexpr virtual Trouble trouble(Index /*clue*/, Index /*world*/) const {
        return {};
    }

protected:
    constexpr Words() = default;
    ~Words() = default;
};

}  // namespace cheryl::detail::table
