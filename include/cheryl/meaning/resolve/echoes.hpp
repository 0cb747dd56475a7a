// Words that stand for earlier ones: "So do I", "Yes", "now I do", "I knew that", "it".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// What a clause says of its subject, said of someone else.
constexpr NodeId said_instead_of(Context& c, const Shape& shape, Person who, Range source) {
    Node copy = c[recast(c.plain, shape.core, shape.subject, who)];
    if (!copy.plain) copy.source = source;
    return NodeId{c.plain.nodes.push(copy)};
}

/// "Ann knows her hat, and so does Ben" could be about her hat, or his.
constexpr bool could_keep_its_subject(const Context& c, const Shape& shape, Person who) {
    return shape.group == none && c.named(shape.subject) != c.named(who) &&
           mentions(c.plain, shape.core, shape.subject) > 1;
}

// "So do I"

constexpr bool agrees(const Shape& shape, const Part& echo, bool negative) {
    return shape.has_verb && (shape.mode == Mode::plain || mode_of(echo.verb) != Mode::plain) &&
           (echo.has(with::sameness) || shape.negated == negative) &&
           (echo.verb.is(Helper::none) || shape.mode != Mode::plain ||
            echo.verb.past == (shape.tense != ClaimKind::fact));
}

constexpr NodeId repeated(Context& c, const Shape& shape, Person who, Range source) {
    const NodeId core = said_instead_of(c, shape, who, source);
    c.so_far.has_known = true;
    return in_tense(c.plain, shape.tense, negated_if(c.plain, shape.negated, core, source), source);
}

constexpr NodeId echo_of_own(Context& c, Person who, bool negative, english::Verb verb,
                             Range source) {
    if (c.before.own == none)
        c.plain.fail(
            source,
            "{this} has nothing to repeat, as the speech before it says nothing of its speaker's "
            "knowledge; write the claim in full, as in \"I don't know {my value}\"");
    if (!c.plain.ok()) return NodeId{0};
    const Shape shape = shape_of(c.plain, c.before.own);
    const String said = quoted(c.plain.recipe.words(c[c.before.own].source));
    if (negative != shape.negated ||
        (!verb.is(Helper::none) && verb.past != (shape.tense != ClaimKind::fact)))
        c.plain.fail(source,
                     "{this} does not agree with {}; write \"I know\" or \"I don't know\" in full",
                     said);
    if (c[shape.core].has_you)
        c.plain.fail(source, "it is unclear who 'you' is when {} is repeated; write it in full",
                     said);
    return repeated(c, shape, who, source);
}

/// An echo repeats the nearest clause that it agrees with: in its own line, or else in the last.
constexpr NodeId echo(Context& c, PartId id) {
    const Part& part = c[id];
    const Person who = person(c, part.left);
    const bool by_either = part.verb.is(Helper::none) && (adverbs_of(c, id) & adverb::either) != 0;
    bool negative = part.has(with::denial) || by_either;
    for (Index i = c.so_far.clauses.size(); i-- > 0;) {
        const Shape shape = shape_of(c.plain, c.so_far.clauses[i]);
        if (!agrees(shape, part, negative) || c.named(shape.subject) == c.named(who)) continue;
        const NodeId read =
            speaker_finds(c, shape.mode, repeated(c, shape, who, part.source), part.source);
        if (could_keep_its_subject(c, shape, who))
            c.plain.doubt(
                part.source,
                "{this} is read as {read}, of their own; if it is of the other's, write it in full",
                read);
        return read;
    }

    List<NodeId> above;
    const Index heard = c.before.heard;
    if (heard != absent) conjuncts(c.plain, c.plain.statements[heard].node, above);
    if (heard != absent && c.plain.statements[heard].kind == StepKind::announce &&
        !c[above.back()].has_me && !c[above.back()].has_you)
        if (const Shape shape = shape_of(c.plain, above.back()); agrees(shape, part, negative))
            return repeated(c, shape, who, part.source);

    if (c.before.own == none) return echo_of_own(c, who, negative, part.verb, part.source);
    const Shape own = shape_of(c.plain, c.before.own);
    if (part.has(with::sameness)) negative = own.negated;
    const Mode mode = part.verb.is(Helper::can) ? Mode::plain : mode_of(part.verb);  // "so might I"
    const NodeId read =
        speaker_finds(c, c.speaker_can_know() ? mode : Mode::plain,
                      echo_of_own(c, who, negative, part.verb, part.source), part.source);
    if (c.plain.ok() && c[own.core].is(ClaimKind::knows_that) &&
        could_keep_its_subject(c, {own.core, own.subject}, no_one))
        c.plain.doubt(
            part.source,
            "{this} is read as {read}, of their own; if it is of the other's, write it in full",
            read);
    for (const NodeId other : above)
        if (const Shape shape = shape_of(c.plain, other);
            agrees(shape, part, negative) && shape.negated == own.negated &&
            !alike(c.plain, shape.core, shape.subject, own.core, own.subject))
            c.plain.doubt(part.source,
                          "{this} is read as {read}, though the line above has another claim that "
                          "it could repeat; write it in full",
                          read);
    return read;
}

// "Yes", "I do" and "I know"

