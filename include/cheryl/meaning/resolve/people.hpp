// Who is meant by a pronoun, by "us" and by "nobody else".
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

/// In "Ben has a red hat, and Cid knows his hat", that could be Ben's.
constexpr void doubt_earlier_subject(Context& c, const Part& pronoun) {
    if (c.scope.first_clause == 0) return;
    const Shape before = shape_of(c.plain, c.so_far.clauses[c.scope.first_clause - 1]);
    const bool could_be_meant = before.group == none
                                    ? before.subject >= 0 && before.subject != c.scope.they
                                    : pronoun.who == Who::they;
    if (could_be_meant && mentions(c.plain, before.core, before.subject) < 2)
        c.plain.doubt(pronoun.source,
                      "{this} is read as the nearest subject, and not the one before; add 'own' "
                      "for that, or use a name");
}

constexpr Person person(Context& c, PartId id) {
    const Part& part = c[id];
    const Scope& scope = c.scope;
    const bool own = part.has(with::own);  // which is always the nearest subject's
    switch (part.who) {
        case Who::named: return part.name;
        case Who::relative: return scope.each;
        case Who::i: return the_speaker_at(c, part.source);
        case Who::you:
            if (scope.each_of_you != no_one)
                return scope.each_of_you;  // "each of you knows your hat"
            if (c.voice.you == no_one)
                c.plain.fail(part.source,
                             c.voice.speaks
                                 ? "it is unclear who {this} is; name them, or begin the line as "
                                   "in '{agent} to {other}:'"
                                 : "it is unclear who {this} is; use a name, such as '{agent}'");
            return c.voice.you;
        default: break;
    }
    if (part.who == Who::they && !own && scope.each != no_one) return scope.each;
    if (scope.subjects == 1 && !own && scope.each == no_one) doubt_earlier_subject(c, part);
    if (scope.subjects == 1 || (own && scope.subjects > 0)) return scope.they;
    if (scope.subjects == 0 && part.who == Who::he && c.voice.speaks && c.plain.agents.size() == 2)
        return the_hearer;
    c.plain.fail(
        part.source,
        scope.subjects > 1
            ? "it is unclear who {this} is; use a name, or add 'own' for the nearest subject"
            : "it is unclear who {this} is; use a name, such as '{agent}'");
    return no_one;
}

constexpr void leave_out(Context& c, Group& people, Person who) {
    if (who < 0 || c.plain.is_crowd()) {
        people.except = who;
        return;
    }
    List<Person> rest;
    for (const Person member : people.members)
        if (member != who) rest.push(member);
    people.members = rest;
}

/// Those whom a clause was about, if it named them all.
constexpr List<Person> subjects_of(const Context& c, const Shape& shape) {
    List<Person> people;
    if (shape.group == none) {
        if (shape.subject != no_one) people.push(shape.subject);
        return people;
    }
    const Node& count = c[shape.group];
    if ((count.quantity.all || count.quantity.most == 0) && count.right == none &&
        count.except == no_one && count.group.size() < c.plain.agents.size())
        people.append(c.plain.groups.begin() + count.group.begin, count.group.size());
    return people;
}

/// The last clause before here that has a subject, or else one with none.
constexpr Shape clause_before(const Context& c, Index& place) {
    while (place > c.scope.first_clause) {
        const NodeId id = c.so_far.clauses[--place];
        // In "only Ann knows", the first half names her.
        const Shape shape =
            shape_of(c.plain, c[id].is(ExprKind::both) && !c[id].plain ? c[id].left : id);
        if (shape.subject != no_one) return shape;
    }
    return {};
}

/// Whom "else" goes back to with no clause before it: the nearest subject, or else the speaker.
constexpr Person nearest_subject(Context& c, Range source) {
    return c.scope.subjects > 0 ? c.scope.they : the_speaker_at(c, source);
}

/// Whether the line above ended by saying that someone knows or has something, who does not speak
/// this one.
constexpr bool follows_claim_of_another(const Context& c) {
    if (c.before.heard == absent) return false;
    const Statement& above = c.plain.statements[c.before.heard];
    List<NodeId> claims;
    conjuncts(c.plain, above.node, claims);
    const Shape last = shape_of(c.plain, claims.back());
    if (last.group != none || last.negated || last.subject == no_one) return false;
    const bool is_own = last.subject == the_speaker && above.who.size() == 1;
    return (is_own ? c.plain.groups[above.who.begin] : last.subject) != c.named(the_speaker);
}

