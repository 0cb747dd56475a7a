// "might", "must" and "definitely", which are all about what the speaker knows, and how far each
// reaches beside a word such as "both" or "at least one".
#pragma once

#include <cheryl/meaning/resolve/shapes.hpp>
#include <cheryl/meaning/resolve/time.hpp>

namespace cheryl::detail::meaning {

/// For a helper that is not part of a verb of knowing, as "can" is in "can tell".
constexpr Mode mode_of(Verb verb) {
    if (verb.is(Helper::can)) return verb.negated ? Mode::certain : Mode::possible;
    if (verb.is(Helper::might)) return Mode::possible;
    return verb.is(Helper::must) ? Mode::certain : Mode::plain;
}

/// Someone knows a claim or, if the mode is `possible`, does not know it to be false.
constexpr NodeId found_by(PlainForm& plain, Person who, Mode mode, NodeId claim, Range source) {
    const bool possible = is_possible(mode);
    const Node node{.kind = NodeKind::knowledge,
                    .source = source,
                    .left = negated_if(plain, possible, claim, source),
                    .who = who,
                    .knowing = ClaimKind::knows_that,
                    .modal = true};
    return negated_if(plain, possible, add(plain, node), source);
}

/// The speaker holds it possible, or knows it. In "Ben knows that x must be 2", Ben does.
constexpr NodeId speaker_finds(Context& c, Mode mode, NodeId claim, Range source) {
    if (is_plain(mode)) return claim;
    const bool possible = is_possible(mode);
    const Person knower = c.scope.knower;
    const bool is_anothers = knower != no_one && c.named(knower) != c.named(the_speaker);
    if (is_anothers && (!possible || !c.voice.speaks))
        return found_by(c.plain, knower, mode, claim, source);
    if (!c.voice.speaks)
        c.plain.fail(source,
                     "no agent speaks this line, so it is unclear who finds this {}; say who, as "
                     "in \"{agent} {} that {fact}\"",
                     possible ? "possible" : "certain", possible ? "can't rule out" : "knows");
    const NodeId read = found_by(c.plain, the_speaker, mode, claim, source);
    if (is_anothers)
        return c.plain.choose(
            source,
            "{this} is read as what the speaker finds possible, {read}; it could also mean {else}",
            read, found_by(c.plain, knower, mode, claim, source));
    return read;
}

/// A claim without the "must" of each of its parts. It is the same node if there is none.
constexpr NodeId without_must(PlainForm& plain, NodeId claim) {
    const Node it = plain[claim];
    if (it.is_must()) return it.left;
    if (!it.is(ExprKind::both) || it.plain) return claim;
    const NodeId left = without_must(plain, it.left);
    const NodeId right = without_must(plain, it.right);
    return left == it.left && right == it.right ? claim
                                                : logic(plain, it.op, left, right, it.source);
}

/// "If A, then B must hold" is certain of B only given A.
constexpr NodeId conditional(Context& c, NodeId condition, NodeId consequence, Range source) {
    const NodeId bare = without_must(c.plain, consequence);
    const NodeId read = logic(c.plain, ExprKind::implies, condition, bare, source);
    if (bare != consequence) return speaker_finds(c, Mode::certain, read, source);
    if (const NodeId possible = what_might_be(c.plain, consequence);
        exists(possible) && c[condition].plain)
        return c.plain.choose(
            source,
            "{this} is read as {read}; for a possibility together with its condition, write {else}",
            read,
            speaker_finds(c, Mode::possible,
                          logic(c.plain, ExprKind::both, condition, possible, source), source));
    return read;
}

/// A count with the mode inside it: so many are each possible, or each certain.
constexpr NodeId mode_of_each(Context& c, Mode mode, NodeId count) {
    Node node = c[count];
    if (node.is(NodeKind::count)) {
        List<NodeId> parts;
        for (Index i = node.parts.begin; i < node.parts.end; ++i)
            parts.push(speaker_finds(c, mode, c.plain.parts[i], node.source));
        node.parts = c.plain.store(parts);
    }
    if (exists(node.left)) node.left = speaker_finds(c, mode, node.left, node.source);
    return add_changed(c.plain, node);
}

/// "x could be 1 or 2" may say that each is possible. `choices` counts them.
[[nodiscard]] constexpr NodeId doubt_free_choice(Context& c, const Part& clause, NodeId choices,
                                                 NodeId read) {
    const bool counts = c[choices].is(NodeKind::count) || c[choices].is(NodeKind::people);
    if (!counts || what_might_be(c.plain, read) != choices) return read;
    const NodeId each = mode_of_each(c, Mode::possible, choices);
    c.written(each).quantity = all_of_them;
    return c.plain.choose(
        clause.source, "{this} is read as {read}; if each is possible, write {else}", read, each);
}

constexpr NodeId opposite(PlainForm& plain, NodeId claim) {
    const Node it = plain[claim];
    return it.is(ExprKind::negation) ? it.left : negation_of(plain, claim, it.source);
}

/// "More than one is not even", as "at most one is".
constexpr NodeId at_most_so_many(Context& c, Node count) {
    if (count.is(NodeKind::count)) {
        List<NodeId> parts;
        for (Index i = count.parts.begin; i < count.parts.end; ++i)
            parts.push(opposite(c.plain, c.plain.parts[i]));
        count.parts = c.plain.store(parts);
    }
    if (exists(count.left)) count.left = opposite(c.plain, count.left);
    count.quantity = {0, count.quantity.least - 1};
    return add_changed(c.plain, count);
}

/// In "both can't be even" and "more than one can't be even", the "not" may reach over the count.
[[nodiscard]] constexpr NodeId doubt_cannot(Context& c, const Part& clause, NodeId count,
                                            NodeId read) {
    const Part& subject = c[clause.left];
    Node some = c[count];
    if (subject.has(with::excess) &&
        c.plain.forks(
            clause.source,
            "{this} is read as {read}; for a limit on how many can, write 'at most' and 'must'",
            read))
        return speaker_finds(c, Mode::certain, at_most_so_many(c, some), clause.source);
    if (!some.quantity.all || !subject.has(with::quantifier | with::stress)) return read;
    some.quantity = at_least_one;
    return c.plain.choose(
        clause.source, "{this} is read as none of them, {read}; for not all of them, write {else}",
        read, speaker_finds(c, Mode::certain, add_changed(c.plain, some), clause.source));
}

/// Gives a count its mode, inside or outside. Where English allows both, `outside` says which
/// stays.
constexpr NodeId with_mode(Context& c, PartId id, Mode mode, NodeId count, bool outside) {
    if (is_plain(mode) || !c.plain.ok()) return count;
    if (!c[count].is(Type::truth)) return mode_of_each(c, mode, count);
    const Part& clause = c[id];
    const Quantity wanted = c[count].quantity;
    const bool is_none = wanted.most == 0;
    const bool by_can = clause.verb.is(Helper::can);
    const bool possible = is_possible(mode);
    // "Neither can be even": it is certain that neither is.
    if (is_none && by_can && possible) return speaker_finds(c, Mode::certain, count, clause.source);

    const NodeId whole = speaker_finds(c, mode, count, clause.source);
    if (possible && wanted.is_some()) return whole;  // the two are one
    if (!possible && !is_none)
        return by_can && !c.scope.denied ? doubt_cannot(c, clause, count, whole) : whole;
    const NodeId each = mode_of_each(c, mode, count);
    if (is_none && by_can) return each;
    NodeId other = outside ? each : whole;
    if (by_can && wanted.most != absent && (wanted.least == 0 || c[clause.left].has(with::only))) {
        Node most = c[count];  // "only one can be red"
        most.quantity.least = 0;
        other = speaker_finds(c, Mode::certain, add_changed(c.plain, most), clause.source);
    }
    return c.plain.choose(clause.source, could_also_mean, outside ? whole : each, other);
}

/// A fact that is "definitely" so. That adds nothing where the speaker asserts it.
constexpr NodeId certainly(Context& c, NodeId claim, Range source) {
    if (!c.scope.denied && !c.scope.unasserted) return claim;
    if (!c.speaker_can_know()) {
        c.plain.doubt(source, "{this} is read as a plain fact; for its being known, say who knows",
                      claim);
        return claim;
    }
    const NodeId known = speaker_finds(c, Mode::certain, claim, source);
    if (c.scope.denied) return known;
    const bool is_counted = exists(c.scope.others) || c.scope.in_count;
    return c.plain.choose(
        source,
        is_counted ? "{this} is read as a plain fact; take out its word for certainty or, for "
                     "its being known, write 'I know that' where it belongs"
                   : "{this} is read as the plain fact {read}; for its being known, write {else}",
        claim, known);
}

/// Gives what a clause says its "not", and any "definitely". `from` is where those may stand.
constexpr NodeId negated_and_certain(Context& c, PartId id, NodeId said, bool negated, Index from) {
    const Part& clause = c[id];
    const NodeId claim = negated_if(c.plain, negated, said, clause.source);
    if ((adverbs_at(c, from, clause.after) & adverb::certainly) == 0 || clause.verb.is_modal())
        return claim;
    if (!negated ||
        (adverbs_at(c, clause.verb.after_helper, clause.after) & adverb::certainly) == 0)
        return certainly(c, claim, clause.source);

    if (!c.speaker_can_know()) {
        c.plain.doubt(
            clause.source,
            "{this} is read as {read}; for its not being certain, say who doesn't know it", claim);
        return claim;
    }
    const NodeId unsure =
        negation_of(c.plain, speaker_finds(c, Mode::certain, said, clause.source), clause.source);
    const bool at_end = (adverbs_at(c, clause.after, clause.after) & adverb::certainly) != 0;
    if (!at_end) return unsure;  // "is not definitely even"
    return c.plain.choose(clause.source,
                          "{this} is read as {read}; for its not being certain, write {else}",
                          claim, unsure);
}

}  // namespace cheryl::detail::meaning
