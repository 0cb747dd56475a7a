// What leaves its verb or its object unsaid: "Yes", "now I do", "I know".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId reply(Context& c, PartId id) {
    const Part& part = c[id];
    const Part& word = c[part.left];
    if (c.before.question == none || !c.voice.speaks) {
        if (part.right == no_part)
            c.plain.fail(word.source,
                         "{this} says nothing alone; go on with {claim}, or put a line such as "
                         "'Question: do you know {your value}?' above");
        if (word.has(with::denial) && word.has(with::no_pause)) c.plain.doubt(word.source, bare_no);
        return claim(c, part.right == no_part ? id : part.right);
    }
    const NodeId answer =
        negated_if(c.plain, word.has(with::denial), c.before.question, word.source);
    c.so_far.replies = c.so_far.clauses.push(answer) + 1;
    c.so_far.said_yes_or_no = true;
    c.so_far.subject = c.before.question_subject;
    if (part.right == no_part) return answer;
    const NodeId rest = claim(c, part.right);
    List<NodeId> claims;
    conjuncts(c.plain, rest, claims);
    const bool says_it_again =
        !c[answer].plain && alike(c.plain, answer, no_one, claims[0], no_one);  // "No, I don't"
    return says_it_again ? rest : logic(c.plain, ExprKind::both, answer, rest, part.source);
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

/// Keeps "the whole answer", and notes that an earlier topic may have been meant.
constexpr NodeId doubt_topic(Context& c, const Part& clause, Person who, NodeId whole,
                             NodeId topic) {
    const Node earlier = c[topic];
    if (who == no_one || is_bound(who)) {
        c.plain.doubt(clause.source,
                      "{this} is about the whole answer; write 'the whole answer' for that, or say "
                      "what is known");
        return whole;
    }
    const bool has_variable = earlier.left != none && c[earlier.left].open &&
                              !c[earlier.left].has_me && !c[earlier.left].has_you &&
                              !is_bound(earlier.who);
    const bool can_restate = earlier.is(NodeKind::knowledge) && !has_variable &&
                             (!earlier.has_you || c.voice.you != no_one) && earlier.who != no_one;
    c.plain.doubt(
        clause.source,
        can_restate ? "{this} is about the whole answer, as {read} is; for what was named before, "
                      "write {else}"
                    : "{this} is about the whole answer, as {read} is; for what was named before, "
                      "say it in full",
        as_clause(c, clause, whole),
        can_restate ? as_clause(c, clause, recast(c.plain, topic, earlier.who, who)) : none);
    return whole;
}

/// "Does Ben know x?" "No, but I do."
constexpr NodeId elided_from_question(Context& c, const Part& clause, Person who, NodeId whole) {
    const Shape asked = shape_of(c.plain, c.before.question);
    const bool is_first = who == the_speaker && !c.so_far.has_known;
    c.so_far.replies = c.so_far.clauses.size() + 1;
    const bool can_know = who != no_one && (who != the_speaker || c.voice.is_agent);
    if (asked.has_verb && can_know && !could_keep_its_subject(c, asked, who)) {
        const NodeId core = said_instead_of(c, asked, who, clause.source);
        if (!c.before.question_is_fresh && !c.so_far.said_yes_or_no &&
            c.before.heard_topic != none &&
            !alike(c.plain, c.before.heard_topic, c[c.before.heard_topic].who, asked.core,
                   asked.subject))
            c.plain.doubt(clause.source,
                          "{this} is read as an answer to the question, {read}, and not to the "
                          "line above; say what is known",
                          as_clause(c, clause, core));
        return core;
    }
    const NodeId read = is_first ? c.before.question : whole;
    if (!is_first || !c[read].has_me || asked.has_verb)
        c.plain.doubt(
            clause.source,
            "{this} is read as {read}, which may not be what the question meant; say it in full",
            as_clause(c, clause, read));
    return read;
}

