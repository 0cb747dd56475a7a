// One other way to take a puzzle's tree, which `review` has expanded and solved.
#pragma once

#include <cheryl/file/tree.hpp>

namespace cheryl::detail::file {

struct Variation {
    enum class Kind {
        none,
        split,
        one_breath,
        recent_past,
        merely_true,
        dropped,
        unbounded,
        doubled_bound
    };

    Kind kind = Kind::none;
    Index line = absent;  // a statement. For a bound, the offset of its line, or `absent` for all

    [[nodiscard]] constexpr bool is(Kind wanted, Index place) const {
        return kind == wanted && (line == place || line == absent);
    }
};

constexpr bool is_conjunction(const Node& node) {
    return node.kind == NodeKind::operation && node.op == ExprKind::both && !node.bracketed;
}

constexpr bool has_past(const Tree& tree, Index node) {
    if (node == absent || tree.nodes[node].plain) return false;
    const Node& it = tree.nodes[node];
    return it.knowing == ClaimKind::at_first || has_past(tree, it.left) || has_past(tree, it.right);
}

/// A bound such as 100 or "100 - x". One such as "x - 1" is part of the puzzle, and no cut-off.
constexpr bool is_cut_off(const Tree& tree, const Recipe::Rule& rule) {
    if (rule.kind != Recipe::Rule::range || rule.is_endless() || tree.recipe.crowd != absent)
        return false;
    Index node = tree.recipe.operands[rule.items.begin + 1];
    while (tree.nodes[node].kind == NodeKind::operation && tree.nodes[node].left != absent)
        node = tree.nodes[node].left;
    return tree.nodes[node].kind == NodeKind::operation &&
           tree.nodes[node].op == ExprKind::constant;
}

/// Whether a statement can be taken in this way.
constexpr bool applies(const Tree& tree, Variation variation) {
    using Kind = Variation::Kind;
    const Index line = variation.line;
    const Statement& it = tree.statements[line];
    const bool alone = !it.meanwhile &&
                       (line + 1 == tree.statements.size() || !tree.statements[line + 1].meanwhile);
    const bool speech = it.kind == StepKind::says;
    switch (variation.kind) {
        case Kind::split:
            return (speech || it.kind == StepKind::announce) && alone &&
                   is_conjunction(tree.nodes[it.node]);
        case Kind::recent_past: return has_past(tree, it.node);
        case Kind::merely_true: return speech && tree.recipe.crowd == absent;
        case Kind::dropped:
            return it.is_step && alone && it.end == line + 1 && it.kind != StepKind::check;
        default: break;
    }
    if (line == 0 || !speech || it.meanwhile) return false;
    for (Index i = 0; i < line; ++i)  // both must be in one block
        if (tree.statements[i].end == line && i + 1 != line) return false;
    const Statement& above = tree.statements[line - 1];
    bool same_speakers = above.kind == StepKind::says && above.who.size() == it.who.size();
    for (Index i = 0; same_speakers && i < it.who.size(); ++i)
        same_speakers = tree.parts[above.who.begin + i] == tree.parts[it.who.begin + i];
    return same_speakers;
}

}  // namespace cheryl::detail::file
