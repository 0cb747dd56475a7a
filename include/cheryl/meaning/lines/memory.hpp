// What a line that all have heard leaves for later lines to refer to.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr void set_topic_of(Context& c, Person who, NodeId topic) {
    const Index agent = c.plain.agents.index_of(who);
    if (agent != absent) c.before.agent_topics[agent] = topic;
}

/// Keeps what a reply or an echo can go back to in a speech.
constexpr void remember_speech(Context& c, const Statement& said) {
    Conversation& before = c.before;
    before.question_is_fresh = before.question_is_fresh && c.so_far.replies > 0;
    const bool has_topic =
        c.so_far.has_known && exists(before.last_known) && exists(c[before.last_known].left);
    before.speech_topic = has_topic ? before.last_known : none;
    before.own_claim = none;
    List<NodeId> claims;
    conjuncts(c.plain, said.node, claims);
    for (const NodeId one : claims) {
        const Shape shape = shape_of(c.plain, one);
        if (!shape.has_verb || !is_plain(shape.mode) ||
            (c[shape.core].having && c[shape.core].plain && !c.plain.glossary.has_liars))
            continue;
        const bool by_own_name = !exists(before.own_claim) &&
                                 shape.subject == c.named(the_speaker) &&
                                 mentions(c.plain, one, shape.subject) == 1;
        if (shape.subject == the_speaker || by_own_name) before.own_claim = one;
    }
}

/// Keeps what later lines can refer to in the last statement, which all have heard.
constexpr void remember(Context& c, const Statement& said) {
    Conversation& before = c.before;
    before.heard = c.plain.statements.size() - 1;
    before.last_subject = c.so_far.subject;
    before.last_list = c.so_far.list;
    for (const NodeId clause : c.so_far.clauses) {
        const Shape shape = shape_of(c.plain, clause);
        if (!is_topic(c.plain, shape)) continue;
        before.heard_topic = shape.core;
        while (before.agent_topics.size() < c.plain.agents.size()) before.agent_topics.push(none);
        if (c[shape.core].is_of_a_claim()) continue;
        if (shape.subject == the_speaker)
            for (Index i = said.who.begin; i < said.who.end; ++i)
                set_topic_of(c, c.plain.groups[i], shape.core);
        else
            set_topic_of(c, c.named(shape.subject), shape.core);
    }
    if (said.traits().is_speech) remember_speech(c, said);
}

}  // namespace cheryl::detail::meaning
