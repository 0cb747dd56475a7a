// What is said of a person, or of so many people.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Whether the "not" of "all of them are not even" may reach over the "all".
constexpr bool may_deny_only_some(const Part& clause, const Part& subject) {
    if (!subject.has(with::quantifier) || subject.size == 2 || clause.has(with::at_once))
        return false;
    return !is_possible(mode_of(clause.verb)) &&
           (clause.is(Form::report) || !clause.verb.is(Helper::can));
}

constexpr NodeId counted_as_written(Context& c, PartId id, NodeId count) {
    const Part& clause = c[id];
    const Part& subject = c[clause.left];
    if (!subject.is(Form::so_many) || !c.plain.ok()) return count;
    if (subject.has(with::how_many)) {
        c.written(count).type = subject.has(with::which) ? Type::list : Type::number;
        return count;
    }
    Node other = c[count];
    if (!other.quantity.all &&
        (clause.has(with::at_once) || (subject.size == 2 && other.quantity.least > 0)) &&
        c.plain.forks(clause.source,
                      "{this} is read as {read}, in spite of its word for all of them; take one or "
                      "the other out",
                      count)) {
        other.quantity = all_of_them;
        return add_changed(c.plain, other);
    }
    if (subject.has(with::any) && !c.scope.questioned) {
        other.quantity = all_of_them;
        const NodeId all = add_changed(c.plain, other);
        if (exists(other.right)) return all;  // "anyone whose hat is red knows"
        const bool has_no_mode = !clause.verb.is_modal() ||
                                 (c[clause.right].is_of_knowing() && clause.verb.is(Helper::can));
        if (c.plain.forks(
                clause.source,
                has_no_mode
                    ? "{this} is read as {read}; if it holds of each, write {else}"
                    : "{this} is read as of at least one; write 'at least one' for that, or "
                      "'all' if it holds of each",
                count, all))
            return all;
    }
    if (other.quantity.all && clause.verb.negated && may_deny_only_some(clause, subject) &&
        c.plain.forks(clause.source,
                      "{this} is read as {read}; it could also mean that some do not, for which "
                      "write 'not all of'",
                      count)) {
        other.quantity = at_least_one;
        return add_changed(c.plain, other);
    }
    return count;
}

/// "has the largest card", of a hand of several.
constexpr NodeId has_such_a_member(Context& c, PartId complement, NodeId owned, Range source) {
    const Index noun = c[owned].noun;
    const Span span = open_span(c, members_of(c.plain, owned));
    c.scope.counted = things(c.plain, noun, no_one, source);
    return close_span(c, span, at_least_one, predicate(c, complement, span.variable, source),
                      source);
}

constexpr Index noun_with_value(Context& c, const Part& word, Person who) {
    if (word.name == absent) return absent;
    const std::uint64_t fields = c.plain.entry(word.name).value_of;
    Index noun = absent;
    for (const Possession& it : c.plain.possessions) {
        if ((c[it.node].fields & fields) == 0 ||
            (who >= 0 && !exists(c.plain.possession(who, it.noun))))
            continue;
        if (noun == absent ||
            (noun != it.noun &&
             c.plain.forks(
                 word.source,
                 "more than one thing can be {this}, and it is read as of the one that was "
                 "declared first; name the thing that is meant")))
            noun = it.noun;
    }
    return noun;
}

/// The thing that "is red" or "has a red hat" is said of, or `absent` if its words do not show.
constexpr Index noun_had(Context& c, const Part& said, Person who) {
    if (said.name != absent || !said.is(Form::having) || !c[said.left].is(Form::choices))
        return said.name;
    return noun_with_value(c, c[c[said.left].left], who);
}

/// In "all of us are knaves" and "everyone whose kind is knave", only those with a kind are meant.
constexpr Group owners_among(Context& c, const Part& clause) {
    const Part& subject = c[clause.left];
    const bool by_filter = exists(subject.right) &&
                           (c[subject.right].is(Form::fact) || c[subject.right].is(Form::report)) &&
                           !c[clause.right].is(Form::having);
    const Part& said = by_filter ? c[subject.right] : clause;
    const Part& of_them = c[said.is(Form::fact) ? said.left : said.right];
    if (of_them.is(Form::having) || of_them.is(Form::alike) || of_them.is(Form::possession))
        c.scope.owned = noun_had(c, of_them, no_one);
    if (of_them.is(Form::alike) && c.scope.owned == absent)
        c.scope.owned = only_noun(c.plain, of_them.source);
    const Group people = group(c, subject.left, subject);
    c.scope.owned = absent;
    return people;
}