/// Whether a clause says what someone has, and that of this subject what they know, or the reverse.
constexpr bool is_of_another_kind(const Context& c, const Shape& clause, const Part& subject) {
    for (const Part& it : c.line->parts)
        if (it.is(Form::report) && &c[it.left] == &subject && !c[it.right].is(Form::elided))
            return c[it.right].is(Form::knowing) == c[clause.core].plain;
    return false;
}

/// "else" leaves out whoever the line has just said such a thing of.
constexpr void leave_out_those_named(Context& c, Group& people, const Part& subject, Range source) {
    Index place = c.so_far.clauses.size();
    const Shape last = clause_before(c, place);
    List<Person> named;
    if (last.core != none && (!c.voice.is_agent || c.named(last.subject) == c.named(the_speaker) ||
                              !is_of_another_kind(c, last, subject)))
        named = subjects_of(c, last);
    bool unclear = last.core != none && named.empty();
    for (Shape it = clause_before(c, place); it.core != none && !named.empty();
         it = clause_before(c, place)) {
        const List<Person> more = subjects_of(c, it);
        if (it.negated == last.negated &&
            alike(c.plain, it.core, it.subject, last.core, last.subject))
            named.append(more.begin(), more.size());
        else
            unclear = unclear ||
                      (it.subject != last.subject &&
                       (last.subject == the_speaker || (c[it.core].plain && c[last.core].plain)));
    }
    const bool by_speakers = last.core == none && c.scope.subjects == 0;
    if (by_speakers && c.voice.speakers.size() < c.plain.agents.size() &&
        c.voice.speakers.size() > 1)
        named.append(c.plain.groups.begin() + c.voice.speakers.begin, c.voice.speakers.size());
    unclear = unclear || (by_speakers && follows_claim_of_another(c));
    if (unclear)
        c.plain.doubt(
            source,
            named.empty()
                ? "{this} leaves out only the speaker, or the subject that it is inside; say "
                  "whom it leaves out, as in 'other than {agent}'"
                : "{this} does not leave out all who were named before it; say "
                  "whom it leaves out, as in 'other than {agent}'");
    if (named.empty()) named.push(nearest_subject(c, source));
    for (const Person who : named)
        leave_out(c, people, people.except != no_one ? c.named(who) : who);
}

constexpr Person owner_left_out(Context& c, const Part& things) {
    if (things.left != PartId::none) return person(c, things.left);
    Index place = c.so_far.clauses.size();
    const Shape last = clause_before(c, place);
    const bool names_owner = last.core != none && last.group == none && c[last.core].plain &&
                             !c.plain.is_crowd() &&
                             c.plain.possession(c.named(last.subject), things.name) != none;
    const bool has_nearest = c.scope.subjects > 0 || c.voice.speaks;
    if (!names_owner) {
        const Person nearest = nearest_subject(c, things.source);
        const bool follows_count =
            last.group != none && c[last.core].plain && !c[last.group].quantity.all;
        if (things.has(with::otherwise) &&
            (follows_count ||
             (last.core == none && c.scope.subjects == 0 && follows_claim_of_another(c))))
            c.plain.doubt(
                things.source,
                "{this} is read as {read}; say whose is left out in that way, or count them",
                meaning::things(c.plain, things.name, nearest, things.source));
        return nearest;
    }
    const Shape earlier = clause_before(c, place);
    const bool is_one_of_several =
        earlier.core != none && c[earlier.core].plain && earlier.subject != last.subject;
    // "The others' hats" can be those that the speaker sees. "The other hats" cannot.
    const bool is_clear = !is_one_of_several && (things.has(with::otherwise) || !has_nearest);
    if (is_clear) return last.subject;
    const Person nearest = nearest_subject(c, things.source);
    if (c.named(nearest) != c.named(last.subject) || is_one_of_several)
        c.plain.doubt(things.source,
                      "{this} is read as {read}; say whose is left out in that way, or name each",
                      meaning::things(c.plain, things.name, nearest, things.source));
    return nearest;
}

