// What leaves its verb or its object unsaid: "Yes", "now I do", "I know".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Whether a reply to a question about several people could be of its speaker alone.
constexpr bool could_be_of_self(const Context& c, const Part& reply) {
    const bool denies = c[reply.left].has(with::denial);
    if (!c.voice.is_agent || (exists(reply.right) && !denies)) return false;  // "Yes, I do"
    if (c.before.question_is_to_all || (c.before.question_is_to_some && denies)) return true;
    const NodeId asked = shape_of(c.plain, c.before.question).group;
    return c.voice.speakers.size() > 1 && exists(asked) && c[asked].quantity.all &&
           c[asked].noun == absent;
}

/// "No" to "do you not know?" can agree or disagree, and to "does anyone know?" it can be "I
/// don't".
[[nodiscard]] constexpr NodeId doubt_answer(Context& c, const Part& reply, NodeId answer) {
    const Range word = c[reply.left].source;
    if (c.before.question_is_negative &&
        c.plain.forks(word,
                      "{this} is read as {read}, as the question has a 'not' or the like in it; "
                      "ask without that, or answer in full",
                      answer))
        return c[reply.left].has(with::denial) ? c.before.question
                                               : negation_of(c.plain, answer, word);
    if (!could_be_of_self(c, reply) ||
        !c.plain.forks(word,
                       "{this} is read as {read}; say that in full or, if each answers only for "
                       "themselves, ask with a plain 'you'",
                       answer))
        return answer;
    const Shape asked = shape_of(c.plain, c.before.question);
    if (!asked.has_verb) c.plain.fail(word, "it is unclear what {this} would say of the speaker");
    const NodeId own = said_instead_of(c, asked, the_speaker, word);
    const bool negated = asked.negated != c[reply.left].has(with::denial);
    return in_tense(c.plain, asked.tense, negated_if(c.plain, negated, own, word), word);
}

/// "No, I don't" says its "No" again, even to "do you not know?"
constexpr bool says_it_again(const Context& c, const Part& word, NodeId answer, NodeId rest) {
    List<NodeId> claims;
    conjuncts(c.plain, rest, claims);
    if (c[c.before.question].is(ExprKind::negation) && word.has(with::denial))
        return alike(c.plain, c.before.question, no_one, claims[0], no_one);
    return !c[answer].plain && alike(c.plain, answer, no_one, claims[0], no_one);
}

constexpr NodeId reply(Context& c, PartId id) {
    const Part& part = c[id];
    const Part& word = c[part.left];
    if (!exists(c.before.question)) {
        if (!exists(part.right)) {
            c.plain.fail(word.source,
                         "{this} says nothing alone; go on with {claim}, or put a line such as "
                         "'Question: do you know {your value}?' above");
            return refused_node;
        }
        if (word.has(with::denial) && word.has(with::no_pause))
            c.plain.doubt(word.source, no_is_an_interjection);
        return claim(c, part.right);
    }
    const NodeId answer =
        negated_if(c.plain, word.has(with::denial), c.before.question, word.source);
    c.so_far.replies = c.so_far.clauses.push(answer) + 1;
    c.so_far.said_yes_or_no = true;
    c.so_far.subject = c.before.question_subject;
    const NodeId rest = exists(part.right) ? claim(c, part.right) : none;
    if (exists(rest) && says_it_again(c, word, answer, rest)) return rest;
    const NodeId meant = doubt_answer(c, part, answer);
    return exists(rest) ? logic(c.plain, ExprKind::both, meant, rest, part.source) : meant;
}

/// The last clause of the line that "do" or a bare "know" could go back to. It may have no core.
constexpr Shape topic_in_line(const Context& c, bool or_having) {
    for (Index i = c.so_far.clauses.size(); i-- > c.so_far.replies;) {
        const Shape shape = shape_of(c.plain, c.so_far.clauses[i]);
        if (is_topic(c.plain, shape) || (or_having && c[shape.core].having)) return shape;
    }
    return {};
}

