// Completes the rules that make the worlds, with what a crowd or a search adds to them.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// Drops the rows in which no member has the member's value, shows the reader one row of each
/// tally, and adds the onlooker, who sees just the tally.
constexpr void set_up_crowd(Expansion& x) {
    Recipe& recipe = x.recipe;
    List<Index> terms;
    List<Index> first_of_tally;  // together: nobody has a value that comes before the member's
    Index earlier = add_constant(recipe, 0);
    recipe.onlooker = recipe.agents.push(recipe.store("the crowd"));
    for (Index tally = 0; tally < recipe.crowd; ++tally) {
        const Index many = add_field_value(recipe, tally);
        const Index own = member_has(x, tally);
        terms.push(add_operation(recipe, ExprKind::multiply, many, own));
        first_of_tally.push(
            add_test(recipe, ExprKind::implies, own,
                     add_test(recipe, ExprKind::equal, earlier, add_constant(recipe, 0))));
        earlier = add_operation(recipe, ExprKind::add, earlier, many);
        if (tally > 0 || x.plain.crowd_varies)
            recipe.tellings.push({recipe.onlooker, clue(x, many)});
    }
    recipe.headcount = sum_expr(recipe, terms);
    const Index some = recipe.operands.push(add_is_positive(recipe, recipe.headcount));
    recipe.rules.push({Recipe::Rule::given, 0, 0, {some, some + 1}, recipe.last_world_line});
    recipe.focus = clue(x, fold_exprs(recipe, ExprKind::both, first_of_tally, 1, Type::truth));
}

/// A member who does not see the others' things from the start still sees how many they are.
constexpr void show_size_of_crowd(Expansion& x) {
    Recipe& recipe = x.recipe;
    for (const Script::Telling& it : recipe.tellings)
        if (recipe.clues[it.clue].of_others) return;
    List<Index> tallies;
    for (Index tally = 0; tally < recipe.crowd; ++tally)
        tallies.push(add_field_value(recipe, tally));
    const Index size = sum_expr(recipe, tallies);
    recipe.tellings.push({0, clue_called(x, size, recipe.store("the size of the crowd")), true});
}

/// With no end of worlds, the rules cannot be followed. They become facts that the worlds obey.
constexpr void state_laws(Recipe& recipe) {
    const Index first = recipe.operands.size();
    for (const Recipe::Rule& rule : recipe.rules) {
        if (rule.is(Recipe::Rule::rows)) continue;  // a search looks those up
        List<Index> choices;
        for (Index i = rule.items.begin; i < rule.items.end; ++i) {
            const Index operand = recipe.operands[i];
            if (rule.is(Recipe::Rule::given))
                recipe.operands.push(operand);
            else if (rule.is(Recipe::Rule::choice))
                choices.push(add_test(recipe, ExprKind::equal, add_field_value(recipe, rule.field),
                                      operand));
            else if (i == rule.items.begin)  // the lower end of a range
                recipe.operands.push(add_test(recipe, ExprKind::at_most, operand,
                                              add_field_value(recipe, rule.field)));
            else
                recipe.operands.push(add_test(recipe, ExprKind::at_most,
                                              add_field_value(recipe, rule.field), operand));
        }
        if (!choices.empty())
            recipe.operands.push(fold_exprs(recipe, ExprKind::either, choices, 0, Type::truth));
    }
    recipe.laws = {first, recipe.operands.size()};
}

constexpr void set_up_search(Expansion& x, const Recipe::Rule& endless_range) {
    Recipe& recipe = x.recipe;
    const std::string_view field = recipe.words(recipe.fields[endless_range.field].name);
    if (recipe.focus == absent)
        x.plain.fail(endless_range.source,
                     "a range with no end needs a line such as 'Search: {} <= 100.', which "
                     "says what worlds to look at; the agents never hear of it, and an answer "
                     "outside it is not found",
                     field);
    for (const Recipe::Rule& rule : recipe.rules)
        if (rule.is(Recipe::Rule::bags))
            x.plain.fail(rule.source,
                         "a search cannot go through lists; give {} an upper bound, or give "
                         "each number a field of its own",
                         quoted(field));
    if (x.plain.ok()) state_laws(recipe);
}

constexpr void expand_worlds(Expansion& x) {
    Recipe& recipe = x.recipe;
    recipe.last_world_line = recipe.rules.back().source;
    for (const NodeId operand : x.plain.operands) recipe.operands.push(expr(x, operand));
    if (x.plain.is_crowd()) set_up_crowd(x);
    if (exists(x.plain.search)) recipe.focus = clue(x, expr(x, x.plain.search));
    for (const Recipe::Rule& rule : recipe.rules)
        if (rule.is_endless()) return set_up_search(x, rule);
}

}  // namespace cheryl::detail::meaning
