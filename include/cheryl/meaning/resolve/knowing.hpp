// The object of a verb of knowing.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Resolves what is known, inside its verb.
constexpr NodeId object_of(Context& c, Verb verb, Person who, PartId object, bool whether) {
    const Scope outer = c.scope;
    c.scope.knower = who;
    c.scope.past = outer.past || verb.past;
    c.scope.in_object = true;
    c.scope.denied = c.scope.unasserted = false;
    c.scope.questioned = outer.questioned || verb.negated || whether;
    const NodeId found = resolve(c, object);
    c.scope = outer;
    return found;
}

constexpr NodeId value_in_choice(const Context& c, NodeId choice) {
    if (!c[choice].is(NodeKind::count) || c[choice].parts.empty()) return none;
    const Node& first = c[c.plain.parts[c[choice].parts.begin]];
    if (!first.is(ExprKind::equal) && !first.is(ExprKind::spells)) return none;
    return c[first.left].is(ExprKind::constant) ? first.right : first.left;
}

constexpr NodeId doubt_choice(Context& c, PartId asked, NodeId read, NodeId other) {
    const Part& part = c[asked];
    const bool is_clause = part.is(Form::fact) || part.is(Form::report);
    bool offers_choice = part.is_logic(ExprKind::either);
    if (is_clause) {
        const Part& said = c[c[part.right].is(Form::having) ? c[part.right].left : part.right];
        const Part& subject = c[part.left];
        offers_choice = said.has(with::disjunction) ||
                        (subject.is(Form::so_many) && c[subject.left].has(with::disjunction));
    }
    if (is_clause && c[part.left].has(with::each) && !c.line->is(LineKind::question))
        c.plain.doubt(part.source,
                      "{this} asks whether it holds of all, and not which it holds of; write 'all' "
                      "for that, or ask of each by name");
    if (!offers_choice) return read;
    const bool are_claims = exists(other) && c[other].is(Type::truth);
    return c.plain.choose(part.source,
                          are_claims
                              ? "{this} asks whether at least one of them holds, and not which; "
                                "write {read} for that, or {else}"
                              : "{this} asks whether at least one of them holds, and not which; "
                                "put it in brackets for that, or name the value, or ask of each",
                          read, other);
}

/// English often ends a "that" sooner than the format does.
[[nodiscard]] constexpr NodeId doubt_reach(Context& c, const Part& verb, const Node& known,
                                           NodeId read) {
    const Part& written = c[verb.left];
    const Node object = c[known.left];
    const bool has_two = written.is(Form::logic) && exists(written.right) &&
                         !written.is(ExprKind::implies) && !verb.has(with::denial) &&
                         exists(object.right);
    const bool ends_in_knowledge = has_two && !c[object.right].plain;
    const bool is_equivalence = written.is(ExprKind::equal) || written.is(ExprKind::unequal);
    if (ends_in_knowledge && is_equivalence && !c[shape_of(c.plain, object.right).core].plain)
        c.plain.fail(written.source,
                     "it is unclear whether {} is part of what is known; put brackets around one "
                     "claim or around both",
                     quoted(c.plain.recipe.words(c[written.right].source)));
    if ((has_two && c.scope.in_condition) ||
        (ends_in_knowledge &&
         (is_equivalence || !verb.has(with::that | with::whether) || c[object.left].plain))) {
        const NodeId shorter = with_object(c.plain, read, known.knowing, object.left);
        return c.plain.choose(
            c[written.right].source,
            "{this} is read as part of what is known, {read}; for two claims, write {else}", read,
            logic(c.plain, written.op, shorter, object.right, written.source));
    }
    if (!known.is(ClaimKind::knows_whether)) return read;
    const NodeId value = value_in_choice(c, known.left);
    return doubt_choice(
        c, verb.left, read,
        exists(value) ? with_object(c.plain, read, ClaimKind::knows_value, value) : none);
}

/// The plain fact of "I know that Ben has a red hat", or else the claim as it is.
constexpr NodeId fact_inside(const Context& c, NodeId claim) {
    NodeId id = claim;
    while (c[id].is(NodeKind::past) || c[id].is(ExprKind::negation)) id = c[id].left;
    const bool has_one =
        c[id].is(ClaimKind::knows_that) && c[c[id].left].plain && (id == claim || !c[id].modal);
    return has_one ? c[id].left : claim;
}

/// The fact just before here, which "knows it" could be about; or none.
constexpr NodeId last_fact(const Context& c, PartId id, Person who) {
    NodeId last = c.so_far.clauses.empty() ? none : fact_inside(c, c.so_far.clauses.back());
    if (exists(c.scope.filter)) last = c.scope.filter;
    if (!exists(last) && c.before.heard != absent) {
        NodeId above = c.plain.statements[c.before.heard].node;
        if (!c.before.question_is_fresh) above = fact_inside(c, above);
        if (!c[above].open) last = above;
    }
    if (!exists(last) || c[last].plain) return last;
    // "Ben doesn't know, and I know it" names nothing else for "it" to be. "But I know it" does.
    if (c.so_far.clauses.empty() || c.so_far.after_stop || adverbs_of(c, id) != 0) return none;
    const Shape shape = shape_of(c.plain, last);
    const bool is_of_another =
        c[shape.core].is(ClaimKind::knows) && c.named(shape.subject) != c.named(who);
    return is_of_another ? last : none;
}

