// Warns where "I don't know" can say nothing, because some field is never touched.
#pragma once

#include <cheryl/file/tree.hpp>

#include <bit>
#include <cstdint>

namespace cheryl::detail::file {

/// A field that has several values whatever the others are, and that no agent hears of.
constexpr Index loose_field(const Sheet& sheet) {
    std::uint64_t touched = 0;
    for (const Index operand : sheet.operands) touched |= sheet.exprs[operand].fields;
    const auto touch = [&](Index clue) {
        if (clue != absent) touched |= sheet.exprs[sheet.readings[clue]].fields;
        return false;
    };
    for (const Script::Telling& telling : sheet.tellings) touch(telling.clue);
    for (const Script::Step& step : sheet.steps) {
        touch(step.clue);
        if (step.kind != StepKind::aside && step.kind != StepKind::check &&
            step.kind != StepKind::until)
            static_cast<void>(sheet.any_part(
                step.claim, [&](const Script::Claim& it) { return touch(it.clue); }));
    }
    for (const Sheet::Maker& maker : sheet.makers) {
        if (maker.kind == Sheet::Maker::given ||
            (touched >> maker.field & (~0ULL >> (64 - maker.width))) != 0)
            continue;
        if (maker.kind == Sheet::Maker::rows ? maker.items.size() > maker.width
                                             : maker.is_endless())
            return maker.field;
        if (maker.kind != Sheet::Maker::range || maker.is_endless()) continue;
        const Expr& low = sheet.exprs[sheet.operands[maker.items.begin]];
        const Expr& high = sheet.exprs[sheet.operands[maker.items.begin + 1]];
        if (low.kind == ExprKind::constant && high.kind == ExprKind::constant &&
            low.value < high.value)
            return maker.field;
    }
    return absent;
}

constexpr void warn_of_loose_fields(Tree& tree) {
    const Sheet& sheet = tree.sheet;
    const Index loose = sheet.crowd == absent ? loose_field(sheet) : absent;
    Index warned = absent;
    for (Index i = 0;
         i < sheet.steps.size() && loose != absent && sheet.warnings.size() < limit::warnings;
         ++i) {
        const Script::Step& step = sheet.steps[i];
        Index knower = absent;
        const auto is_of_the_world = [&](const Script::Claim& it) {
            return it.kind == ClaimKind::knows && (knower = it.agent) != absent;
        };
        if (step.source.begin == warned || !sheet.any_part(step.claim, is_of_the_world)) continue;
        std::uint64_t seen = std::uint64_t{1} << loose;
        for (const List<Index> clues = sheet.starting_clues(knower); const Index clue : clues)
            if (const Expr& it = sheet.exprs[sheet.readings[clue]]; it.kind == ExprKind::field)
                seen |= std::uint64_t{1} << it.value;
        const auto other = static_cast<Index>(std::countr_one(seen));
        warned = step.source.begin;
        tree.warn(
            step.source,
            String::of(
                "no clue or line touches ", quoted(sheet.words(sheet.fields[loose].name)), ", so ",
                sheet.name(knower),
                " can never know the whole world; say what is known or not, as in \"I don't know ",
                sheet.words(sheet.fields[other < sheet.fields.size() ? other : loose].name), '"'));
    }
}

}  // namespace cheryl::detail::file