constexpr NodeId elided(Context& c, PartId id, Person who, NodeId whole) {
    const Part& clause = c[id];
    const char* const unclear =
        "{this} could mean what was just named, or the whole answer; say what is known, as in "
        "'know {value}' or 'know the whole answer'";
    const bool is_now =
        (adverbs_of(c, id) & adverb::now) != 0;  // which is when people come to know
    if (const Shape last = topic_in_line(c, !is_now); last.core != none) {
        if (!is_narrow(c.plain, last.core) && c[last.core].left == none) return whole;
        // "I know that Ben has a red hat, and Cid doesn't" has two verbs to choose from.
        const bool has_inner_verb =
            c[last.core].is(ClaimKind::knows_that) && shape_of(c.plain, c[last.core].left).has_verb;
        const bool same_subject = c.named(last.subject) == c.named(who) || has_inner_verb;
        if (who != no_one && !could_keep_its_subject(c, last, who) &&
            !(same_subject && last.core == c.so_far.spelled))
            return said_instead_of(c, last, who, clause.source);
        if (last.core == c.so_far.spelled) c.plain.fail(clause.source, unclear);
        return doubt_topic(c, clause, who, whole, last.core);
    }
    const bool answers = c.so_far.replies > 0 || c.before.question_is_fresh;
    if (c.before.question != none && c.voice.speaks && c.so_far.spelled == none &&
        (who == the_speaker || (answers && !c.scope.in_object)))
        return elided_from_question(c, clause, who, whole);

    const bool is_first = !c.so_far.has_known;
    if (c.before.speech_topic != none && is_first) {
        if (!clause.verb.is(Helper::plain)) c.plain.fail(clause.source, unclear);
        return is_narrow(c.plain, c.before.speech_topic)
                   ? doubt_topic(c, clause, who, whole, c.before.speech_topic)
                   : whole;
    }
    if (c.before.heard != absent && is_first) {
        const NodeId above = shape_of(c.plain, c.plain.statements[c.before.heard].node).core;
        if (c[above].having && !is_now) return doubt_topic(c, clause, who, whole, above);
    }
    if (is_first && !c.scope.in_object && is_narrow(c.plain, c.before.heard_topic))
        return doubt_topic(c, clause, who, whole, c.before.heard_topic);
    return bare_know(c, id, who, whole);
}

/// What someone was last said to know or not, or none.
constexpr NodeId latest_topic_of(const Context& c, Person who) {
    const bool is_one_of_several = c.named(who) == the_speaker && !c.voice.speakers.empty();
    const Person name = is_one_of_several ? c.plain.groups[c.voice.speakers.begin] : c.named(who);
    const Index agent = name >= 0 ? c.plain.entry(name).agent : absent;
    return agent < c.before.agent_topics.size() ? c.before.agent_topics[agent] : none;
}

constexpr NodeId bare_know(Context& c, PartId id, Person who, NodeId whole) {
    const Part& clause = c[id];
    if (c.before.question != none && c.voice.speaks) {
        const Shape asked = shape_of(c.plain, c.before.question);
        const bool asks_knowledge = asked.has_verb && !c[asked.core].having;
        // "Yes, I know" only says its "Yes" again.
        if (asks_knowledge && c.so_far.said_yes_or_no && c.so_far.clauses.size() == 1 &&
            c.named(asked.subject) == c.named(who) &&
            shape_of(c.plain, c.so_far.clauses[0]).negated == clause.verb.negated) {
            c.so_far.replies = 2;
            return said_instead_of(c, asked, who, clause.source);
        }
        const bool is_of_another = who == the_speaker && asked.group == none &&
                                   c.named(asked.subject) != c.named(who) &&
                                   !c.so_far.said_yes_or_no;
        if (asks_knowledge && !is_of_another && is_narrow(c.plain, asked.core))
            return doubt_topic(c, clause, who, whole, asked.core);
        if (!asks_knowledge || is_of_another) {
            Node whether = c[whole];
            whether.knowing = ClaimKind::knows_whether;
            whether.left = c.before.question;
            c.plain.doubt(clause.source,
                          "{this} is about the whole answer, as {read} is; as a reply to the "
                          "question, write {else}",
                          as_clause(c, clause, whole),
                          as_clause(c, clause, add_changed(c.plain, whether)));
        }
    }

    const Shape last = topic_in_line(c, false);
    if (last.negated && !clause.verb.negated && is_narrow(c.plain, last.core))
        return doubt_topic(c, clause, who, whole, last.core);  // "I didn't know x, but now I know"
    const unsigned adverbs = adverbs_of(c, id);
    NodeId topic = none;
    if ((adverbs & (adverb::still | adverb::too | adverb::either)) != 0)
        topic = last.core != none ? last.core : c.before.heard_topic;
    if (is_narrow(c.plain, topic) && c[topic].is(ClaimKind::knows_that) &&
        (adverbs & adverb::too) == 0)
        topic = none;
    if (!is_narrow(c.plain, topic) && (adverbs & (adverb::still | adverb::now)) != 0 &&
        last.core == none)
        topic = latest_topic_of(c, who);
    return is_narrow(c.plain, topic) ? doubt_topic(c, clause, who, whole, topic) : whole;
}

}  // namespace cheryl::detail::meaning
