// Who is meant by a pronoun, by "us" and by a list of names.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr Person the_speaker_at(Context& c, Range source) {
    if (!c.voice.speaks)
        c.plain.fail(
            source,
            "no agent speaks this line, so {this} names nobody; use a name, such as '{agent}'");
    return the_speaker;
}

constexpr void refuse_you(Context& c, Range source) {
    if (!c.voice.speaks)
        return c.plain.fail(source, "it is unclear who {this} is; use a name, such as '{agent}'");
    const Person speaker = c.named(the_speaker);
    const bool is_first = !c.plain.agents.empty() && c.plain.agents[0] == speaker;
    c.plain.fail(source,
                 "it is unclear who {this} is; name them, or begin the line as in '{} to {}:'",
                 speaker >= 0 ? c.plain.spelling(speaker) : "{agent}",
                 speaker < 0 || is_first ? "{other}" : "{agent}");
}

/// In "Ben has a red hat, and Cid knows his hat", that could be Ben's.
[[nodiscard]] constexpr Person doubt_earlier_subject(Context& c, const Part& pronoun) {
    if (c.scope.first_clause == 0) return c.scope.they;
    const Shape before = shape_of(c.plain, c.so_far.clauses[c.scope.first_clause - 1]);
    const bool could_be_meant = exists(before.group)
                                    ? pronoun.is(Who::they)
                                    : before.subject >= 0 && before.subject != c.scope.they;
    if (!could_be_meant || mentions(c.plain, before.core, before.subject) >= 2) return c.scope.they;
    const char* const why =
        "{this} is read as the nearest subject, and not the one before; add 'own' "
        "for that, or use a name";
    return c.plain.forks_if(!exists(before.group), pronoun.source, why) ? before.subject
                                                                        : c.scope.they;
}

/// In "if Ben were told x, then Ann would know that he knows", "he" is Ben. "Ann would know her
/// hat" is of her own.
constexpr Person supposed_person(Context& c, const Part& pronoun) {
    const Scope& scope = c.scope;
    if (scope.subjects == scope.subjects_outside || c.named(scope.they) == scope.supposed)
        return scope.supposed;
    bool owns = false;
    for (const Part& it : c.line->parts)
        owns = owns || (it.is(Form::possession) && &c[it.left] == &pronoun);
    const bool is_other = c.plain.forks(
        pronoun.source, owns ? "{this} is read as the nearest subject's, and not as that of the "
                               "one in the supposed step; add 'own' for that, or use a name"
                             : "{this} is read as the one in the supposed step, and not as the "
                               "nearest subject; use a name");
    return owns != is_other ? scope.they : scope.supposed;
}

constexpr Person referent(Context& c, const Part& part) {
    const Scope& scope = c.scope;
    const bool own = part.has(with::own);  // which is always the nearest subject's
    switch (part.who) {
        case Who::named: return part.name;
        case Who::relative: return scope.each;
        case Who::i: return the_speaker_at(c, part.source);
        case Who::you:
            if (scope.each_of_you != no_one)
                return scope.each_of_you;  // "each of you knows your hat"
            if (c.voice.you == no_one) refuse_you(c, part.source);
            return c.voice.you;
        default: break;
    }
    if (part.is(Who::they) && !own && scope.each != no_one) return scope.each;
    if (part.is(Who::he) && scope.supposed != no_one &&
        !(own && scope.subjects > scope.subjects_outside))
        return supposed_person(c, part);
    if (c.line->reported && !own && part.is(Who::he) &&
        c.named(scope.they) != c.named(the_speaker) &&
        c.plain.forks(part.source,
                      "{this} is not read as the speaker; write 'I' or 'my' for the speaker, or "
                      "add 'own' for the nearest subject, or use a name"))
        return the_speaker;
    if (scope.subjects == 1 && !own && scope.each == no_one) return doubt_earlier_subject(c, part);
    if (scope.subjects == 1 || (own && scope.subjects > 0)) return scope.they;
    if (scope.subjects == 0 && part.is(Who::he) && c.voice.speaks && c.plain.agents.size() == 2)
        return the_hearer;
    c.plain.fail(
        part.source,
        scope.subjects > 1
            ? "it is unclear who {this} is; use a name, or add 'own' for the nearest subject"
            : "it is unclear who {this} is; use a name, such as '{agent}'");
    return no_one;
}

static_assert(limit::agents <= script::most_named_agents, "each has a place for a pronoun");

/// Keeps the first "he" or "she" for explanations, if it is surely used of one agent.
constexpr void note_pronoun(Context& c, const Part& pronoun, Person who) {
    PlainForm& plain = c.plain;
    if (!plain.ok() || plain.is_crowd()) return;
    if (!plain.doubts.empty() && plain.doubts.back().source.begin == pronoun.source.begin) return;
    who = c.named(who);
    if (who == the_speaker && c.line->names.size() == 1 && !c.line->everyone)  // "Ann sees her hat"
        who = c.line->names[0].entry != absent ? c.line->names[0].entry : plain.agents.back();
    if (who < 0 || plain.entry(who).agent == absent) return;
    const english::Key word = first_key(plain.recipe.words(pronoun.source));
    const bool is_feminine = word == english::key_of("she") || word == english::key_of("her") ||
                             word == english::key_of("hers");
    script::Pronoun& kept = plain.recipe.pronouns[plain.entry(who).agent];
    if (kept == script::Pronoun::none)
        kept = is_feminine ? script::Pronoun::she : script::Pronoun::he;
}