/// The clause that a core would make, for a doubt to show.
constexpr NodeId as_clause(Context& c, const Part& clause, NodeId core) {
    return in_tense(c.plain, clause.verb.past ? ClaimKind::at_first : ClaimKind::fact,
                    negated_if(c.plain, clause.verb.negated, core, clause.source), clause.source);
}

/// The warning of `doubt_topic`, by whether it can show the first reading and build the second.
constexpr const char* about_the_whole_answer(bool can_show, bool can_recast) {
    if (!can_show)
        return "{this} is about the whole answer; write 'the whole answer' for that, or say "
               "what is known";
    if (can_recast)
        return "{this} is about the whole answer, as {read} is; for what was named before, "
               "write {else}";
    return "{this} is about the whole answer, as {read} is; for what was named before, "
           "say it in full";
}

/// Keeps "the whole answer", and notes that an earlier topic may have been meant.
constexpr NodeId doubt_topic(Context& c, const Part& clause, Person who, NodeId whole,
                             NodeId topic) {
    const Node earlier = c[topic];
    const bool has_variable = exists(earlier.left) && c[earlier.left].open &&
                              !c[earlier.left].has_me && !c[earlier.left].has_you &&
                              !is_bound(earlier.who);
    // After "I don't know whether you know", "I do" may be of the inner verb.
    const bool keeps_you = !earlier.has_you || (c.voice.you != no_one &&
                                                (!exists(earlier.left) || c[earlier.left].plain));
    const bool can_recast = earlier.is(NodeKind::knowledge) && !has_variable && keeps_you &&
                            earlier.who != no_one && who != no_one;
    const bool can_show = who != no_one && !is_bound(who);
    const char* const why = about_the_whole_answer(can_show, can_recast);
    const NodeId read = can_show ? as_clause(c, clause, whole) : none;
    if (!can_recast) {
        c.plain.doubt(clause.source, why, read);
        return whole;
    }
    const NodeId narrower = recast(c.plain, topic, earlier.who, who);
    const NodeId other = can_show ? as_clause(c, clause, narrower) : none;
    return c.plain.forks(clause.source, why, read, other) ? narrower : whole;
}

/// The "Ben knows" of "I know whether Ben knows". It may have no core.
constexpr Shape inner_clause(const Context& c, const Shape& outer) {
    const Node& core = c[outer.core];
    const bool has_one = core.is(ClaimKind::knows_whether) || core.is(ClaimKind::knows_that);
    return has_one ? shape_of(c.plain, core.left) : Shape{};
}

/// A `read` answer to the question may go back to a nearer verb: one inside it, or one since.
[[nodiscard]] constexpr NodeId doubt_nearer_verb(Context& c, const Part& clause, Person who,
                                                 const Shape& asked, NodeId read) {
    const Conversation& before = c.before;
    const Shape inner = inner_clause(c, asked);
    if (inner.has_verb && who != the_speaker && inner.subject == who && asked.subject != who &&
        c.plain.forks(clause.source, could_also_mean, as_clause(c, clause, read),
                      as_clause(c, clause, inner.core)))
        return inner.core;
    if (before.question_is_fresh || c.so_far.said_yes_or_no) return read;
    const NodeId since =
        exists(before.own_claim) ? shape_of(c.plain, before.own_claim).core : before.heard_topic;
    if (exists(since) && !alike(c.plain, since, c[since].who, asked.core, asked.subject) &&
        c.plain.forks(clause.source,
                      "{this} is read as an answer to the question, {read}, and not to the line "
                      "above; say what is known",
                      as_clause(c, clause, read)))
        return recast(c.plain, since, c[since].who, who);
    return read;
}

/// "Does Ben know x?" "No, but I do."
constexpr NodeId elided_from_question(Context& c, const Part& clause, Person who, NodeId whole) {
    const Shape asked = shape_of(c.plain, c.before.question);
    const bool is_first = who == the_speaker && !c.so_far.has_known;
    c.so_far.replies = c.so_far.clauses.size() + 1;
    const bool can_know = who != no_one && (who != the_speaker || c.voice.is_agent);
    if (asked.has_verb && can_know && !could_keep_its_subject(c, asked, who)) {
        const NodeId core = said_instead_of(c, asked, who, clause.source);
        return doubt_nearer_verb(c, clause, who, asked, core);
    }
    if (!is_first) return doubt_topic(c, clause, who, whole, asked.core);
    const NodeId read = c.before.question;
    const bool has_parts = c[read].is(ExprKind::both) || c[read].is(ExprKind::either);
    if (!c[read].has_me || asked.has_verb || has_parts)
        c.plain.doubt(
            clause.source,
            "{this} is read as {read}, which may not be what the question meant; say it in full",
            as_clause(c, clause, read));
    return read;
}

