// Makes statements of any line of the dialogue, and of the "Repeat" or "If" that it is under.
#pragma once

#include <cheryl/meaning/lines/changes.hpp>
#include <cheryl/meaning/lines/memory.hpp>
#include <cheryl/meaning/lines/secrets.hpp>

namespace cheryl::detail::meaning {

/// Adds the statements of a line, but for any "If" that it opens with.
constexpr void add_statements(Context& c, const Progress& progress) {
    const Syntax& line = *c.line;
    Statement it{StepKind::check, line.source};
    it.meanwhile = line.meanwhile;
    it.is_conditional = progress.in_if;
    if (!line.hearer.source.empty()) it.hearer = known_person(c, line.hearer, false);
    switch (line.kind) {
        case LineKind::secret: return secrets(c, it, progress);
        case LineKind::change: return changes(c, it);
        case LineKind::speech: speech(c, it); break;
        case LineKind::revelation: revelation(c, it); break;
        case LineKind::telling:
            it.who = c.plain.store(people_of(c, !c.plain.glossary.has_steps));
            give_clues(c, it, line.body, progress);
            break;
        default:
            if (!line.is(LineKind::check))
                it.kind = line.is(LineKind::aside) ? StepKind::aside : StepKind::announce;
            it.node = claim(c, line.body);
    }
    if (it.traits().is_speech) {
        it.question = c.plain.unanswered;
        c.plain.unanswered = {};
    }
    add_statement(c.plain, it);
}

/// The statements from `first` on are one step or, if none of them need be, no step.
constexpr void end_step(Context& c, Progress& progress, Index first) {
    PlainForm& plain = c.plain;
    if (!plain.ok() || progress.in_if) return;
    const Index end = plain.statements.size();
    bool is_step = false;
    for (Index i = first; i < end; ++i) is_step = is_step || plain.statements[i].is_step;
    for (Index i = first; i < end; ++i) plain.statements[i].is_step = is_step;

    const Statement it = plain.statements[first];
    const StepTraits traits = it.traits();
    if (!traits.is_check) c.before.heard = absent;
    if (traits.is_revelation()) c.before.own_claim = none;
    if (traits.asserts_to_all()) remember(c, it);
    if (!is_step) return;
    plain.glossary.has_steps = true;
    progress.joinable = !traits.is_check;
    progress.moved = progress.moved || progress.joinable;
    c.before.has_last_step = c.before.has_last_step || progress.joinable;
    if (!it.meanwhile) progress.steps += progress.rounds;
    if (progress.steps > limit::steps)
        plain.fail(it.source, "more than the limit of {} steps", limit::steps);
}

/// Adds the statement that opens an If, and gives its place.
constexpr Index begin_if(Context& c, Progress& progress) {
    Statement it{StepKind::together, c.line->source};
    need_listed_worlds(c.plain, it.source);
    it.meanwhile = c.line->meanwhile;
    it.is_conditional = progress.in_if;
    c.scope.questioned = c.scope.unasserted = c.scope.in_condition = true;
    it.node = claim(c, c.line->condition);
    c.scope = {};
    it.is_step = c.plain.glossary.has_steps || !c[it.node].plain;
    progress.in_if = c.plain.glossary.has_ifs = true;
    return add_statement(c.plain, it);
}

/// Whether one who tells or shares in a statement has gained something in an earlier one.
constexpr bool passes_on(const PlainForm& plain, const Statement& earlier, const Statement& it) {
    if (it.hearers.empty() || !earlier.traits().gives_news) return false;
    const List<Person> informed =
        plain.people(earlier.hearers.empty() ? earlier.who : earlier.hearers);
    for (Index i = it.who.begin; i < it.who.end; ++i)
        if (informed.contains(plain.groups[i])) return true;
    return false;
}

/// Whether a statement `passes_on` what is told in one of the last few of some others.
constexpr bool passes_on_any(const PlainForm& plain, Range earlier, const Statement& it) {
    constexpr Index most_looked_at = 99;
    const Index from =
        earlier.size() > most_looked_at ? earlier.end - most_looked_at : earlier.begin;
    for (Index i = earlier.end; i-- > from;)
        if (passes_on(plain, plain.statements[i], it)) return true;
    return false;
}

/// The lines under an `If` look as if they came in turn, as those under a `Repeat` do.
constexpr void doubt_relays(PlainForm& plain, Index first) {
    Index head = first;  // the first statement of the line
    for (Index i = first; i < plain.statements.size(); ++i) {
        const Statement& it = plain.statements[i];
        if (it.source.begin != plain.statements[head].source.begin) head = i;
        if (plain.statements[head].meanwhile || !passes_on_any(plain, {first, head}, it)) continue;
        plain.statements[head].meanwhile = true;
        plain.doubt(it.source,
                    "the lines under an 'If' happen at once, so {this} passes on nothing that is "
                    "told above it; begin it with 'Meanwhile' for that or, to come after, give it "
                    "an 'If' of its own");
    }
}

constexpr void end_if(Context& c, Progress& progress, Index place) {
    c.plain.statements[place].end = c.plain.statements.size();
    progress.in_if = c.plain.statements[place].is_conditional;
    if (!progress.in_if) doubt_relays(c.plain, place);
    end_step(c, progress, place);
}

constexpr void step(Context& c, Progress& progress) {
    const Index first = c.plain.statements.size();
    if (exists(c.line->condition)) {
        begin_if(c, progress);
        add_statements(c, progress);
        end_if(c, progress, first);
    } else {
        add_statements(c, progress);
        end_step(c, progress, first);
    }
}

/// Adds the statement that opens a Repeat. Those up to its `end` belong to it.
constexpr Index begin_repeat(Context& c, Progress& progress) {
    const Syntax& line = *c.line;
    Statement it{StepKind::repeat, line.source};
    if (line.is(LineKind::until)) {
        it.kind = StepKind::until;
        c.scope.questioned = true;
        it.node = claim(c, line.body);
    } else {
        it.times = capped_rounds(line.count);
    }
    progress.rounds *= it.times > 0 ? it.times : 1;
    if (progress.rounds > limit::steps)
        c.plain.fail(line.source, "more than the limit of {} steps", limit::steps);
    c.plain.glossary.has_steps = progress.moved = true;
    progress.joinable = false;
    c.before.heard = absent;  // these would differ from round to round
    c.before.own_claim = none;
    return c.plain.statements.push(it);
}

}  // namespace cheryl::detail::meaning