constexpr Person person(Context& c, PartId id) {
    const Person who = referent(c, c[id]);
    if (c[id].is(Who::he)) note_pronoun(c, c[id], who);
    return who;
}

constexpr void leave_out(Context& c, Group& people, Person who) {
    if (people.except != no_one) who = c.named(who);  // only one can go by a pronoun
    if (who < 0 || c.plain.is_crowd()) {
        people.except = who;
        return;
    }
    List<Person> rest;
    for (const Person member : people.members)
        if (member != who) rest.push(member);
    people.members = rest;
}

/// "us". All the agents, unless the line shows which two are meant.
constexpr void narrow_us(Context& c, Group& people, const Part& subject, Index size) {
    const Voice& voice = c.voice;
    Index place = c.so_far.clauses.size();
    const List<Person> listed = subjects_of(c, clause_before(c, place));
    if (listed.size() > 1 && listed.contains(the_speaker)) {  // "Ben and I don't know, but we ..."
        people.members = listed;
        return;
    }
    const Index present = c.few_present();
    if (present == 0 || (c.scope.owned != absent && present == people.members.size())) return;
    const bool is_unclear =
        size == 0 && !(subject.quantity.all && subject.has(with::quantifier | with::stress));
    if (size == present ||
        (is_unclear &&
         c.plain.forks(
             subject.source,
             "{this} is read as of all the agents, and not only those in this line; write "
             "'everyone', 'nobody' or 'of the agents' for that, or name the people"))) {
        people.members = c.plain.people(voice.speakers);
        if (voice.speakers.size() == 1) {
            people.members[0] = the_speaker;
            people.members.push(the_hearer);
        }
    }
}

/// "you" and "them" leave out all who speak. "them" may go back to a list, and is not who is spoken
/// to, if that leaves as many as are `needed`.
constexpr void narrow_others(Context& c, Group& people, bool is_them, const Part& subject,
                             Index size) {
    const Index needed = size > 0 ? size : subject.quantity.least;
    Index place = c.so_far.clauses.size();
    const List<Person> listed = subjects_of(c, clause_before(c, place));
    if (is_them && listed.size() > 1) {
        people.members = listed;
        return;
    }
    if (is_them && them_is_all_things(c, subject, size)) return;
    if (!c.voice.speaks) return;
    const Range speakers = c.voice.speakers;
    const Index agents = c.plain.agents.size();
    const bool leaves_one = c.few_present() > 0 && c.few_present() + 1 == agents;
    if (leaves_one && needed < 2 && (is_them || speakers.size() > 1) &&
        !c.plain.forks(subject.source,
                       "{this} is read as all but the speaker, as only one person is outside this "
                       "line; name the people")) {
        people.except = the_speaker;
        return;
    }
    if (speakers.size() > 1 && speakers.size() < agents && speakers.size() + needed <= agents) {
        for (Index i = speakers.begin; i < speakers.end; ++i)
            leave_out(c, people, c.plain.groups[i]);
    } else if (c.voice.is_agent) {
        people.except = the_speaker;
    }
    if (is_them && c.voice.hearer != no_one && agents > 2 &&
        needed + (c.voice.is_agent ? 2 : 1) <= agents)
        leave_out(c, people, c.voice.hearer);
}

/// How many people a group has, without any whom it leaves out by a pronoun.
constexpr Index size_of_group(const Context& c, const Group& people) {
    const Index members = people.members.size();
    if (people.except == no_one) return members;
    const Person except = c.named(people.except);
    const bool is_member =
        except >= 0 ? people.members.contains(except)
                    : is_bound(except) || c.voice.speakers.size() == c.plain.agents.size();
    return is_member ? members - 1 : members;
}

constexpr Group group(Context& c, PartId id, const Part& subject) {
    const Part& part = c[id];
    const Index size = part.size > 0 ? part.size : subject.size;
    Group people;
    if (!part.is(Form::people)) people.members.push(person(c, id));
    if (part.is(Form::people) && !part.is(Who::named))
        people.members = agents_with(c.plain, c.scope.owned);
    for (PartId one = part.left; exists(one); one = c[one].next) {
        const Person who = person(c, one);
        if (!people.members.contains(who))
            people.members.push(who);
        else if (c.line->is(LineKind::question))  // format 1 reads "does Ann or Ann know?"
            c.plain.caution(c[one].source, "{this} is named twice, and counts once");
        else
            c.plain.fail(c[one].source, "{this} is named twice");
    }
    if (part.is(Who::we)) narrow_us(c, people, subject, size);
    if (part.is(Form::people) && (part.is(Who::you) || part.is(Who::they)))
        narrow_others(c, people, part.is(Who::they), subject, size);
    if (part.has(with::otherwise)) leave_out_those_named(c, people, subject, part.source);
    for (PartId one = part.right; exists(one); one = c[one].next)
        leave_out(c, people, person(c, one));

    if (size > 0 && size != size_of_group(c, people))
        c.plain.doubt(subject.source,
                      "{this} says how many people there are, but is read as of another number of "
                      "them; name the people");
    return people;
}

}  // namespace cheryl::detail::meaning
