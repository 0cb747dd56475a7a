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

constexpr bool has_past(const PlainForm& plain, NodeId node) {
    if (node == none || plain[node].plain) return false;
    const Node& it = plain[node];
    return it.is(ClaimKind::at_first) || has_past(plain, it.left) || has_past(plain, it.right);
}

/// A bound such as 100 or "100 - x". One such as "x - 1" is part of the puzzle, and no cut-off.
constexpr bool is_cut_off(const PlainForm& plain, const Recipe::Rule& rule) {
    if (rule.kind != Recipe::Rule::range || rule.is_endless() || plain.is_crowd()) return false;
    NodeId node = plain.operands[rule.items.begin + 1];
    while (plain[node].is(NodeKind::operation) && plain[node].left != none) node = plain[node].left;
    return plain[node].is(ExprKind::constant);
}

/// Whether a statement can be taken in this way.
constexpr bool applies(const PlainForm& plain, Variation variation) {
    using Kind = Variation::Kind;
    const Index line = variation.line;
    const Statement& it = plain.statements[line];
    const bool alone = !it.meanwhile && (line + 1 == plain.statements.size() ||
                                         !plain.statements[line + 1].meanwhile);
    const bool speech = it.kind == StepKind::says;
    switch (variation.kind) {
        case Kind::split:
            return (speech || it.kind == StepKind::announce) && alone &&
                   is_conjunction(plain[it.node]);
        case Kind::recent_past: return has_past(plain, it.node);
        case Kind::merely_true: return speech && !plain.is_crowd();
        case Kind::dropped:
            return it.is_step && alone && it.end == line + 1 && it.kind != StepKind::check;
        default: break;
    }
    if (line == 0 || !speech || it.meanwhile) return false;
    for (Index i = 0; i < line; ++i)  // both must be in one block
        if (plain.statements[i].end == line && i + 1 != line) return false;
    const Statement& above = plain.statements[line - 1];
    bool same_speakers = above.kind == StepKind::says && above.who.size() == it.who.size();
    for (Index i = 0; same_speakers && i < it.who.size(); ++i)
        same_speakers = plain.groups[above.who.begin + i] == plain.groups[it.who.begin + i];
    return same_speakers;
}

}  // namespace cheryl::detail::meaning