/// "us". All the agents, unless the line shows which two are meant.
constexpr void narrow_us(Context& c, Group& people, const Part& subject, Index size) {
    const Voice& voice = c.voice;
    Index place = c.so_far.clauses.size();
    if (const Shape last = clause_before(c, place);
        last.group != none)  // "Ben and I don't know, but we ..."
        if (const List<Person> named = subjects_of(c, last);
            named.size() > 1 && named.contains(the_speaker)) {
            people.members = named;
            return;
        }
    const bool to_one = voice.speakers.size() == 1 && voice.hearer != no_one &&
                        c.plain.entry(voice.hearer).agent != absent &&
                        voice.hearer != c.named(the_speaker);
    const Index present = to_one ? 2 : voice.speakers.size();
    if (!voice.is_agent || present < 2 || present >= people.members.size()) return;
    if (size == present) {
        people.members = {};
        people.members.append(c.plain.groups.begin() + voice.speakers.begin, voice.speakers.size());
        if (to_one) people.members[0] = the_speaker, people.members.push(the_hearer);
    } else if (size == 0 &&
               !(subject.quantity.all && subject.has(with::quantifier | with::stress))) {
        c.plain.doubt(subject.source,
                      "{this} is read as of all the agents, and not only those in this line; write "
                      "'everyone' or 'nobody' for that, or name the people");
    }
}

/// "you" and "them" leave out all who speak. "them" may go back to a list, and is not who is spoken
/// to, if that leaves as many as are `needed`.
constexpr void narrow_others(Context& c, Group& people, Who who, Index needed) {
    Index place = c.so_far.clauses.size();
    if (const Shape last = clause_before(c, place); who == Who::they && last.core != none)
        if (const List<Person> named = subjects_of(c, last); named.size() > 1)
            return void(people.members = named);
    if (!c.voice.speaks) return;
    const Range speakers = c.voice.speakers;
    const Index agents = c.plain.agents.size();
    if (speakers.size() > 1 && speakers.size() < agents && speakers.size() + needed <= agents) {
        for (Index i = speakers.begin; i < speakers.end; ++i)
            leave_out(c, people, c.plain.groups[i]);
    } else if (c.voice.is_agent) {
        people.except = the_speaker;
    }
    if (who == Who::they && c.voice.hearer != no_one && agents > 2 &&
        needed + (c.voice.is_agent ? 2 : 1) <= agents)
        leave_out(c, people, c.voice.hearer);
}

constexpr Group group(Context& c, PartId id, const Part& subject) {
    const Part& part = c[id];
    const Index size = part.size > 0 ? part.size : subject.size;
    Group people;
    if (!part.is(Form::people)) people.members.push(person(c, id));
    if (part.is(Form::people) && part.who != Who::named) people.members = c.plain.agents;
    for (PartId one = part.left; one != PartId::none; one = c[one].next) {
        const Person who = person(c, one);
        if (people.members.contains(who)) c.plain.fail(c[one].source, "{this} is named twice");
        people.members.push(who);
    }
    if (part.who == Who::we) narrow_us(c, people, subject, size);
    if (part.is(Form::people) && (part.who == Who::you || part.who == Who::they))
        narrow_others(c, people, part.who, size > 0 ? size : subject.quantity.least);
    if (part.has(with::otherwise)) leave_out_those_named(c, people, subject, part.source);
    for (PartId one = part.right; one != PartId::none; one = c[one].next) {
        const Person who = person(c, one);
        leave_out(c, people, people.except != no_one ? c.named(who) : who);
    }

    const bool excepts =
        people.except != no_one &&
        (c.named(people.except) < 0
             ? c.voice.speakers.size() == c.plain.agents.size() || is_bound(people.except)
             : people.members.contains(c.named(people.except)));
    if (size > 0 && size != people.members.size() - (excepts ? 1 : 0))
        c.plain.doubt(subject.source,
                      "{this} says how many people there are, but is read as of another number of "
                      "them; name the people");
    return people;
}

}  // namespace cheryl::detail::meaning
