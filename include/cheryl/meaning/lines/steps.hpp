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

constexpr void set_topic_of(Context& c, Person who, NodeId topic) {
    const Index agent = c.plain.agents.index_of(who);
    if (agent != absent) c.before.agent_topics[agent] = topic;
}

/// Keeps what a reply or an echo can go back to in a speech.
constexpr void remember_speech(Context& c, const Statement& said) {
    Conversation& before = c.before;
    before.question_is_fresh = before.question_is_fresh && c.so_far.replies > 0;
    const bool has_topic =
        c.so_far.has_known && exists(before.last_known) && exists(c[before.last_known].left);
    before.speech_topic = has_topic ? before.last_known : none;
    before.own_claim = none;
    List<NodeId> claims;
    conjuncts(c.plain, said.node, claims);
    for (const NodeId one : claims) {
        const Shape shape = shape_of(c.plain, one);
        if (!shape.has_verb || !is_plain(shape.mode) ||
            (c[shape.core].having && c[shape.core].plain && !c.plain.glossary.has_liars))
            continue;
        const bool by_own_name = !exists(before.own_claim) &&
                                 shape.subject == c.named(the_speaker) &&
                                 mentions(c.plain, one, shape.subject) == 1;
        if (shape.subject == the_speaker || by_own_name) before.own_claim = one;
    }
}

/// Keeps what later lines can refer to in the last statement, which all have heard.
constexpr void remember(Context& c, const Statement& said) {
    Conversation& before = c.before;
    before.heard = c.plain.statements.size() - 1;
    before.last_subject = c.so_far.subject;
    before.last_list = c.so_far.list;
    for (const NodeId clause : c.so_far.clauses) {
        const Shape shape = shape_of(c.plain, clause);
        if (!is_topic(c.plain, shape)) continue;
        before.heard_topic = shape.core;
        while (before.agent_topics.size() < c.plain.agents.size()) before.agent_topics.push(none);
        if (c[shape.core].is_of_a_claim()) continue;
        if (shape.subject == the_speaker)
            for (Index i = said.who.begin; i < said.who.end; ++i)
                set_topic_of(c, c.plain.groups[i], shape.core);
        else
            set_topic_of(c, c.named(shape.subject), shape.core);
    }
    if (said.traits().is_speech) remember_speech(c, said);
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

/// Keeps what a reply may go back to, and what makes a bare "Yes" or "No" unclear.
constexpr void remember_question(Context& c, const Part& question, NodeId read) {
    Conversation& before = c.before;
    before.question = read;
    before.question_subject = before.last_subject = c.so_far.subject;
    before.question_is_fresh = true;
    before.last_list = c.so_far.list;

    const bool is_clause = question.is(Form::report) || question.is(Form::fact);
    const Part subject = is_clause ? c[question.left] : Part{};
    const bool counts = subject.is(Form::so_many);
    const bool of_people = counts && question.is(Form::report) && !subject.has(with::together);
    const bool of_all = of_people && subject.quantity.all;
    before.question_is_negative =
        shape_of(c.plain, read).negated || (counts && subject.quantity.most == 0);
    before.question_is_to_all =
        (of_people && subject.has(with::any)) || (of_all && c[subject.left].is(Who::you));
    before.question_is_to_some =
        of_all && c[subject.left].is(Who::named) && !subject.has(with::quantifier | with::stress);
}

/// "is x - y - 1?", whose subject could end before either sign.
constexpr void doubt_subject_end(Context& c, const Part& asked, NodeId read) {
    if (asked.is(Form::logic)) return doubt_subject_end(c, c[asked.left], read);
    if (!asked.is(Form::fact) || !c[asked.right].is(Form::choices)) return;
    bool subtracts = false;
    for (PartId id = c[asked.right].left; c[id].is(Form::arithmetic); id = c[id].left) {
        if (subtracts && c[id].is(ExprKind::negate) &&
            c[id].source.begin == c[asked.right].source.begin)
            c.plain.doubt(asked.source,
                          "{this} is read as {read}; write 'equal to' between the two values",
                          read);
        subtracts = subtracts || c[id].is(ExprKind::subtract);
    }
}

constexpr void question(Context& c, Declaration& it) {
    c.voice.you = the_speaker;
    c.scope.questioned = true;
    it.node = renamed(c.plain, claim(c, c.line->body), c.line->label);
    it.node = doubt_choice(c, c.line->body, it.node, none);
    doubt_subject_end(c, c[c.line->body], it.node);
    remember_question(c, c[c.line->body], it.node);
}

/// An adverb that no rule has taken would otherwise be lost in silence. `above` is the statement
/// before the line, if all heard it.
constexpr void doubt_leftovers(Context& c, Index above) {
    const Syntax& line = *c.line;
    bool has_knowledge = false;
    for (const NodeId clause : c.so_far.clauses) has_knowledge = has_knowledge || !c[clause].plain;
    const bool is_asked =
        exists(c.before.question) && (c.voice.speaks || c.before.question_is_fresh);
    for (Index i = 0; i < line.adverbs.size(); ++i) {
        const english::Adverb& it = line.adverbs[i];
        if (exists(c.so_far.adverb_takers[i])) continue;
        const bool opens_line = exists(line.body) && it.source.begin < c[line.body].source.begin;
        if (it.kind == adverb::bare_no) c.plain.doubt(it.source, no_is_an_interjection);
        if (it.kind == adverb::yes_or_no && is_asked)
            c.plain.doubt(it.source,
                          "{this} does not answer the question here; make it the first word of "
                          "someone's speech, with a comma after it, or take it out");
        if (it.kind == adverb::if_so &&
            (!opens_line || is_asked ||
             (above != absent && exists(left_open_by(c.plain, c.plain.statements[above].node)))))
            c.plain.doubt(it.source,
                          "{this} sets no condition, and what follows is said outright; take it "
                          "out for that, or write 'if ..., then ...'");
        if ((it.kind & adverb::exact_times) != 0) c.plain.drops_a_past = true;
        if ((it.kind & adverb::exact_times) != 0 && (has_knowledge || c.plain.recipe.changing != 0))
            c.plain.doubt(it.source,
                          "{this} changes nothing here; take it out, or put it before brackets "
                          "around all that it is meant for");
    }
    for (const Range number : line.split_numbers)
        c.plain.doubt(
            number,
            "{this} is read as two numbers; put a space after the comma, or take it out for one");
}

}  // namespace cheryl::detail::meaning