constexpr NodeId reply(Context& c, PartId id) {
    const Part& part = c[id];
    const Part& word = c[part.left];
    if (c.before.question == none || !c.voice.speaks) {
        if (part.right == PartId::none)
            c.plain.fail(word.source,
                         "{this} says nothing alone; go on with {claim}, or put a line such as "
                         "'Question: do you know {your value}?' above");
        if (word.has(with::denial) && word.has(with::no_pause)) c.plain.doubt(word.source, bare_no);
        return claim(c, part.right == PartId::none ? id : part.right);
    }
    const NodeId answer =
        negated_if(c.plain, word.has(with::denial), c.before.question, word.source);
    c.so_far.replies = c.so_far.clauses.push(answer) + 1;
    c.so_far.said_yes_or_no = true;
    c.so_far.subject = c.before.question_subject;
    if (part.right == PartId::none) return answer;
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
                              !is_bound(earlier.value);
    const bool can_restate = earlier.is(NodeKind::knowledge) && !has_variable &&
                             (!earlier.has_you || c.voice.you != no_one) && earlier.value != no_one;
    c.plain.doubt(
        clause.source,
        can_restate ? "{this} is about the whole answer, as {read} is; for what was named before, "
                      "write {else}"
                    : "{this} is about the whole answer, as {read} is; for what was named before, "
                      "say it in full",
        as_clause(c, clause, whole),
        can_restate ? as_clause(c, clause, recast(c.plain, topic, earlier.value, who)) : none);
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
        if (!c.before.question_is_fresh && !c.so_far.said_yes_or_no && c.before.latest != none &&
            !alike(c.plain, c.before.latest, c[c.before.latest].value, asked.core, asked.subject))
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
    if (c.before.above != none && is_first) {
        if (!clause.verb.is(Helper::plain)) c.plain.fail(clause.source, unclear);
        return is_narrow(c.plain, c.before.above)
                   ? doubt_topic(c, clause, who, whole, c.before.above)
                   : whole;
    }
    if (c.before.heard != absent && is_first) {
        const NodeId above = shape_of(c.plain, c.plain.statements[c.before.heard].node).core;
        if (c[above].having && !is_now) return doubt_topic(c, clause, who, whole, above);
    }
    if (is_first && !c.scope.in_object && is_narrow(c.plain, c.before.latest))
        return doubt_topic(c, clause, who, whole, c.before.latest);
    return bare_know(c, id, who, whole);
}

/// What someone was last said to know or not, or none.
constexpr NodeId latest_topic_of(const Context& c, Person who) {
    const bool is_one_of_several = c.named(who) == the_speaker && !c.voice.speakers.empty();
    const Person name = is_one_of_several ? c.plain.groups[c.voice.speakers.begin] : c.named(who);
    const Index agent = name >= 0 ? c.plain.entry(name).agent : absent;
    return agent < c.before.latest_of.size() ? c.before.latest_of[agent] : none;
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
        topic = last.core != none ? last.core : c.before.latest;
    if (is_narrow(c.plain, topic) && c[topic].is(ClaimKind::knows_that) &&
        (adverbs & adverb::too) == 0)
        topic = none;
    if (!is_narrow(c.plain, topic) && (adverbs & (adverb::still | adverb::now)) != 0 &&
        last.core == none)
        topic = latest_topic_of(c, who);
    return is_narrow(c.plain, topic) ? doubt_topic(c, clause, who, whole, topic) : whole;
}

// "that" and "it"

/// All that the line above said, with its own speakers.
constexpr NodeId quotation(Context& c, Range source) {
    if (c.before.heard == absent)
        c.plain.fail(source, "'that' has no line just above it to stand for; go on with {claim}");
    if (!c.plain.ok()) return NodeId{0};
    const Statement said = c.plain.statements[c.before.heard];
    if (c.plain.is_crowd() && said.kind == StepKind::says)
        c.plain.fail(c.line->source, singles_out);
    NodeId all = said.who.empty() ? said.node : none;
    for (Index i = said.who.begin; i < said.who.end; ++i) {
        const Person speaker = c.plain.groups[i];
        const NodeId one = recast(c.plain, recast(c.plain, said.node, the_speaker, speaker),
                                  the_hearer, c.plain.hearer_of(speaker, said.hearer));
        all = all == none ? one : logic(c.plain, ExprKind::both, all, one, source);
    }
    return all;
}

/// What "it" is where the line has no nearer subject: what was last said to be known.
constexpr NodeId last_topic(Context& c, Range source) {
    const NodeId topic = c.before.topic;
    if (topic == none || c[topic].left == none)
        return c.plain.recipe.fields.size() == 1 ? field_node(c.plain, 0, source)
                                                 : whole_world(c.plain, source);
    const Node known = c[topic];
    const Node object = c[known.left];
    const bool of_each = is_bound(known.value) && mentions(c.plain, known.left, known.value) > 0;
    if (object.is(Type::truth) || (object.open && object.source.begin < c.line->source.begin) ||
        (of_each && c.scope.each == no_one))
        c.plain.fail(source, "it is unclear what {this} is; name it, as in '{value}'");
    if (of_each) return recast(c.plain, known.left, known.value, c.scope.each);
    return object.open ? known.left : renamed(c.plain, known.left, object.source);
}

constexpr NodeId pronoun_it(Context& c, PartId id, bool is_subject) {
    const Part& part = c[id];
    const bool is_one = part.is(Sort::value);  // "it", and not "them"
    if (c.scope.item != none && is_one) return c.scope.item;
    const NodeId subject = c.so_far.subject;
    const bool fits = subject != none && c[subject].is(Type::list) != is_one;
    const NodeId topic = c.before.topic;
    const bool has_topic = topic != none && c[topic].is(ClaimKind::knows_value);
    // "x is even, and it is less than 5"
    if (fits && is_subject && !has_topic) return renamed(c.plain, subject, c[subject].source);
    const NodeId read = last_topic(c, part.source);
    if (fits && !alike(c.plain, subject, no_one, read, no_one))
        c.plain.doubt(part.source, "{this} is read as {read}; it could also mean {else}", read,
                      subject);
    else if (is_subject && is_one && c[read].is(Type::list))
        c.plain.doubt(part.source, "{this} is read as each of {read}; name the one that is meant",
                      read);
    return read;
}

}  // namespace cheryl::detail::meaning
