// From the plain form to a script, and a recipe for the worlds.
#pragma once

#include <cheryl/meaning/examples.hpp>
#include <cheryl/meaning/expand/statements.hpp>

#include <utility>

namespace cheryl::detail::meaning {

/// Drops the rows in which no member has the member's value, shows the reader one row of each
/// tally, and adds the onlooker, who sees just the tally.
constexpr void set_up_crowd(Expansion& x) {
    Recipe& recipe = x.recipe;
    List<Index> terms;
    List<Index> first_of_tally;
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
    recipe.headcount = fold_exprs(recipe, ExprKind::add, terms, 0, Type::number);
    const Index some = recipe.operands.push(
        add_test(recipe, ExprKind::less, add_constant(recipe, 0), recipe.headcount));
    recipe.rules.push({Recipe::Rule::given, 0, 0, {some, some + 1}, recipe.last_world_line});
    recipe.focus = clue(x, fold_exprs(recipe, ExprKind::both, first_of_tally, 1, Type::truth));
}

/// A member who does not see the others' things from the start still sees how many they are.
constexpr void show_size(Expansion& x) {
    Recipe& recipe = x.recipe;
    for (const Script::Telling& it : recipe.tellings)
        if (recipe.clues[it.clue].of_others) return;
    List<Index> tallies;
    for (Index tally = 0; tally < recipe.crowd; ++tally)
        tallies.push(add_field_value(recipe, tally));
    const Index size = fold_exprs(recipe, ExprKind::add, tallies, 0, Type::number);
    recipe.tellings.push({0, clue_called(x, size, recipe.store("the size of the crowd")), true});
}

/// With no end of worlds, the rules cannot be followed. They become facts that the worlds obey.
constexpr void state_laws(Recipe& recipe) {
    const Index first = recipe.operands.size();
    for (const Recipe::Rule& rule : recipe.rules) {
        List<Index> choices;
        for (Index i = rule.items.begin; i < rule.items.end && !rule.is(Recipe::Rule::rows); ++i) {
            const Index operand = recipe.operands[i];
            if (rule.is(Recipe::Rule::given))
                recipe.operands.push(operand);
            else if (rule.is(Recipe::Rule::choice))
                choices.push(add_test(recipe, ExprKind::equal, add_field_value(recipe, rule.field),
                                      operand));
            else if (i == rule.items.begin)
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

constexpr void expand_worlds(Expansion& x) {
    Recipe& recipe = x.recipe;
    recipe.last_world_line = recipe.rules.back().source;
    for (const NodeId operand : x.plain.operands) recipe.operands.push(expr(x, operand));
    if (x.plain.is_crowd()) set_up_crowd(x);
    if (exists(x.plain.search)) recipe.focus = clue(x, expr(x, x.plain.search));
    for (const Recipe::Rule& rule : recipe.rules) {
        if (!rule.is_endless() || !recipe.laws.empty()) continue;
        if (recipe.focus == absent)
            x.plain.fail(rule.source,
                         "a range with no end needs a line such as 'Search: {} <= 100.', which "
                         "says what worlds to look at; the agents never hear of it, and an answer "
                         "outside it is not found",
                         recipe.words(recipe.fields[rule.field].name));
        for (const Recipe::Rule& other : recipe.rules)
            if (other.is(Recipe::Rule::bags))
                x.plain.fail(other.source,
                             "a search cannot go through lists; give {} an upper bound, or give "
                             "each number a field of its own",
                             quoted(recipe.words(recipe.fields[rule.field].name)));
        if (x.plain.ok()) state_laws(recipe);
    }
}

/// Adds the terms of a fact that only gives values to fields, and says whether it is one.
constexpr bool add_terms(Recipe& recipe, Index fact, std::uint64_t& seen) {
    const recipe::Expr it = recipe.exprs[fact];
    if (it.is(ExprKind::both))
        return add_terms(recipe, it.left, seen) && add_terms(recipe, it.right, seen);
    if (!it.is(ExprKind::equal)) return false;
    const bool swapped = recipe.exprs[it.left].is(ExprKind::constant);
    const recipe::Expr name = recipe.exprs[swapped ? it.right : it.left];
    const recipe::Expr given = recipe.exprs[swapped ? it.left : it.right];
    if (!name.is(ExprKind::field) || !given.is(ExprKind::constant) || (seen & name.fields) != 0)
        return false;
    seen |= name.fields;
    recipe.terms.push({static_cast<Index>(name.value), given.value});
    return true;
}

/// Terms are quicker to look up than a fact.
constexpr void expand_answers(Expansion& x) {
    x.speaker = x.hearer = x.member = no_one;
    for (const NodeId answer : x.plain.answers) {
        const Index fact = expr(x, answer);
        const Index begin = x.recipe.terms.size();
        std::uint64_t seen = 0;
        const bool is_terms = add_terms(x.recipe, fact, seen);
        x.recipe.stated.push(is_terms ? Recipe::Answer{{begin, x.recipe.terms.size()}}
                                      : Recipe::Answer{{}, fact, name_of(x, answer)});
    }
    bool loops = false;
    for (const Statement& it : x.plain.statements)
        loops = loops || (it.traits().is_loop && exists(it.node));
    if (x.recipe.rounds != absent && !loops && !x.plain.statements.empty())
        x.plain.fail(x.recipe.rounds_source, "there is no 'Repeat until' to count the rounds of");
}

/// Unless the result is `ok()`, only its text and its error mean anything.
constexpr Recipe expand(PlainForm plain) {
    if (plain.ok()) {
        Expansion x{plain};
        expand_worlds(x);
        expand_habits(x);
        expand_statements(x, {0, plain.statements.size()});
        if (plain.crowd_varies) show_size(x);
        expand_answers(x);
        if (!plain.recipe.variables.empty()) note_variables(plain.recipe);
    }
    if (!plain.ok()) {
        const String cause = with_examples(plain, plain.cause.view());
        plain.recipe.error = {plain.error, plain.recipe.store(cause.view())};
    }
    return std::move(plain.recipe);
}

}  // namespace cheryl::detail::meaning
