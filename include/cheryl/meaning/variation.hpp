// One other way to take a puzzle's plain form, which `review` has expanded and solved.
#pragma once

#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

struct Variation {
    enum class Kind {
        as_written,
        split,
        one_breath,
        recent_past,
        merely_true,
        dropped,
        unbounded,
        doubled_bound
    };

    Kind kind = Kind::as_written;
    Index line = absent;  // a statement. For a bound, the offset of its line, or `absent` for all

    [[nodiscard]] constexpr bool is(Kind wanted, Index place) const {
        return kind == wanted && (line == place || line == absent);
    }
};

constexpr bool is_conjunction(const Node& node) {
    return node.is(ExprKind::both) && !node.bracketed;
}

/// A bound such as 100 or "100 - x". One such as "x - 1" is part of the puzzle, and no cut-off.
constexpr bool is_cut_off(const PlainForm& plain, const Recipe::Rule& rule) {
    if (!rule.is(Recipe::Rule::range) || rule.is_endless() || plain.is_crowd()) return false;
    NodeId node = plain.operands[rule.items.begin + 1];
    while (plain[node].is(NodeKind::operation) && exists(plain[node].left)) node = plain[node].left;
    return plain[node].is(ExprKind::constant);
}

}  // namespace cheryl::detail::meaning
