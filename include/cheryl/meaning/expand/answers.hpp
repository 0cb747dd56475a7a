// The Answer lines, as the recipe keeps them.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <cstdint>

namespace cheryl::detail::meaning {

/// Adds the terms of a fact that only gives values to fields, and says whether it is one.
constexpr bool add_terms(Recipe& recipe, Index fact, std::uint64_t& named_fields) {
    const recipe::Expr it = recipe.exprs[fact];
    if (it.is(ExprKind::both))
        return add_terms(recipe, it.left, named_fields) &&
               add_terms(recipe, it.right, named_fields);
    if (!it.is(ExprKind::equal)) return false;
    const bool swapped = recipe.exprs[it.left].is(ExprKind::constant);
    const recipe::Expr name = recipe.exprs[swapped ? it.right : it.left];
    const recipe::Expr given = recipe.exprs[swapped ? it.left : it.right];
    if (!name.is(ExprKind::field) || !given.is(ExprKind::constant) ||
        (named_fields & name.fields) != 0)
        return false;
    named_fields |= name.fields;
    recipe.terms.push({static_cast<Index>(name.value), given.value});
    return true;
}

/// Terms are quicker to look up than a fact.
constexpr void expand_answers(Expansion& x) {
    x.speaker = x.hearer = x.member = no_one;
    for (const NodeId answer : x.plain.answers) {
        const Index fact = expr(x, answer);
        const Index begin = x.recipe.terms.size();
        std::uint64_t named_fields = 0;
        const bool is_terms = add_terms(x.recipe, fact, named_fields);
        x.recipe.stated.push(is_terms ? Recipe::Answer{{begin, x.recipe.terms.size()}}
                                      : Recipe::Answer{{}, fact, name_of(x, answer)});
    }
}

/// "Answer: 3 rounds" needs a loop whose rounds are not given.
constexpr void check_rounds(Expansion& x) {
    bool loops = false;
    for (const Statement& it : x.plain.statements)
        loops = loops || (it.traits().is_loop && exists(it.node));
    if (x.recipe.rounds != absent && !loops && !x.plain.statements.empty())
        x.plain.fail(x.recipe.rounds_source, "there is no 'Repeat until' to count the rounds of");
}

}  // namespace cheryl::detail::meaning