/// What a verb says of the claim that is its object.
constexpr ClaimKind attitude_of(const Part& clause, const Part& verb) {
    if (verb.has(with::belief)) return ClaimKind::believes;
    if (clause.verb.is(Helper::would)) return ClaimKind::would_say;
    if (verb.has(with::licence)) return ClaimKind::could_say;
    return verb.has(with::whether) ? ClaimKind::knows_whether : ClaimKind::knows_that;
}

/// "Can say" is "can tell", and so is "could say" in a file with no rule about lying.
[[nodiscard]] constexpr NodeId doubt_saying(Context& c, const Part& clause, NodeId core,
                                            NodeId read) {
    const bool has_liars = c.plain.glossary.has_liars;
    if (!c[clause.right].has(with::speech) || c[core].is_attitude() || !c.plain.ok() ||
        (!has_liars && !clause.verb.past))
        return read;
    const NodeId speech = with_object(
        c.plain, core, has_liars ? ClaimKind::could_say : ClaimKind::would_say, c[core].left);
    return c.plain.choose(
        clause.source,
        "{this} is read as {read}; for a speech that could be made now, write {else}", read,
        negated_if(c.plain, clause.verb.negated, speech, clause.source));
}

/// Fills in what is known, and how.
constexpr void know_object(Context& c, const Part& clause, Node& node) {
    const Part& verb = c[clause.right];
    const NodeId object = object_of(c, clause.verb, node.who, verb.left, verb.has(with::whether));
    if (c[verb.left].has(with::past) && c[object].is(NodeKind::past) && c[object].plain) {
        // In "I know what x was at first", the time is that of "was".
        const unsigned time = adverbs_at(c, clause.after, clause.after);
        take_adverbs(c, clause.after, clause.after, past_times, verb.left);
        if ((time & adverb::just_before) != 0) c.plain.fail(clause.source, only_from_the_start);
    }
    if (c[object].is(Type::truth)) {
        node.knowing = attitude_of(clause, verb);
        if (node.is_attitude()) need_listed_worlds(c.plain, clause.source);
        if (node.is_attitude() && !node.group.empty())
            c.plain.fail(clause.source,
                         "only knowledge can be pooled, as in 'together {agent} and {other} know'");
        node.modal = node.in_full = verb.has(with::denial);  // "rule out"
        node.left = negated_if(c.plain, node.modal, object, clause.source);
        return;
    }
    need_value(c.plain, object, true);
    node.in_full = c[object].in_full;
    const Part& written = c[verb.left];
    const bool is_one = c[object].is(NodeKind::tuple) && c[object].parts.size() == 1;
    if (written.is(Form::so_many) && !written.quantity.all &&
        !(is_one && written.quantity.is_some()))
        node.quantity = written.quantity;
    if (written.is(Form::list) && written.has(with::disjunction)) node.quantity = at_least_one;
    if (!node.knows_all()) need_members(c.plain, object);
    if (c[object].whole && node.knows_all()) return;
    node.knowing = ClaimKind::knows_value;
    node.left = object;
}

/// To know "any of" a list whose members have no names is to know, of one, that it is there.
constexpr NodeId knowing_a_member(Context& c, Node node) {
    if (!node.quantity.is_some())
        c.plain.fail(node.source,
                     "members with no names cannot be counted as in {this}; write 'any of', or ask "
                     "of each number whether the list contains it");
    const NodeId list = node.left;
    const Span span = open_span(c, members_of(c.plain, list));
    node.knowing = ClaimKind::knows_that;
    node.quantity = {};
    node.left = membership(c, span.variable, list, node.source);
    return close_span(c, span, at_least_one, add(c.plain, node), node.source);
}

/// "I don't know that either".
constexpr NodeId that_either(Context& c, PartId id, Person who) {
    const Part& clause = c[id];
    const NodeId topic = c.before.speech_topic;
    const bool is_own = exists(topic) && c[c[topic].left].has_me;
    if (who != the_speaker || !clause.verb.negated || (adverbs_of(c, id) & adverb::either) == 0 ||
        !exists(topic) || (is_own && c[topic].is(ClaimKind::knows_value)))
        c.plain.fail(c[c[clause.right].left].source,
                     "'that' alone is unclear in the present; go on with {claim}");
    const NodeId read = echo_of_own(c, who, true, {}, clause.source);
    if (is_own && c.plain.forks(clause.source, own_or_others, read))
        return word_for_word(c, read, shape_of(c.plain, c.before.own_claim), last_speaker(c.plain));
    return read;
}

