// Finds where "I don't know" can say nothing, because some field is never touched.
#pragma once

#include <cheryl/meaning/plain.hpp>

#include <bit>
#include <cstdint>

namespace cheryl::detail::meaning {

using recipe::Expr;
using script::Script;

/// The fields that a rule, a clue, a change or anything that agents hear depends on.
constexpr std::uint64_t touched_fields(const Recipe& recipe) {
    std::uint64_t touched = recipe.changing;
    for (const Index operand : recipe.operands) touched |= recipe.exprs[operand].fields;
    const auto touch = [&](Index clue) {
        if (clue != absent) touched |= recipe.fields_read(clue);
        return false;  // so that `any_part` goes on to every part
    };
    const auto touch_all = [&](Index claim) {
        static_cast<void>(
            recipe.any_part(claim, [&](const Script::Claim& it) { return touch(it.clue); }));
    };
    for (const Script::Habit& habit : recipe.habits) touch_all(habit.claim);
    for (const Script::Telling& telling : recipe.tellings) {
        touch(telling.clue);
        touch_all(telling.condition);
    }
    for (const Script::Step& step : recipe.steps) {
        touch(step.clue);
        touch_all(step.condition);
        if (step.traits().reaches_agents) touch_all(step.claim);
    }
    return touched;
}

/// Whether a rule plainly gives its fields more than one value.
constexpr bool gives_several_values(const Recipe& recipe, const Recipe::Rule& rule) {
    if (rule.is(Recipe::Rule::rows)) return rule.items.size() > rule.width;
    if (!rule.is(Recipe::Rule::range)) return false;
    if (rule.is_endless()) return true;
    const Expr& low = recipe.exprs[recipe.operands[rule.items.begin]];
    const Expr& high = recipe.exprs[recipe.operands[rule.items.begin + 1]];
    return low.is(ExprKind::constant) && high.is(ExprKind::constant) && low.value < high.value;
}

/// A field that has several values whatever the others are, and that no agent hears of.
constexpr Index loose_field(const Recipe& recipe) {
    if (recipe.crowd != absent) return absent;
    const std::uint64_t touched = touched_fields(recipe);
    for (const Recipe::Rule& rule : recipe.rules) {
        if (rule.is(Recipe::Rule::given)) continue;
        const std::uint64_t fields = first_bits(rule.width) << rule.field;
        if ((touched & fields) == 0 && gives_several_values(recipe, rule)) return rule.field;
    }
    return absent;
}

/// Whether a node has a "know" of the whole world that does not say so.
constexpr bool has_bare_know(const PlainForm& plain, NodeId id) {
    if (!exists(id) || plain[id].plain) return false;
    const Node& it = plain[id];
    if (it.is(ClaimKind::knows) && !it.in_full) return true;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (has_bare_know(plain, plain.parts[i])) return true;
    return has_bare_know(plain, it.left) || has_bare_know(plain, it.right);
}

/// The warning for a line, or nothing.
constexpr String about_loose_field(const PlainForm& plain, const Recipe& recipe,
                                   const Statement& line, Index loose) {
    if (!has_bare_know(plain, line.node)) return {};
    Index knower = absent;
    const auto is_of_the_world = [&](const Script::Claim& it) {
        if (it.kind == ClaimKind::knows) knower = it.agent;
        return knower != absent;
    };
    for (const Script::Step& step : recipe.steps)
        if (step.source.begin == line.source.begin && recipe.any_part(step.claim, is_of_the_world))
            break;
    if (knower == absent) return {};
    // The example is of the first field that is neither the loose one nor a clue of the knower.
    std::uint64_t seen = bit(loose);
    for (const List<Index> clues = recipe.starting_clues(knower); const Index clue : clues)
        if (const Expr& it = recipe.exprs[recipe.readings[clue]]; it.kind == ExprKind::field)
            seen |= it.fields;
    const auto other = static_cast<Index>(std::countr_one(seen));
    return String::of(
        "no clue or line touches ", quoted(recipe.words(recipe.fields[loose].name)), ", so ",
        recipe.name(knower),
        " can never know the whole world; write 'the whole answer' for that, or say what is known "
        "or not, as in \"I don't know ",
        recipe.words(recipe.fields[other < recipe.fields.size() ? other : loose].name), '"');
}

}  // namespace cheryl::detail::meaning
