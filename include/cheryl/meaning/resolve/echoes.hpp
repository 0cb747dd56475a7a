// What repeats an earlier clause of someone else: "So do I", "neither does Cid".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Whether an echo could repeat a clause: by its verb, its "so" or "neither", and its tense.
constexpr bool agrees(const Shape& shape, const Part& echo, bool negative) {
    if (!shape.has_verb || (shape.negated != negative && !echo.has(with::sameness))) return false;
    if (!is_plain(shape.mode)) return echo.verb.is_modal();
    return echo.verb.is(Helper::none) || echo.verb.past == is_past(shape.tense);
}

/// A clause, with its negation and its tense, said of someone else.
constexpr NodeId repeated(Context& c, const Shape& shape, Person who, Range source) {
    const NodeId core = said_instead_of(c, shape, who, source);
    c.so_far.has_known = true;
    return in_tense(c.plain, shape.tense, negated_if(c.plain, shape.negated, core, source), source);
}

constexpr NodeId echo_of_own(Context& c, Person who, bool negative, Verb verb, Range source) {
    if (!exists(c.before.own_claim))
        c.plain.fail(
            source,
            "{this} has nothing to repeat, as the speech before it says nothing of its speaker's "
            "knowledge; write the claim in full, as in \"I don't know {my value}\"");
    if (!c.plain.ok()) return refused_node;
    const Shape shape = shape_of(c.plain, c.before.own_claim);
    const String said = quoted(c.plain.recipe.words(c[c.before.own_claim].source));
    const bool other_tense = !verb.is(Helper::none) && verb.past != is_past(shape.tense);
    // In "do you know at first?", the tense of the reply is not that of the verb.
    const bool is_reply =
        exists(c.before.question) && shape_of(c.plain, c.before.question).tense == shape.tense;
    if (negative != shape.negated || (other_tense && (verb.past || !is_reply)))
        c.plain.fail(source,
                     "{this} does not agree with {}; write \"I know\" or \"I don't know\" in full",
                     said);
    if (c[shape.core].has_you)
        c.plain.fail(source, "it is unclear who 'you' is when {} is repeated; write it in full",
                     said);
    const NodeId read = repeated(c, shape, who, source);
    if (other_tense &&
        c.plain.forks(source, "{this} is read as {read}; for the present, write it in full", read))
        return repeated(c, {shape.core, shape.subject, shape.negated}, who, source);
    return read;
}

/// An echo of the last speaker, whose line joins the claims `above`.
constexpr NodeId echo_of_speech(Context& c, const Part& part, Person who, bool negative,
                                const List<NodeId>& above) {
    if (!exists(c.before.own_claim)) return echo_of_own(c, who, negative, part.verb, part.source);
    const Shape own = shape_of(c.plain, c.before.own_claim);
    if (part.has(with::sameness)) negative = own.negated;
    const bool has_mode = !part.verb.is(Helper::can) && c.speaker_can_know();  // "so might I"
    const NodeId read =
        speaker_finds(c, has_mode ? mode_of(part.verb) : Mode::plain,
                      echo_of_own(c, who, negative, part.verb, part.source), part.source);
    if (c.plain.ok() && c[own.core].is(ClaimKind::knows_that) &&
        could_keep_its_subject(c, {own.core, own.subject}, no_one) &&
        c.plain.forks(part.source, own_or_others, read))
        return word_for_word(c, read, own, last_speaker(c.plain));
    for (const NodeId other : above)
        if (const Shape shape = shape_of(c.plain, other);
            agrees(shape, part, negative) && shape.negated == own.negated &&
            !alike(c.plain, shape.core, shape.subject, own.core, own.subject) &&
            c.plain.forks(part.source,
                          "{this} is read as {read}, though the line above has another claim that "
                          "it could repeat; write it in full",
                          read))
            return repeated(c, shape, who, part.source);
    return read;
}

/// An echo repeats the nearest clause that it agrees with: in its own line, or else in the last.
constexpr NodeId echo(Context& c, PartId id) {
    const Part& part = c[id];
    const Person who = person(c, part.left);
    const bool by_either =
        part.verb.is(Helper::none) &&
        (adverbs_at(c, part.source.begin + 1, part.after, id) & adverb::either) != 0;
    const bool negative = part.has(with::denial) || by_either;
    for (Index i = c.so_far.clauses.size(); i-- > 0;) {
        const Shape shape = shape_of(c.plain, c.so_far.clauses[i]);
        if (!agrees(shape, part, negative) || c.named(shape.subject) == c.named(who)) continue;
        const NodeId read =
            speaker_finds(c, shape.mode, repeated(c, shape, who, part.source), part.source);
        if (could_keep_its_subject(c, shape, who) &&
            c.plain.forks(part.source, own_or_others, read))
            return word_for_word(c, read, shape, shape.subject);
        return read;
    }

    List<NodeId> above;
    if (c.before.heard != absent) {
        const Statement& line = c.plain.statements[c.before.heard];
        conjuncts(c.plain, line.node, above);
        const bool is_narrated =
            line.traits().is_narration() && !c[above.back()].has_me && !c[above.back()].has_you;
        const Shape last = is_narrated ? shape_of(c.plain, above.back()) : Shape{};
        if (agrees(last, part, negative)) return repeated(c, last, who, part.source);
    }
    return echo_of_speech(c, part, who, negative, above);
}

}  // namespace cheryl::detail::meaning
