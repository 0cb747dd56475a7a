// Whom "else", "them" and "the others'" leave out.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Whom "else" goes back to with no clause before it: the nearest subject, or else the speaker,
/// who in a question is "you".
constexpr Person nearest_subject(Context& c, Range source) {
    if (c.scope.subjects > 0) return c.scope.they;
    return c.voice.you == the_speaker ? the_speaker : the_speaker_at(c, source);
}

/// Whether the line above ended by saying that someone knows or has something, who does not speak
/// this one.
constexpr bool follows_claim_of_another(const Context& c) {
    if (c.before.heard == absent) return false;
    const Statement& above = c.plain.statements[c.before.heard];
    List<NodeId> claims;
    conjuncts(c.plain, above.node, claims);
    const Shape last = shape_of(c.plain, claims.back());
    if (exists(last.group) || last.negated || last.subject == no_one) return false;
    const bool is_own = last.subject == the_speaker && above.who.size() == 1;
    return (is_own ? c.plain.groups[above.who.begin] : last.subject) != c.named(the_speaker);
}

/// The clause before the subject that this is inside, if it is of someone else by name.
constexpr Shape clause_outside(const Context& c) {
    if (c.scope.first_clause == 0) return {};
    const Shape shape = shape_of(c.plain, c.so_far.clauses[c.scope.first_clause - 1]);
    const bool is_another = !exists(shape.group) && shape.subject != no_one &&
                            c.named(shape.subject) != c.named(c.scope.they);
    return is_another ? shape : Shape{};
}

/// The clause that has this subject, or null.
constexpr const Part* report_with(const Context& c, const Part& subject) {
    for (const Part& it : c.line->parts)
        if (it.is(Form::report) && &c[it.left] == &subject) return &it;
    return nullptr;
}

/// "Everyone else has a blue hat, but Ben has a red one."
constexpr bool names_someone_later(const Context& c, const Part& subject) {
    const Part* const own = report_with(c, subject);
    if (own == nullptr) return false;
    for (const Part& it : c.line->parts)
        if (it.is(Form::report) && it.source.begin > own->source.end &&
            c[it.left].is(Form::person) && c[it.left].name != c.named(the_speaker) &&
            c[it.right].is(Form::knowing) == c[own->right].is(Form::knowing))
            return true;
    return false;
}

/// Whether a clause says what someone has, and that of this subject what they know, or the reverse.
constexpr bool is_of_another_kind(const Context& c, const Shape& clause, const Part& subject) {
    const Part* const own = report_with(c, subject);
    return own != nullptr && !c[own->right].is(Form::elided) &&
           c[own->right].is(Form::knowing) == c[clause.core].plain;
}

/// Whom an "else" leaves out, as far as the words before it show.
struct LeftOut {
    List<Person> named{};
    bool is_unclear = false;
    Shape rival{};  // a clause whose subject may be meant, if nobody is named
};

/// The subject of the `last` clause, and those of the clauses before `place` that say the same.
constexpr void left_out_by_clauses(const Context& c, const Part& subject, const Shape& last,
                                   Index place, LeftOut& out) {
    out.rival = last;
    if (!c.voice.is_agent || c.named(last.subject) == c.named(the_speaker) ||
        !is_of_another_kind(c, last, subject))
        out.named = subjects_of(c, last);
    out.is_unclear = out.named.empty();
    if (out.named.empty()) return;
    for (Shape it = clause_before(c, place); exists(it.core); it = clause_before(c, place)) {
        if (it.negated == last.negated &&
            alike(c.plain, it.core, it.subject, last.core, last.subject)) {
            const List<Person> more = subjects_of(c, it);
            out.named.append(more.begin(), more.size());
        } else if (it.subject != last.subject &&
                   (last.subject == the_speaker || (c[it.core].plain && c[last.core].plain))) {
            out.is_unclear = true;
        }
    }
}

/// With no clause before it, the speakers, if they are several but not all.
constexpr void left_out_by_speakers(const Context& c, const Part& subject, LeftOut& out) {
    if (c.scope.subjects == 0) {
        const Range speakers = c.voice.speakers;
        if (speakers.size() > 1 && speakers.size() < c.plain.agents.size())
            out.named = c.plain.people(speakers);
        out.is_unclear = follows_claim_of_another(c) || names_someone_later(c, subject);
    }
    out.rival = clause_outside(c);
    if (exists(out.rival.core)) out.is_unclear = !is_of_another_kind(c, out.rival, subject);
}

constexpr void leave_out_those_named(Context& c, Group& people, const Part& subject, Range source) {
    Index place = c.so_far.clauses.size();
    const Shape last = clause_before(c, place);
    LeftOut out;
    if (exists(last.core))
        left_out_by_clauses(c, subject, last, place, out);
    else
        left_out_by_speakers(c, subject, out);
    if (out.is_unclear) {
        const char* const why =
            out.named.empty() ? "{this} leaves out only the speaker, or the subject that it is "
                                "inside; say whom it leaves out, as in 'other than {agent}'"
                              : "{this} does not leave out all who were named before it; say "
                                "whom it leaves out, as in 'other than {agent}'";
        const bool has_one_rival =
            out.named.empty() && exists(out.rival.core) && !exists(out.rival.group);
        if (c.plain.forks_if(has_one_rival, source, why)) out.named.push(out.rival.subject);
    }
    if (out.named.empty()) out.named.push(nearest_subject(c, source));
    for (const Person who : out.named) leave_out(c, people, who);
}

