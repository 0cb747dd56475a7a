// From the plain form's claims to a script's. All that is plain in one becomes a single clue.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

constexpr Index agent_of(Expansion& x, Person who, Range source) {
    const Person found = meant_by(x, who, source);
    if (x.plain.is_crowd() && found != x.member) x.plain.fail(source, singles_out);
    if (x.plain.is_crowd() || !x.plain.ok()) return 0;
    if (x.plain.entry(found).agent == absent)
        x.plain.fail(source,
                     "{} is no agent, and so neither knows nor fails to; tell them something, or "
                     "nothing, before the first step",
                     quoted(x.plain.spelling(found)));
    return x.plain.entry(found).agent;
}

constexpr void spend(Expansion& x, Index count) {
    if ((x.spent += count * x.rounds) > limit::claims)
        x.plain.fail(x.line, "more than the limit of {} claims and clues", limit::claims);
}

constexpr Index add_claim(Expansion& x, const Script::Claim& it) {
    spend(x, it.has_parts() || it.group.empty() ? 1 : it.group.size());
    return x.recipe.claims.push(it);
}

constexpr Index join(Expansion& x, ClaimKind kind, Index left, Index right) {
    return add_claim(x, {.kind = kind, .left = left, .right = right});
}

constexpr Index count_of(Expansion& x, const List<Index>& parts, Index least, Index most) {
    return add_claim(
        x,
        {.kind = ClaimKind::count, .group = x.recipe.enrol(parts), .least = least, .most = most});
}

/// All of no claims is true, and some of none is false.
constexpr Index all_joined(Expansion& x, ClaimKind kind, const List<Index>& parts) {
    if (parts.empty()) return count_of(x, parts, kind == ClaimKind::both ? 0 : 1, absent);
    return balanced(parts, {0, parts.size()},
                    [&](Index a, Index b) { return join(x, kind, a, b); });
}

/// "All", "some" and "none" are chains, which explanations can follow to the one that decides.
constexpr Index so_many_claims(Expansion& x, Quantity wanted, const List<Index>& parts) {
    if (wanted.all) return all_joined(x, ClaimKind::both, parts);
    if (wanted.most == 0)
        return join(x, ClaimKind::negation, all_joined(x, ClaimKind::either, parts));
    if (wanted.is_some()) return all_joined(x, ClaimKind::either, parts);
    return count_of(x, parts, wanted.least, wanted.most);
}

constexpr Index connective_claim(Expansion& x, const Node& node) {
    List<Index> sides;
    sides.push(script_claim(x, node.left));
    if (node.is_by(ExprKind::negation)) return join(x, ClaimKind::negation, sides[0]);
    sides.push(script_claim(x, node.right));
    switch (node.op) {
        case ExprKind::unequal: return count_of(x, sides, 1, 1);
        case ExprKind::equal: return join(x, ClaimKind::negation, count_of(x, sides, 1, 1));
        case ExprKind::both: return join(x, ClaimKind::both, sides[0], sides[1]);
        case ExprKind::either: return join(x, ClaimKind::either, sides[0], sides[1]);
        default: return join(x, ClaimKind::implies, sides[0], sides[1]);
    }
}

constexpr Index knowledge_claim(Expansion& x, const Node& node) {
    Script::Claim it{node.knowing};
    List<Index> agents;
    for (Index i = node.group.begin; i < node.group.end; ++i)
        agents.push(x.plain.is_crowd() ? 0 : agent_of(x, x.plain.groups[i], node.source));
    if (x.plain.is_crowd() && !agents.empty()) agents.push(x.recipe.onlooker);
    if (agents.empty()) it.agent = agent_of(x, node.who, node.source);
    it.group = x.recipe.enrol(agents);
    // To know that a fact is false is to rule it out, which an explanation can then say.
    if (node.is(ClaimKind::knows_that) && x.plain[node.left].plain &&
        x.plain[node.left].is(ExprKind::negation)) {
        const Index fact = script_claim(x, x.plain[node.left].left);
        it.left = x.recipe.claims.push({.kind = ClaimKind::negation, .left = fact});
        return add_claim(x, it);
    }
    if (!node.is(ClaimKind::knows_value)) {
        it.left = script_claim(x, node.left);
        return add_claim(x, it);
    }
    // To know several values is one claim for each.
    List<News> known;
    add_news(x, node.left, known);
    List<Index> parts;
    for (const News& one : known) {
        const bool is_fact = one.clue != absent && x.recipe.clues[one.clue].is_clause;
        it.left = is_fact ? add_claim(x, {ClaimKind::fact, absent, one.clue}) : one.claim;
        it.clue = is_fact ? absent : one.clue;
        it.kind = it.clue != absent ? ClaimKind::knows_value : ClaimKind::knows_whether;
        parts.push(add_claim(x, it));
    }
    if (!node.knows_all() && !is_fixed(x.plain, node.left))
        x.plain.fail(node.source,
                     "only values that are named one by one can be known in part; count them as in "
                     "'for some p among'");
    return so_many_claims(x, node.knows_all() ? all_of_them : node.quantity, parts);
}