inline constexpr const char* unclear_verb =
    "{this} could mean what was just named, or the whole answer; say what is known, as in 'know "
    "{value}' or 'know the whole answer'";

/// "Ben knows x, but I don't." `last` is the clause before it.
constexpr NodeId elided_from_line(Context& c, const Part& clause, Person who, NodeId whole,
                                  const Shape& last) {
    const Node outer = c[last.core];
    if (!is_narrow(c.plain, last.core) && !exists(outer.left)) return whole;
    // "I know that Ben has a red hat, and Cid doesn't" has two verbs to choose from.
    const bool asks = outer.is(ClaimKind::knows_whether);
    const Shape inner = inner_clause(c, last);
    const bool is_asked_of = asks && inner.has_verb && c.named(inner.subject) == c.named(who);
    if (is_asked_of && c.scope.unasserted && c.scope.questioned)
        return inner.core;  // "I don't know whether Ben knows. If Ben does, ..."
    const bool is_spelled = last.core == c.so_far.spelled;
    const bool is_unclear = c.named(last.subject) == c.named(who) || (inner.has_verb && !asks);
    // In "Ben knows his hat, and nobody else does", it is each their own.
    const bool of_the_rest =
        c[clause.left].is(Form::so_many) && c[c[clause.left].left].has(with::otherwise);
    const bool could_keep = could_keep_its_subject(c, last, who) && !(of_the_rest && is_spelled);
    if (who != no_one && !could_keep && !(is_unclear && is_spelled)) {
        const NodeId core = said_instead_of(c, last, who, clause.source);
        if (is_asked_of && !last.negated && !c[inner.core].having &&
            c.plain.forks(clause.source, could_also_mean, as_clause(c, clause, core),
                          as_clause(c, clause, inner.core)))
            return inner.core;
        return core;
    }
    if (is_spelled && !is_narrow(c.plain, last.core)) return whole;
    if (is_spelled) c.plain.fail(clause.source, unclear_verb);
    return doubt_topic(c, clause, who, whole, last.core);
}

/// "If I told you x, you couldn't tell z. If I told you y, you could."
constexpr NodeId elided_in_supposing(Context& c, const Part& clause, NodeId whole) {
    const Node last = c[c.before.last_known];
    if (!exists(last.left)) return whole;
    if (c[last.left].open || !last.knows_all()) c.plain.fail(clause.source, unclear_verb);
    return with_object(c.plain, whole, last.knowing, last.left);
}

constexpr NodeId elided(Context& c, PartId id, Person who, NodeId whole) {
    const Part& clause = c[id];
    if (c.scope.supposing && !c.scope.in_object && exists(c.before.last_known))
        return elided_in_supposing(c, clause, whole);
    const Conversation& before = c.before;
    // What people come to do "now" is to know, and not to have.
    const bool is_now = (adverbs_of(c, id) & adverb::now) != 0;
    if (const Shape last = topic_in_line(c, !is_now); exists(last.core))
        return elided_from_line(c, clause, who, whole, last);
    const bool answers = c.so_far.replies > 0 || before.question_is_fresh;
    if (exists(before.question) && c.voice.speaks && !exists(c.so_far.spelled) &&
        (who == the_speaker || (answers && !c.scope.in_object)))
        return elided_from_question(c, clause, who, whole);
    if (c.so_far.has_known) return bare_know(c, id, who, whole);
    if (c.plain.glossary.has_liars && clause.verb.is(Helper::be))  // "No, I am not"
        c.plain.fail(clause.source, "{this} does not say what; write it in full, as in '{fact}'");
    // "does Ben or x = 1?", unlike a "does Ben?" that is the whole question
    if (c.line->is(LineKind::question) && c.line->body != id)
        c.plain.doubt(clause.source,
                      "{this} has no verb of its own, and is read as knowing the whole answer; say "
                      "what is known");

    if (exists(before.speech_topic)) {
        if (!clause.verb.is(Helper::plain)) c.plain.fail(clause.source, unclear_verb);
        if (!is_narrow(c.plain, before.speech_topic)) return whole;
        return doubt_topic(c, clause, who, whole, before.speech_topic);
    }
    if (before.heard != absent) {
        const NodeId above = shape_of(c.plain, c.plain.statements[before.heard].node).core;
        if (c[above].having && !is_now) return doubt_topic(c, clause, who, whole, above);
    }
    if (!c.scope.in_object && is_narrow(c.plain, before.heard_topic))
        return doubt_topic(c, clause, who, whole, before.heard_topic);
    return bare_know(c, id, who, whole);
}