constexpr bool them_is_all_things(Context& c, const Part& subject, Index size) {
    const bool in_line = exists(c.so_far.list);
    const NodeId values = in_line ? c.so_far.list : c.before.last_list;
    const Part* const own = report_with(c, subject);
    if (!exists(values) || own == nullptr || !own->verb.describes) return false;
    const bool are_all =
        c[values].is(NodeKind::things) && (size == 0 || size == c.plain.agents.size());
    if (are_all && (in_line || (!c.voice.is_agent && c.voice.hearer == no_one))) return true;
    const char* const why =
        "{this} is read as people, and not as the values before it; name those that are "
        "meant";
    return c.plain.forks_if(are_all, subject.source, why);
}

/// Whether "the other hats" could leave out others than the nearest subject. `last` is the clause
/// before it, if any.
constexpr bool follows_other_owners(const Context& c, const Shape& last) {
    if (exists(last.core))
        return exists(last.group) && c[last.core].plain && !c[last.group].quantity.all;
    if (c.scope.subjects == 0) return follows_claim_of_another(c);
    const NodeId outside = clause_outside(c).core;
    return exists(outside) && c[outside].plain;
}

/// Whose thing is left out, by the clauses and subjects around.
constexpr Person owner_by_context(Context& c, const Part& part) {
    Index place = c.so_far.clauses.size();
    const Shape last = clause_before(c, place);
    const bool names_owner = exists(last.core) && !exists(last.group) && c[last.core].plain &&
                             !c.plain.is_crowd() &&
                             exists(c.plain.possession(c.named(last.subject), part.name));
    const bool has_nearest = c.scope.subjects > 0 || c.voice.speaks;
    if (!names_owner) {
        const Person nearest = nearest_subject(c, part.source);
        if (part.has(with::otherwise) && follows_other_owners(c, last))
            c.plain.doubt(
                part.source,
                "{this} is read as {read}; say whose is left out in that way, or count them",
                things(c.plain, part.name, nearest, part.source));
        return nearest;
    }
    const Shape earlier = clause_before(c, place);
    const bool is_one_of_several =
        exists(earlier.core) && c[earlier.core].plain && earlier.subject != last.subject;
    // "The others' hats" can be those that the speaker sees. "The other hats" cannot.
    const bool is_clear = !is_one_of_several && (part.has(with::otherwise) || !has_nearest);
    if (is_clear) return last.subject;
    const Person nearest = nearest_subject(c, part.source);
    const bool is_same = c.named(nearest) == c.named(last.subject);
    if (is_same && !is_one_of_several) return nearest;
    const char* const why =
        "{this} is read as {read}; say whose is left out in that way, or name each";
    const NodeId read = things(c.plain, part.name, nearest, part.source);
    return c.plain.forks_if(!is_one_of_several, part.source, why, read) ? last.subject : nearest;
}

/// The owners that the same fact names: the "Ben" of "Ben's number is the sum of the other
/// numbers".
constexpr List<PartId> owners_beside(const Context& c, const Part& part) {
    const Part* fact = nullptr;  // an inner part comes before those around it
    for (const Part& it : c.line->parts)
        if (fact == nullptr && it.is(Form::fact) && is_within(part, it.source)) fact = &it;
    if (fact == nullptr) return {};
    const Range subject = c[fact->left].source;  // which a second predicate's words leave out
    List<PartId> owners;
    for (const Part& it : c.line->parts) {
        if (!it.is(Form::possession) || !(is_within(it, fact->source) || is_within(it, subject)))
            continue;
        const Part& owner = c[it.left];
        const bool is_fixed = owner.is(Who::named) || owner.is(Who::i) ||
                              (owner.is(Who::you) && c.voice.you != no_one);
        if (!is_fixed) return {};  // "their" goes by the subject around it
        if (it.name == part.name || it.name == absent) owners.push(it.left);
    }
    return owners;
}

constexpr Person owner_left_out(Context& c, const Part& part) {
    if (exists(part.left)) return person(c, part.left);
    List<Person> beside;
    bool comes_first = true;
    const NodeId rest = c.scope.others;  // of "one number is the sum of the other numbers"
    if (exists(rest) && c[rest].is(NodeKind::things) && c[rest].noun == part.name)
        beside.push(c[rest].except);
    for (const PartId owner : owners_beside(c, part)) {
        beside.push(person(c, owner));
        comes_first = c[owner].source.begin < part.source.begin;
    }
    // "The others' hats" can be those that the speaker sees. "The other hats" cannot.
    if (beside.size() == 1 && comes_first && part.has(with::otherwise)) return beside[0];
    const Person read = owner_by_context(c, part);
    for (const Person other : beside)
        if (c.named(other) != c.named(read) &&
            c.plain.forks(part.source, could_also_mean,
                          things(c.plain, part.name, read, part.source),
                          things(c.plain, part.name, other, part.source)))
            return other;
    return read;
}

}  // namespace cheryl::detail::meaning