/// "has a red hat", "holds 3", "is muddy".
constexpr NodeId having(Context& c, const Part& clause, Person who) {
    const Part& said = c[clause.right];
    NodeId found = none;
    if (said.is(Form::holding)) {
        const NodeId held =
            operation(c.plain, ExprKind::cards, Type::number,
                      thing(c.plain, who, c.plain.hand_noun, c[clause.left].source), none, {});
        found = operation(c.plain, ExprKind::within, Type::truth, card(c, said.left), held,
                          clause.source);
    } else {
        const Part& complement = c[said.left];
        Index noun = noun_had(c, said, who);
        if (noun == absent)
            noun = exists(said.right) ? c[said.right].name : only_noun(c.plain, said.source);
        const Range words{clause.source.begin, complement.source.begin > said.source.begin
                                                   ? said.source.end
                                                   : c[clause.left].source.end};
        const NodeId owned = thing(c.plain, who, noun, words);
        found = has_holders(c.plain, owned) ? has_such_a_member(c, said.left, owned, clause.source)
                                            : predicate(c, said.left, owned, clause.source);
    }
    if (c.plain.ok()) c.written(found).having = true;
    return found;
}

/// What a clause says of one person, with its negation and its tense but not its mode.
constexpr NodeId said_of(Context& c, PartId id, Person who, Range pool = {}) {
    const Part& clause = c[id];
    const Part& said = c[clause.right];
    if (clause.has(with::never))
        c.plain.doubt(clause.source,
                      "{this} is read as about one moment, as if 'never' were 'not'; write 'not' "
                      "for that, as nothing can be said of all moments");
    if (said.is_of_knowing()) return knowing(c, id, who, pool);
    if (said.is(Form::holding_possible))
        return at_time_of_verb(c, id,
                               negated_if(c.plain, clause.verb.negated,
                                          holding_possible(c, clause, who), clause.source));
    const NodeId found = said.is(Form::such_that) ? claim(c, said.left) : having(c, clause, who);
    const bool is_counted = c[clause.left].is(Form::so_many);
    return negated_and_certain(c, id, found, clause.verb.negated,
                               is_counted ? c[clause.left].source.end : clause.source.begin);
}

/// The same, with that person as the subject that "his", "her" and "their" go back to.
constexpr NodeId about_one(Context& c, PartId id, Person who) {
    const Scope outer = c.scope;
    if (c[c[id].left].is(Form::person) || c[id].has(with::only | with::shared_verb)) {
        c.scope.they = who;
        c.scope.first_clause = c.so_far.clauses.size();
        c.scope.among = 1;
        ++c.scope.subjects;
    }
    if (c[c[id].left].is(Who::you)) c.scope.lists_you = false;  // "your" is now this subject's
    const NodeId said = said_of(c, id, who);
    c.scope = outer;
    return said;
}

/// Whether a clause is the second half of "do you and everyone else know?".
constexpr bool shares_verb_with_you(const Context& c, const Part& clause) {
    if (!c.line->is(LineKind::question)) return false;
    for (const Part& it : c.line->parts)
        if (it.has(with::shared_verb) && it.right == clause.right && c[it.left].is(Who::you))
            return true;
    return false;
}

