// "that" and "it", which point back to a claim or a value.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// All that the line above said, with its own speakers.
constexpr NodeId quotation(Context& c, Range source) {
    if (c.before.heard == absent)
        c.plain.fail(source, "'that' has no line just above it to stand for; go on with {claim}");
    if (!c.plain.ok()) return refused_node;
    const Statement said = c.plain.statements[c.before.heard];
    if (c.plain.is_crowd() && said.traits().is_speech) {
        Node each{.kind = NodeKind::people,
                  .source = source,
                  .who = bound(c.plain.binders++),
                  .group = said.who,
                  .quantity = all_of_them};
        each.left = recast(c.plain, said.node, the_speaker, each.who);
        return add(c.plain, each);
    }
    NodeId all = said.who.empty() ? said.node : none;
    for (Index i = said.who.begin; i < said.who.end; ++i) {
        const Person speaker = c.plain.groups[i];
        const NodeId one = recast(c.plain, recast(c.plain, said.node, the_speaker, speaker),
                                  the_hearer, c.plain.hearer_of(speaker, said.hearer));
        all = and_also(c.plain, all, one, source);
    }
    return all;
}

/// What "it" is where the line has no nearer subject: what was last said to be known.
constexpr NodeId last_topic(Context& c, Range source) {
    const NodeId topic = c.before.last_known;
    if (!exists(topic) || !exists(c[topic].left))
        return c.plain.recipe.fields.size() == 1 ? field_node(c.plain, 0, source)
                                                 : whole_world(c.plain, source);
    const Node known = c[topic];
    const Node object = c[known.left];
    const bool of_each = is_bound(known.who) && mentions(c.plain, known.left, known.who) > 0;
    if (object.is(Type::truth) || (object.open && object.source.begin < c.line->source.begin) ||
        (of_each && c.scope.each == no_one))
        c.plain.fail(source, "it is unclear what {this} is; name it, as in '{value}'");
    if (of_each) return recast(c.plain, known.left, known.who, c.scope.each);
    return object.open ? known.left : renamed(c.plain, known.left, object.source);
}

/// Whether `last_topic` would give several values.
constexpr bool topic_is_several(const Context& c) {
    const NodeId topic = c.before.last_known;
    if (!exists(topic) || !exists(c[topic].left)) return c.plain.recipe.fields.size() > 1;
    return c[c[topic].left].is(Type::list);
}

constexpr NodeId pronoun_it(Context& c, PartId id, bool is_subject) {
    const Part& part = c[id];
    const bool is_one = part.is(Sort::value);  // "it", and not "them"
    if (exists(c.scope.item) && is_one) return c.scope.item;
    const NodeId subject = c.so_far.subject;
    const bool subject_fits = exists(subject) && c[subject].is(Type::list) != is_one;
    const NodeId topic = c.before.last_known;
    const bool has_topic = exists(topic) && c[topic].is(ClaimKind::knows_value);
    // "x is even, and it is less than 5"
    if (subject_fits && is_subject && !has_topic)
        return renamed(c.plain, subject, c[subject].source);
    const NodeId read = last_topic(c, part.source);
    if (subject_fits && !alike(c.plain, subject, no_one, read, no_one) &&
        c.plain.forks(part.source, could_also_mean, read, subject))
        return subject;
    if (is_subject && is_one && c[read].is(Type::list))
        c.plain.doubt(part.source, "{this} is read as each of {read}; name the one that is meant",
                      read);
    // "I don't know y." "I don't know x." "Now I know it."
    const NodeId own = c.so_far.has_known ? none : latest_topic_of(c, c.scope.knower);
    if (exists(own) && c[own].is(ClaimKind::knows_value) &&
        has_adverb(c, adverb::now | adverb::still) &&
        !alike(c.plain, c[own].left, no_one, read, no_one) &&
        c.plain.forks(part.source, could_also_mean, read, c[own].left))
        return c[own].left;
    // "I don't know y." "x is even." "It is 4."
    const NodeId above = !exists(subject) && !c.so_far.has_known ? c.before.last_subject : none;
    if (exists(above) && (is_subject || c.scope.in_object) &&
        !alike(c.plain, above, no_one, read, no_one))
        return c.plain.choose(
            part.source,
            "{this} is read as {read}, though the line above speaks of something else; "
            "name what is meant",
            read, c[above].open ? none : above);
    return read;
}

}  // namespace cheryl::detail::meaning
