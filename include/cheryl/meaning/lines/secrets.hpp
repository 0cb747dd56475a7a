// The lines in which someone tells another, or shares what they know.
#pragma once

#include <cheryl/meaning/lines/steps.hpp>

namespace cheryl::detail::meaning {

/// `tellers` is empty for one who is no agent. Before the first step, she may name new ones.
constexpr Range hearers_of(Context& c, const Part& secret, Range tellers) {
    if (secret.has(with::mutual)) {
        if (tellers.size() < 2)
            c.plain.fail(c.line->source,
                         "it takes two or more agents to share, as in '{agent} and {other} share "
                         "what they know'");
        return tellers;
    }
    if (secret.has(with::quantifier)) return c.plain.store(c.plain.agents);
    List<Person> hearers;
    for (Index i = 0; i < secret.size && c.plain.ok(); ++i) {
        const english::Name& name = c.line->hearers[static_cast<Index>(secret.value) + i];
        if (tellers.empty() && !c.plain.glossary.has_steps) {
            introduce(c.plain, *c.line, name, hearers);
            continue;
        }
        const Person who = known_person(c, name, true);
        if (hearers.contains(who) || (!c.line->everyone && c.plain.people(tellers).contains(who)))
            c.plain.fail(name.source, "{this} is named twice");
        hearers.push(who);
    }
    return c.plain.store(hearers);
}

/// Whether the one who heads a line is no agent, and so only hands out clues.
constexpr bool is_from_outside(Context& c) {
    if (c.line->everyone || c.line->names.size() != 1) return false;
    const english::Name& name = c.line->names[0];
    const Entry it = name.entry != absent ? c.plain.entry(name.entry) : Entry{};
    if (!it.person &&
        (it.field != absent || it.alias != absent || it.value_of != 0 || it.noun != absent))
        c.plain.fail(name.source,
                     "{this} is nobody's name; a teller is an agent, such as '{agent}', or someone "
                     "outside the puzzle");
    return it.agent == absent;
}

/// Adds a statement for each hearer, or list of them, that has clues of its own.
constexpr void secrets(Context& c, Statement it, const Progress& progress) {
    const bool is_outside = is_from_outside(c);
    const Range tellers = is_outside ? Range{} : c.plain.store(people_of(c, false));
    if (!is_outside) need_listed_worlds(c.plain, it.source);
    for (PartId id = c.line->body; exists(id) && c.plain.ok(); id = c[id].next) {
        const Part& secret = c[id];
        if (secret.has(with::quantifier) && progress.in_if)
            c.plain.fail(secret.source,
                         "what is told to everyone is public, and cannot stand under 'If'; name "
                         "the hearers");
        if (is_outside && !exists(secret.right))
            c.plain.fail(c.line->names[0].source,
                         "{this} is no agent, and so knows nothing to share{agents}");
        const Range hearers = hearers_of(c, secret, tellers);
        if (is_outside) {
            const Index teller = c.line->names[0].entry;
            if (teller == absent || !c.plain.entry(teller).narrator)
                it.teller = c.line->names[0].source;
            it.who = hearers;
            give_clues(c, it, secret.right, progress);
        } else {
            it.kind = exists(secret.right) ? StepKind::tells : StepKind::shares;
            it.who = tellers;
            it.hearers = hearers;
            it.node = exists(secret.right) ? clues(c, secret.right, tellers) : none;
        }
        add_statement(c.plain, it);
        it.meanwhile = true;
    }
}

}  // namespace cheryl::detail::meaning