/// `filter` is a relative clause, or none.
constexpr NodeId about_each(Context& c, PartId id, const Group& people, Quantity wanted,
                            PartId filter) {
    const Part& clause = c[id];
    if (people.members.empty() && c.plain.agents.empty())
        c.plain.fail(c[clause.left].source, "{this} is nobody: no agent has been told anything");
    Node node{.kind = NodeKind::people, .source = clause.source, .who = bound(c.plain.binders++)};
    const Scope outer = c.scope;
    c.scope.they = c.scope.each = node.who;
    c.scope.first_clause = c.so_far.clauses.size();
    ++c.scope.subjects;
    c.scope.among = people.members.size();
    c.scope.in_count = true;
    c.scope.plain_only = outer.plain_only || !clause.is(Sort::claim);
    c.scope.unasserted = true;
    const Part& subject = c[clause.left];
    const bool of_you = subject.is(Form::so_many) && c[subject.left].is(Form::people) &&
                        c[subject.left].is(Who::you);
    c.scope.each_of_you = of_you ? node.who : no_one;
    c.scope.lists_you = shares_verb_with_you(c, clause) ||
                        (people.members.contains(c.voice.you) &&
                         (!c.voice.speaks || !people.members.contains(the_speaker)));
    if (exists(filter)) node.right = claim(c, filter);
    c.scope.filter = node.right;
    c.so_far.clauses.shrink_to(c.scope.first_clause);
    c.scope.unasserted = outer.unasserted || !wanted.all;
    c.scope.denied = outer.denied != (wanted.most == 0);
    c.scope.questioned = outer.questioned || wanted.most == 0;
    node.left = said_of(c, id, node.who);
    c.so_far.clauses.shrink_to(c.scope.first_clause);  // they speak of whoever is bound
    c.so_far.subject = none;
    c.scope = outer;
    node.group = c.plain.store(people.members);
    node.except = people.except;
    node.quantity = wanted;
    return add(c.plain, node);
}

/// "together Ann and Ben know ...".
constexpr NodeId pooled(Context& c, PartId id) {
    const Part& clause = c[id];
    const Part& subject = c[clause.left];
    const Group people = group(c, subject.left, subject);
    if (people.except != no_one || people.members.empty() || c.plain.is_crowd())
        c.plain.fail(clause.source,
                     "name those who pool their clues, as in 'together {agent} and {other} know'");
    if (!c[clause.right].is_of_knowing())
        c.plain.fail(clause.source,
                     "only knowledge can be pooled, as in 'together {agent} and {other} know'");
    if (!c.plain.ok()) return refused_node;
    const NodeId read = said_of(c, id, no_one, c.plain.store(people.members));
    if (!subject.quantity.all)
        c.plain.doubt(clause.source,
                      "{this} is read as {read}, with all their clues pooled; name those who pool "
                      "them, with 'and'",
                      read);
    return read;
}

/// "Ann and Ben have the same hat".
constexpr NodeId have_alike(Context& c, const Part& clause) {
    const Part& subject = c[clause.left];
    const Index noun = c[clause.right].name != absent ? c[clause.right].name
                                                      : only_noun(c.plain, c[clause.right].source);
    const Group people = owners_among(c, clause);
    if (exists(subject.right)) c.plain.fail(subject.source, "name those who are meant by {this}");
    NodeId owned = things(c.plain, noun, people.except, subject.source);
    if (!c.plain.is_crowd() && people.members.size() != owners_of(c.plain, noun).size()) {
        if (people.except != no_one)
            c.plain.fail(subject.source, "name those who are meant by {this}");
        List<NodeId> each;
        for (const Person who : people.members)
            each.push(thing(c.plain, who, noun, subject.source));
        owned = tuple(c.plain, each, subject.source);
    }
    return negated_if(c.plain, clause.verb.negated, said_of_all(c, clause, owned, subject.quantity),
                      clause.source);
}

/// "Can" is a mode in "can hold 3", but not in "can tell". With nobody to find it so, it is none,
/// and neither is the "might" of "who might know".
constexpr Mode mode_of_report(Context& c, const Part& clause) {
    const Mode mode = mode_of(clause.verb);
    const bool by_can = clause.verb.is(Helper::can);
    if (by_can && c[clause.right].is_of_knowing()) return Mode::plain;
    const bool may_go = by_can || (is_possible(mode) && c[clause.left].is(Who::relative));
    if (!may_go || (c.speaker_can_know() && !c.plain.is_crowd() && clause.is(Sort::claim)))
        return mode;
    if (is_possible(mode) && c[clause.left].quantity.most != 0)
        c.plain.doubt(clause.source,
                      "{this} is read as simply so, and not as possible; take out 'can' or 'might' "
                      "for that, or say who can't rule it out");
    return Mode::plain;
}