/// Whether a clause's object is an "it" that points back, and is not that of a "such that".
constexpr bool knows_it(const Context& c, const Part& clause) {
    const PartId object = c[clause.right].left;
    return exists(object) && c[object].is(Form::it) && c[object].is(Sort::value) &&
           !exists(c.scope.item);
}

/// "I already knew" and "I knew it" can be of the line above. "Ben doesn't definitely know" can be
/// a guess.
[[nodiscard]] constexpr NodeId doubt_adverbs(Context& c, PartId id, Person who, NodeId read) {
    const Part& clause = c[id];
    const Verb& verb = clause.verb;
    const bool opens_reply =
        c.so_far.clauses.empty() && !c.scope.in_object && c.before.heard != absent;
    if (verb.past && !verb.negated && opens_reply &&
        (knows_it(c, clause) ||
         (!exists(c[clause.right].left) && (adverbs_of(c, id) & adverb::already) != 0)) &&
        c.plain.forks(clause.source,
                      "{this} is read as {read}; for what the line above said, write 'knew that'",
                      read))
        return with_object(c.plain, read, ClaimKind::knows_that, quotation(c, clause.source));
    if (verb.negated && who != the_speaker &&
        (adverbs_at(c, verb.after_helper, verb.after_helper) & adverb::certainly) != 0 &&
        c.plain.forks(
            clause.source,
            "{this} is read as {read}; if that is only possible, write \"might not know\"", read))
        return speaker_finds(c, Mode::possible, read, clause.source);
    return read;
}

constexpr NodeId knowing(Context& c, PartId id, Person who, Range pool) {
    const Part& clause = c[id];
    const Part& verb = c[clause.right];
    const bool negated = clause.verb.negated;
    const bool has_object = exists(verb.left);
    if (has_object && c[verb.left].is(Form::that) && !clause.verb.past)
        return that_either(c, id, who);

    Node node{.kind = NodeKind::knowledge,
              .source = clause.source,
              .who = who,
              .knowing = ClaimKind::knows,
              .group = pool};
    const NodeId fact_before = knows_it(c, clause) ? last_fact(c, id, who) : none;
    if (exists(fact_before)) c.so_far.subject = c.before.last_subject = none;
    if (has_object) know_object(c, clause, node);
    const bool of_members = node.is(ClaimKind::knows_value) && !node.knows_all() &&
                            !c[node.left].is(Type::list) && has_holders(c.plain, node.left);
    NodeId core = of_members ? knowing_a_member(c, node) : add(c.plain, node);
    if (!has_object)
        core = verb.is(Form::elided) ? elided(c, id, who, core) : bare_know(c, id, who, core);
    if (!verb.is(Form::elided)) c.so_far.spelled = core;
    c.so_far.has_known = true;
    if (c[core].is(NodeKind::knowledge) && !c[core].is_of_a_claim() && !verb.has(with::that)) {
        c.before.last_known = core;
        if (!c[core].is(ClaimKind::knows_whether)) c.so_far.subject = none;
    }

    NodeId read = negated_if(c.plain, negated, core, clause.source);
    if (!verb.is(Form::elided) || !c[core].is(ClaimKind::could_say) || !clause.verb.is(Helper::can))
        read = at_time_of_verb(c, id, read);  // but "Yes, I could" is not in the past
    if (exists(node.left) && c[node.left].is(Type::truth) && c.plain.ok())
        read = doubt_reach(c, verb, node, read);
    if (exists(fact_before) && c.plain.ok())
        read = c.plain.choose(clause.source,
                              "{this} is read as {read}; for the fact before it, write {else}",
                              read, with_object(c.plain, read, ClaimKind::knows_that, fact_before));
    return doubt_adverbs(c, id, who, doubt_saying(c, clause, core, read));
}

constexpr NodeId common_knowledge(Context& c, PartId id) {
    const Part& clause = c[id];
    Group people{c.plain.agents};
    if (exists(clause.left)) people = group(c, clause.left, clause);
    if (people.except != no_one) c.plain.fail(clause.source, "name those who have this in common");
    if (c.plain.agents.empty() || people.members.empty())
        c.plain.fail(clause.source, "there are no agents to have common knowledge");
    Node node{.kind = NodeKind::knowledge,
              .source = clause.source,
              .knowing = ClaimKind::common_knowledge};
    Verb present = clause.verb;  // the verbs inside keep their own tense, in spite of a "was"
    present.past = false;
    node.left = object_of(c, present, no_one, clause.right, false);
    need(c.plain, node.left, Type::truth);
    node.group = c.plain.store(people.members);
    const NodeId read = at_time_of_verb(
        c, id, negated_if(c.plain, clause.verb.negated, add(c.plain, node), clause.source));
    if (exists(clause.left) && c[clause.left].has(with::disjunction))
        c.plain.doubt(c[clause.left].source,
                      "{this} is read as all of them, in {read}; write 'and' for that", read);
    return read;
}

}  // namespace cheryl::detail::meaning
