// Finds where "I don't know" can say nothing, because some field is never touched.
#pragma once

#include <cheryl/meaning/plain.hpp>

#include <bit>
#include <cstdint>

namespace cheryl::detail::meaning {

using recipe::Expr;
using script::Script;

/// A field that has several values whatever the others are, and that no agent hears of.
constexpr Index loose_field(const Recipe& recipe) {
    if (recipe.crowd != absent) return absent;
    std::uint64_t touched = 0;
    for (const Index operand : recipe.operands) touched |= recipe.exprs[operand].fields;
    const auto touch = [&](Index clue) {
        if (clue != absent) touched |= recipe.fields_read(clue);
        return false;
    };
    const auto touch_all = [&](Index claim) {
        static_cast<void>(
            recipe.any_part(claim, [&](const Script::Claim& it) { return touch(it.clue); }));
    };
    touched |= recipe.changing;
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
    for (const Recipe::Rule& rule : recipe.rules) {
        if (rule.kind == Recipe::Rule::given ||
            (touched >> rule.field & (~0ULL >> (64 - rule.width))) != 0)
            continue;
        if (rule.kind == Recipe::Rule::rows ? rule.items.size() > rule.width : rule.is_endless())
            return rule.field;
        if (rule.kind != Recipe::Rule::range || rule.is_endless()) continue;
        const Expr& low = recipe.exprs[recipe.operands[rule.items.begin]];
        const Expr& high = recipe.exprs[recipe.operands[rule.items.begin + 1]];
        if (low.kind == ExprKind::constant && high.kind == ExprKind::constant &&
            low.value < high.value)
            return rule.field;
    }
    return absent;
}

/// Whether a node has a "know" of the whole world that does not say so.
constexpr bool has_bare_know(const PlainForm& plain, NodeId id) {
    if (!exists(id) || plain[id].plain) return false;
    const Node& it = plain[id];
    bool found = (it.is(ClaimKind::knows) && !it.in_full) || has_bare_know(plain, it.left) ||
                 has_bare_know(plain, it.right);
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        found = found || has_bare_know(plain, plain.parts[i]);
    return found;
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
