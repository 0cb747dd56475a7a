// What error messages and explanations need to know of a puzzle's worlds.
#pragma once

#include <cheryl/engine/verdict.hpp>
#include <cheryl/support/string.hpp>

namespace cheryl::detail {

/// Virtual functions work in constant expressions. They keep all that writes text free of
/// templates, so it is compiled once however many puzzles there are.
class Words {
public:
    [[nodiscard]] constexpr virtual String world(Index world) const = 0;
    [[nodiscard]] constexpr virtual String value(Index clue, Index world) const = 0;
    [[nodiscard]] constexpr virtual bool same(Index world, Index other) const = 0;

    /// Whether the clue's values have an order, and the first world's comes first.
    [[nodiscard]] constexpr virtual bool before(Index clue, Index world, Index other) const = 0;

    /// "(x, y)", if worlds are written as "(4, 13)".
    [[nodiscard]] constexpr virtual String fields() const { return {}; }

    /// The sentence for a fault that only a puzzle file can have.
    [[nodiscard]] constexpr virtual String file_fault(const Trace& /*trace*/,
                                                      Verdict /*verdict*/) const {
        return {};
    }

protected:
    constexpr Words() = default;
    ~Words() = default;
};

}  // namespace cheryl::detail