constexpr void check_tense(Expansion& x, const Node& node) {
    if (node.is(ClaimKind::just_before) && !x.has_last_step)
        x.plain.fail(
            node.source,
            "nothing has been said before this line; write \"I didn't know\" or \"I don't know\"");
    if (node.is(ClaimKind::just_before) && x.tense == ClaimKind::at_first)
        x.plain.fail(node.source,
                     "'before you said that' cannot stand inside a claim about the start");
}

/// A tense covers all that is inside it.
constexpr Index past_claim(Expansion& x, const Node& node) {
    check_tense(x, node);
    if (x.tense != ClaimKind::fact) return script_claim(x, node.left);
    x.tense = node.knowing;
    const Index inner = script_claim(x, node.left);
    x.tense = ClaimKind::fact;
    return join(x, node.knowing, inner);
}

/// That a member is there at all.
constexpr Index presence_claim(Expansion& x, const Instance& it) {
    if (x.recipe.exprs[it.weight].is(Type::truth))
        return add_claim(x, {ClaimKind::fact, absent, clue_called(x, it.weight, it.weight_name)});
    const String name = String::of('(', x.recipe.words(it.weight_name), ") is at least 1");
    const Index some = add_is_positive(x.recipe, it.weight);
    return add_claim(x, {ClaimKind::fact, absent, clue_called(x, some, stored(x, name))});
}

/// What is counted of one instance. For "all", that is whether it is no exception.
constexpr Index instance_claim(Expansion& x, const Node& node, const Instance& it) {
    x.bindings.push(it.binding);
    const Index fits = it.weight != absent ? presence_claim(x, it) : script_claim(x, node.right);
    const Index holds = script_claim(x, it.claim);
    x.bindings.shrink_to(x.bindings.size() - 1);
    if (fits == absent) return holds;
    return join(x, node.quantity.all ? ClaimKind::implies : ClaimKind::both, fits, holds);
}

/// To count members that a list may have more than once is arithmetic.
constexpr Index count_claim(Expansion& x, NodeId id) {
    const Node& node = x.plain[id];
    if (node.is(NodeKind::span) && x.plain[node.left].plain) return reading_claim(x, id);
    const Quantity wanted = node.quantity;
    const bool is_chain = wanted.all || wanted.most == 0 || wanted.is_some();
    List<Index> parts;
    for (const List<Instance> all = instances(x, node); const Instance& it : all) {
        if (!is_chain && it.weight != absent && x.recipe.exprs[it.weight].is(Type::number))
            return reading_claim(x, id);
        parts.push(instance_claim(x, node, it));
    }
    return so_many_claims(x, wanted, parts);
}

constexpr Index script_claim(Expansion& x, NodeId id) {
    if (!exists(id) || !x.plain.ok()) return absent;
    const Node& node = x.plain[id];
    if (node.plain) return add_claim(x, {ClaimKind::fact, absent, clue(x, expr(x, id), id)});
    if (!node.is(Type::truth)) return reading_claim(x, id);
    switch (node.kind) {
        case NodeKind::operation:
            return x.plain[node.left].is(Type::truth) ? connective_claim(x, node)
                                                      : reading_claim(x, id);
        case NodeKind::fold: return reading_claim(x, id);
        case NodeKind::knowledge: return knowledge_claim(x, node);
        case NodeKind::past: return past_claim(x, node);
        case NodeKind::supposing: return supposing_claim(x, node);
        default:
            return x.plain.is_crowd() && node.is(NodeKind::people) ? headcount_claim(x, node)
                                                                   : count_claim(x, id);
    }
}

}  // namespace cheryl::detail::meaning
