// Which variations a review can try on a line. Solving needs none of this.
#pragma once

#include <cheryl/meaning/variation.hpp>

namespace cheryl::detail::meaning {

constexpr bool has_past(const PlainForm& plain, NodeId node) {
    if (!exists(node) || plain[node].plain) return false;
    const Node& it = plain[node];
    return it.is(ClaimKind::at_first) || has_past(plain, it.left) || has_past(plain, it.right);
}

/// Whether a statement can be taken in this way.
constexpr bool applies(const PlainForm& plain, Variation variation) {
    using Kind = Variation::Kind;
    const Index line = variation.line;
    const Statement& it = plain.statements[line];
    const bool alone = !it.meanwhile && (line + 1 == plain.statements.size() ||
                                         !plain.statements[line + 1].meanwhile);
    const bool speech = it.is(StepKind::says);
    switch (variation.kind) {
        case Kind::split:
            return (speech || it.is(StepKind::announce)) && alone && is_conjunction(plain[it.node]);
        case Kind::recent_past: return has_past(plain, it.node);
        case Kind::merely_true: return speech && !plain.is_crowd();
        case Kind::dropped:
            return it.is_step && alone && it.end == line + 1 && !it.is(StepKind::check);
        default: break;
    }
    if (line == 0 || !speech || it.meanwhile) return false;
    for (Index i = 0; i < line; ++i)  // both must be in one block
        if (plain.statements[i].end == line && i + 1 != line) return false;
    const Statement& above = plain.statements[line - 1];
    bool same_speakers = above.is(StepKind::says) && above.who.size() == it.who.size();
    for (Index i = 0; same_speakers && i < it.who.size(); ++i)
        same_speakers = plain.groups[above.who.begin + i] == plain.groups[it.who.begin + i];
    return same_speakers;
}

}  // namespace cheryl::detail::meaning
