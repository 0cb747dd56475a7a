// Warns where "I don't know" can say nothing, because some field is never touched.
#pragma once

#include <cheryl/file/tree.hpp>

#include <bit>
#include <cstdint>

namespace cheryl::detail::file {

/// A field that has several values whatever the others are, and that no agent hears of.
constexpr Index loose_field(const Recipe& recipe) {
    std::uint64_t touched = 0;
    for (const Index operand : recipe.operands) touched |= recipe.exprs[operand].fields;
    const auto touch = [&](Index clue) {
        if (clue != absent) touched |= recipe.exprs[recipe.readings[clue]].fields;
        return false;
    };
    for (const Script::Telling& telling : recipe.tellings) touch(telling.clue);
    for (const Script::Step& step : recipe.steps) {
        touch(step.clue);
        if (step.kind != StepKind::aside && step.kind != StepKind::check &&
            step.kind != StepKind::until)
            static_cast<void>(recipe.any_part(
                step.claim, [&](const Script::Claim& it) { return touch(it.clue); }));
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

constexpr void warn_of_loose_fields(Tree& tree) {
    const Recipe& recipe = tree.recipe;
    const Index loose = recipe.crowd == absent ? loose_field(recipe) : absent;
    Index warned = absent;
    for (Index i = 0;
         i < recipe.steps.size() && loose != absent && recipe.warnings.size() < limit::warnings;
         ++i) {
        const Script::Step& step = recipe.steps[i];
        Index knower = absent;
        const auto is_of_the_world = [&](const Script::Claim& it) {
            return it.kind == ClaimKind::knows && (knower = it.agent) != absent;
        };
        if (step.source.begin == warned || !recipe.any_part(step.claim, is_of_the_world)) continue;
        std::uint64_t seen = std::uint64_t{1} << loose;
        for (const List<Index> clues = recipe.starting_clues(knower); const Index clue : clues)
            if (const Expr& it = recipe.exprs[recipe.readings[clue]]; it.kind == ExprKind::field)
                seen |= std::uint64_t{1} << it.value;
        const auto other = static_cast<Index>(std::countr_one(seen));
        warned = step.source.begin;
        tree.warn(
            step.source,
            String::of(
                "no clue or line touches ", quoted(recipe.words(recipe.fields[loose].name)),
                ", so ", recipe.name(knower),
                " can never know the whole world; say what is known or not, as in \"I don't know ",
                recipe.words(recipe.fields[other < recipe.fields.size() ? other : loose].name),
                '"'));
    }
}

}  // namespace cheryl::detail::file
