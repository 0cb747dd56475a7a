// The Answer lines: what must remain.
#pragma once

#include <cheryl/meaning/lines/worlds.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId field_is(PlainForm& plain, Index field, Number value, Range source) {
    const NodeId name = field_node(plain, field, source);
    return operation(plain, ExprKind::equal, Type::truth, name,
                     constant(plain, value, source, plain[name].type), source);
}

constexpr NodeId date_fact(PlainForm& plain, const WrittenDate& date) {
    const Range fields = plain.recipe.date_fields;
    NodeId all = field_is(plain, fields.begin, date.month, date.source);
    if (date.day != 0)
        all = and_also(plain, all, field_is(plain, fields.begin + 1, date.day, date.source),
                       date.source);
    if (date.year == recipe::no_year) return all;
    if (fields.size() < 3) plain.fail(date.source, "{this} has a year, and the dates have none");
    if (!plain.ok()) return all;
    return and_also(plain, all, field_is(plain, fields.begin + 2, date.year, date.source),
                    date.source);
}

/// "x = 4, y = 13", or the values alone in the order of the fields.
constexpr NodeId terms_fact(Context& c) {
    NodeId all = none;
    Index place = 0;
    for (PartId id = c.line->body; exists(id); id = c[id].next, ++place) {
        const Part& term = c[id];
        const Part& written = c[term.left];
        const Index field = term.name != absent ? c.plain.entry(term.name).field : place;
        const bool spells_number =
            written.is(Form::number) &&
            (c.plain.mixed_fields & ~c.plain.glossary.hands & bit(field)) != 0;
        const Range name{term.source.begin, term.source.begin};
        all = and_also(
            c.plain, all,
            spells_number
                ? field_is(c.plain, field, number_as_word(c.plain, written.value), term.source)
                : predicate(c, id, field_node(c.plain, field, name), term.source),
            c.line->source);
    }
    return all;
}

/// The fact that an answer, or `--why`, describes some worlds by.
constexpr NodeId described_worlds(Context& c) {
    if (c.line->is(LineKind::answer_date)) return date_fact(c.plain, c.line->dates[0]);
    return c.line->is(LineKind::answer_terms) ? terms_fact(c) : plain_fact(c);
}

constexpr void set_goal(PlainForm& plain, script::Goal goal, Range source) {
    Recipe& recipe = plain.recipe;
    if (recipe.answers.size() == limit::answers)
        plain.fail(source, "more than the limit of {} answers", limit::answers);
    if (!recipe.goal_source.empty() && recipe.goal != goal) {
        const Range none_or_any = goal == script::Goal::answers ? recipe.goal_source : source;
        plain.fail(source, "{} cannot stand with another answer",
                   quoted(String::of("Answer: ", recipe.words(none_or_any)).view()));
    }
    if (recipe.goal_source.empty()) recipe.goal_source = source;
    recipe.goal = goal;
}

constexpr void set_rounds(PlainForm& plain, Index rounds, Range source) {
    if (plain.recipe.rounds != absent) plain.fail(source, "the number of rounds is given twice");
    plain.recipe.rounds = rounds;
    plain.recipe.rounds_source = source;
    if (plain.recipe.goal_source.empty()) plain.recipe.goal = script::Goal::any;
}

constexpr void answer(Context& c, Declaration& it) {
    it.label = c.line->label;
    switch (it.kind) {
        case LineKind::answer_none: return set_goal(c.plain, script::Goal::none, it.label);
        case LineKind::answer_any: return set_goal(c.plain, script::Goal::any, it.label);
        case LineKind::answer_never: return set_rounds(c.plain, script::never, it.label);
        case LineKind::answer_rounds:
            return set_rounds(c.plain, capped_rounds(c.line->count), it.label);
        default:
            set_goal(c.plain, script::Goal::answers, it.label);
            c.plain.recipe.answers.push(it.label);
            it.node = described_worlds(c);
            c.plain.answers.push(it.node);
    }
}

}  // namespace cheryl::detail::meaning