/// A bare "know" after a question, or none if the question has no bearing on it.
constexpr NodeId bare_know_in_reply(Context& c, const Part& clause, Person who, NodeId whole) {
    const Shape asked = shape_of(c.plain, c.before.question);
    const bool asks_knowledge = asked.has_verb && !c[asked.core].having;
    const bool same_subject = c.named(asked.subject) == c.named(who);
    // "Yes, I know" only says its "Yes" again.
    if (asks_knowledge && same_subject && c.so_far.said_yes_or_no && c.so_far.clauses.size() == 1 &&
        (shape_of(c.plain, c.so_far.clauses[0]).negated == clause.verb.negated || asked.negated)) {
        c.so_far.replies = 2;
        return said_instead_of(c, asked, who, clause.source);
    }
    const bool is_of_another =
        who == the_speaker && !exists(asked.group) && !same_subject && !c.so_far.said_yes_or_no;
    if (asks_knowledge && !is_of_another)
        return is_narrow(c.plain, asked.core) ? doubt_topic(c, clause, who, whole, asked.core)
                                              : none;
    const NodeId whether = with_object(c.plain, whole, ClaimKind::knows_whether, c.before.question);
    const bool is_reply = c.plain.forks(
        clause.source,
        "{this} is about the whole answer, as {read} is; as a reply to the question, write {else}",
        as_clause(c, clause, whole), as_clause(c, clause, whether));
    return is_reply ? whether : none;
}

/// The topic that "but", "still", "too", "either" or "now" points back to, or none.
constexpr NodeId topic_pointed_to(const Context& c, PartId id, Person who) {
    const Shape last = topic_in_line(c, false);
    if (exists(last.core) && last.negated != c[id].verb.negated && is_narrow(c.plain, last.core)) {
        if (last.negated) return last.core;  // "I didn't know x, but now I know"
        if (c.named(last.subject) != c.named(who) && !c[last.core].is(ClaimKind::knows_that))
            return last.core;  // "I know x, but Ben doesn't know"
    }
    const unsigned adverbs = adverbs_of(c, id);
    if ((adverbs & (adverb::still | adverb::too | adverb::either)) != 0) {
        const NodeId topic = exists(last.core) ? last.core : c.before.heard_topic;
        if (is_narrow(c.plain, topic) &&
            (!c[topic].is(ClaimKind::knows_that) || (adverbs & adverb::too) != 0))
            return topic;
    }
    const bool of_own_past = (adverbs & (adverb::still | adverb::now)) != 0 && !exists(last.core);
    return of_own_past ? latest_topic_of(c, who) : none;
}

constexpr NodeId bare_know(Context& c, PartId id, Person who, NodeId whole) {
    if (exists(c.before.question) && c.voice.speaks)
        if (const NodeId read = bare_know_in_reply(c, c[id], who, whole); exists(read)) return read;
    const NodeId topic = topic_pointed_to(c, id, who);
    return is_narrow(c.plain, topic) ? doubt_topic(c, c[id], who, whole, topic) : whole;
}

}  // namespace cheryl::detail::meaning
