// "If I told you x" gives a clue, as long as the teller's own clues are sure to settle it.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

/// Each loop has a number of its own, and `shift` is how much higher the other's are.
constexpr bool is_same_expr(const Recipe& recipe, Index one, Index other, Number shift = 0) {
    if (one == absent || other == absent) return one == other;
    const recipe::Expr& a = recipe.exprs[one];
    const recipe::Expr& b = recipe.exprs[other];
    if (a.is(ExprKind::loop) && shift == 0) shift = b.value - a.value;
    const bool is_numbered = a.is(ExprKind::loop) || a.is(ExprKind::counter);
    return a.kind == b.kind && a.value + (is_numbered ? shift : 0) == b.value &&
           is_same_expr(recipe, a.left, b.left, shift) &&
           is_same_expr(recipe, a.right, b.right, shift);
}

/// Whether an expression is worked out from some clues alone.
constexpr bool follows_from(const Recipe& recipe, const List<Index>& clues, Index expr) {
    if (expr == absent) return true;
    for (const Index clue : clues)
        if (is_same_expr(recipe, recipe.readings[clue], expr)) return true;
    const recipe::Expr& it = recipe.exprs[expr];
    return !it.is(ExprKind::field) && !it.is(ExprKind::first_field) && !it.is(ExprKind::measure) &&
           follows_from(recipe, clues, it.left) && follows_from(recipe, clues, it.right);
}

constexpr void check_teller(Expansion& x, const Node& node, Index first_step) {
    const Recipe& recipe = x.recipe;
    const Index teller = agent_of(x, node.except, node.source);
    if (recipe.is_ever_a_liar(teller))
        x.plain.fail(node.source,
                     "the teller in {this} need not tell the truth; write 'were told' for a clue "
                     "that comes from nobody, or 'said whether'");
    List<Index> own;  // those that are surely held, and up to date
    for (const Script::Telling& it : recipe.tellings)
        if (it.agent == teller && it.condition == absent &&
            (it.sees || !recipe.can_change(it.clue)))
            own.push(it.clue);
    for (Index i = first_step; i < recipe.steps.size() && x.plain.ok(); ++i) {
        const Index told = recipe.steps[i].clue;
        if (told == absent || !follows_from(recipe, own, recipe.readings[told]))
            x.plain.fail(
                x.plain[node.right].source,
                "the teller may not know all that is told in {this}; write 'were told' for a clue "
                "that comes from nobody, or 'revealed' for what the teller knows and all hear");
    }
}

}  // namespace cheryl::detail::meaning