/// "Ben might have known" and "at first Ben might know" each have two times to choose between.
[[nodiscard]] constexpr NodeId doubt_time_of_mode(Context& c, const Part& clause, NodeId said,
                                                  NodeId read) {
    if (!clause.verb.is(Helper::might) || c.scope.past || !c.plain.ok()) return read;
    const Node inner = c[said];
    if (clause.has(with::perfect) && !inner.is(NodeKind::past))
        return c.plain.choose(
            clause.source, "{this} is read as about now, {read}; for the start, write {else}", read,
            speaker_finds(c, Mode::possible,
                          in_tense(c.plain, ClaimKind::at_first, said, clause.source),
                          clause.source));
    if (!clause.has(with::perfect) && inner.is(NodeKind::past))
        return c.plain.choose(
            clause.source, "{this} is read as {read}; for what seemed possible then, write {else}",
            read,
            in_tense(c.plain, inner.knowing,
                     speaker_finds(c, Mode::possible, inner.left, clause.source), clause.source));
    return read;
}

/// "Only Ann knows": she `does`, and nobody else. In "only Ann can hold 3", it is certain that they
/// don't.
constexpr NodeId only(Context& c, PartId id, Person who, NodeId does, Mode mode) {
    const Range source = c[id].source;
    const Index noun = c[c[id].right].is(Form::having) ? noun_had(c, c[c[id].right], who) : absent;
    NodeId nobody = about_each(c, id, {agents_with(c.plain, noun), who}, none_of_them, no_part);
    NodeId both = both_at_once(c.plain, does, nobody, source);
    if (const Shape each = shape_of(c.plain, nobody);
        c[each.core].is(ClaimKind::knows_that) && mentions(c.plain, each.core, each.subject) > 1 &&
        c.plain.forks(source, own_or_others, both)) {
        Node others = c[nobody];
        others.left = word_for_word(c, others.left, each, who);
        nobody = add_changed(c.plain, others);
        both = both_at_once(c.plain, does, nobody, source);
    }
    if (!is_possible(mode)) return speaker_finds(c, mode, both, source);
    const NodeId might = speaker_finds(c, Mode::possible, does, source);
    const NodeId alone = logic(c.plain, ExprKind::both, might,
                               speaker_finds(c, Mode::certain, nobody, source), source);
    if (c[id].verb.is(Helper::can)) return alone;
    const NodeId read = speaker_finds(c, mode, both, source);
    return c.plain.choose(source, could_also_mean, read, alone);
}

constexpr NodeId report(Context& c, PartId id) {
    const Part& clause = c[id];
    const Part& subject = c[clause.left];
    const Mode mode = mode_of_report(c, clause);
    if (c[clause.right].is(Form::alike)) {
        const NodeId read = speaker_finds(c, mode, have_alike(c, clause), clause.source);
        return c[read].plain ? at_time_of_clause(c, id, read) : read;
    }
    const bool is_counted = subject.is(Form::so_many);
    NodeId said = none;
    NodeId read = none;
    if (is_counted && !subject.has(with::together)) {
        said = about_each(c, id, owners_among(c, clause), subject.how_many(), subject.right);
        said = counted_as_written(c, id, said);
        read = with_mode(c, id, mode, said, clause.verb.is(Helper::might));
    } else {
        const Person who = is_counted ? no_one : person(c, clause.left);
        said = is_counted ? pooled(c, id) : about_one(c, id, who);
        read = clause.has(with::only) ? only(c, id, who, said, mode)
                                      : speaker_finds(c, mode, said, clause.source);
    }
    read = doubt_time_of_mode(c, clause, said, read);
    const Part& verb = c[clause.right];
    const bool offers_choice =
        is_counted ? c[subject.left].has(with::disjunction) && c[subject.left].is(Who::named)
                   : verb.is(Form::having) && c[verb.left].has(with::disjunction);
    if (offers_choice) read = doubt_free_choice(c, clause, said, read);
    return verb.is_of_knowing() || verb.is(Form::holding_possible) ? read
                                                                   : at_time_of_clause(c, id, read);
}

}  // namespace cheryl::detail::meaning
