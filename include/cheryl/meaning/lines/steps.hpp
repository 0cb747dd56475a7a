// The lines of the dialogue: who is told what, and who says what.
#pragma once

#include <cheryl/meaning/resolve.hpp>

#include <cstdint>

namespace cheryl::detail::meaning {

/// How far the dialogue has got.
struct Progress {
    bool moved = false;     // there has been a step that is no check
    bool joinable = false;  // a "Meanwhile" can follow the line above
    bool in_if = false;
    std::uint64_t rounds = 1;  // how often a step runs, inside the Repeats that are open
    std::uint64_t steps = 0;
};

constexpr Index add_statement(PlainForm& plain, Statement it) {
    it.end = plain.statements.size() + 1;
    return plain.statements.push(it);
}

constexpr Person known_person(Context& c, const english::Name& name, bool must_be_agent) {
    const bool is_known = name.entry != absent && c.plain.entry(name.entry).person &&
                          (!must_be_agent || c.plain.entry(name.entry).agent != absent);
    if (is_known) return name.entry;
    const std::string_view typed = c.plain.recipe.words(name.source);
    const String hint = c.plain.glossary.hint_for(typed, english::likely_openers);
    if (!hint.empty()) c.plain.fail(name.source, "unknown name {this}{}", hint);
    c.plain.fail(name.source,
                 "unknown name {this}{agents}; before the first step, write '{} is told nothing.' "
                 "for an agent with no clue, or '{} is the narrator.'",
                 typed, typed);
    return 0;
}

/// Those who head a line.
constexpr List<Person> people_of(Context& c, bool may_be_new) {
    const Syntax& line = *c.line;
    if (line.everyone && c.plain.agents.empty())
        c.plain.fail(line.names[0].source,
                     "{this} is nobody, as no agent has been named yet; name them, as in 'Ann and "
                     "Ben are told nothing.'");
    if (line.count > 0 && line.count != (line.everyone ? c.plain.agents.size() : line.names.size()))
        c.plain.doubt(line.source,
                      "'both' says that there are two, but the line is read as of another number "
                      "of people; name them");
    if (line.everyone) return c.plain.agents;
    List<Person> people;
    for (const english::Name& name : line.names) {
        if (may_be_new) {
            introduce(c.plain, line, name, people);
            continue;
        }
        const bool narrates =
            line.names.size() == 1 && name.entry != absent && c.plain.entry(name.entry).narrator;
        const Person who = known_person(c, name, !narrates);
        if (people.contains(who)) c.plain.fail(name.source, "{this} is named twice");
        people.push(who);
    }
    return people;
}

/// From here on, "their" is each of so many people whom the line is about.
constexpr void speak_of_each(Context& c, Index people) {
    c.scope = {.they = the_speaker,
               .each = the_speaker,
               .subjects = 1,
               .among = people,
               .first_clause = c.so_far.clauses.size(),
               .questioned = true};
}

/// Values, and claims after "whether".
constexpr NodeId clues(Context& c, PartId first, Range people) {
    List<NodeId> items;
    for (PartId id = first; exists(id); id = c[id].next) {
        speak_of_each(c, people.size());
        items.push(told(c, id));
    }
    return tuple(c.plain, items, c.line->source);
}

/// A liar's whole line is one claim, so only one of its sentences need be false.
constexpr void doubt_sentences(Context& c, NodeId said) {
    for (const Part& it : c.line->parts) {
        const bool joins = it.is(Form::reply)
                               ? exists(it.right)
                               : it.is_logic(ExprKind::both) && it.has(with::sentence);
        if (!joins || c[it.left].source.end > c[it.right].source.begin) continue;
        for (const char sign :
             c.plain.recipe.words({c[it.left].source.end, c[it.right].source.begin}))
            if (sign == '.' || sign == '!' || sign == ';')
                return c.plain.doubt(
                    c[c.line->body].source,
                    "a liar's line is one claim, {read}, so only one of its sentences "
                    "need be false; join them with 'and' for that or, if each is a "
                    "lie, give each a line of its own",
                    said);
    }
}

constexpr void speech(Context& c, Statement& it) {
    const List<Person> who = people_of(c, false);
    if (!c.plain.ok()) return;
    const bool narrates = who.size() == 1 && c.plain.entry(who[0]).narrator;
    it.kind = narrates ? StepKind::announce : StepKind::says;
    it.who = c.plain.store(who);
    const bool has_hearer = it.hearer != no_one || (!narrates && c.plain.agents.size() == 2);
    c.voice = {.speaks = true,
               .is_agent = !narrates,
               .you = has_hearer ? the_hearer : no_one,
               .hearer = it.hearer,
               .speakers = it.who};
    it.node = claim(c, c.line->body);
    if (!c.plain.habits.empty() && has_a_liar(c.plain, it.who)) doubt_sentences(c, it.node);
}

/// Makes a statement, whose `who` is set, give them the series of clues that begins at `first`.
constexpr void give_clues(Context& c, Statement& it, PartId first, const Progress& progress) {
    const bool has_steps = c.plain.glossary.has_steps;
    it.kind = StepKind::learns;
    it.sees = c.line->sees;
    it.node = clues(c, first, it.who);
    it.is_step = has_steps || !c[it.node].plain;
    if (has_steps && !progress.moved && !progress.in_if && !c.line->then &&
        c.plain.forks(
            it.source,
            "the 'Check' above makes this line a step, so its clue is not held at the start; begin "
            "it with 'Then' for that or, to hold it from the start, move it above the 'Check'"))
        it.is_step = !c[it.node].plain;
}

constexpr void revelation(Context& c, Statement& it) {
    it.kind = StepKind::reveals;
    it.who = c.plain.store(people_of(c, false));
    it.node = clues(c, c.line->body, it.who);
    it.discloses = c.line->discloses;
    if (it.hearer == no_one ||
        !c.plain.forks(c.line->hearer.source,
                       "all the agents learn this, and not only {this}; take the name out for that "
                       "or, for a clue that one alone gets, write 'is told'"))
        return;

    // The second reading: the hearer alone is told.
    if (it.who.size() != 1 || c.plain.entry(it.hearer).agent == absent)
        return c.plain.fail(it.source, "it is unclear who would be told what");
    it.kind = StepKind::learns;
    it.node = recast(c.plain, it.node, the_speaker, c.plain.groups[it.who.begin]);
    it.who = c.plain.store_one(it.hearer);
    it.hearer = no_one;
    it.is_step = c.plain.glossary.has_steps || !c[it.node].plain;
}

}  // namespace cheryl::detail::meaning
