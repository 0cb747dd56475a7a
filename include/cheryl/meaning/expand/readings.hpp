// Values that depend on knowledge, and all else that can be told or known.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <utility>

namespace cheryl::detail::meaning {

constexpr Index measure_expr(Expansion& x, Index claim, Type type) {
    if (type == Type::truth) {  // a count of one claim is its truth, as 0 or 1
        List<Index> alone;
        alone.push(claim);
        claim = count_of(x, alone, 0, absent);
    }
    if (is_past(x.measure_tense)) claim = join(x, x.measure_tense, claim);
    return add_expr(x.recipe, {ExprKind::measure, type, absent, absent, x.measures.push(claim)});
}

constexpr Index guarded_expr(Expansion& x, NodeId id, Index claim) {
    const Index outer = x.guard;
    if (claim != absent) x.guard = outer == absent ? claim : join(x, ClaimKind::both, outer, claim);
    const Index made = expr(x, id);
    x.guard = outer;
    return made;
}

constexpr Index measure_of(Expansion& x, NodeId id) {
    const Node& node = x.plain[id];
    const ClaimKind tense = std::exchange(x.measure_tense, ClaimKind::fact);
    const Index guard = std::exchange(x.guard, absent);
    const bool reads_past = std::exchange(x.reads_past, false);  // it is judged at that moment
    Index claim = node.is(Type::truth) ? script_claim(x, id) : possibilities_claim(x, node);
    if (guard != absent && node.is(Type::truth)) claim = join(x, ClaimKind::both, guard, claim);
    x.guard = guard;
    x.reads_past = reads_past;
    x.measure_tense = tense;
    return measure_expr(x, claim, node.type);
}

/// The reading of an expression that has just been made, with the measures since `outer`.
constexpr Index finish_reading(Expansion& x, Index made, Range name, List<Index> outer) {
    const Index read = clue_called(x, made, name);
    x.recipe.clues[read].ignores_world = x.recipe.exprs[made].fields == 0;
    const Range measures = x.recipe.enrol(x.measures);
    x.measures = std::move(outer);
    return add_claim(x, {.kind = ClaimKind::reading, .clue = read, .group = measures});
}

constexpr Index reading_claim(Expansion& x, NodeId id) {
    List<Index> outer = std::move(x.measures);
    const Index made = unfolded_expr(x, id);
    if (!x.plain.ok()) return absent;
    return finish_reading(x, made, name_of(x, id), std::move(outer));
}

/// Whether one of those that "who" or "which" asks about fits. Of a value that a list may have more
/// than once, it is how many fit.
constexpr News news_of(Expansion& x, const Node& which, const Instance& it) {
    const bool is_once = it.weight == absent || x.recipe.exprs[it.weight].is(Type::truth);
    if (!which.plain && is_once) return {absent, instance_claim(x, which, it)};
    String name;
    if (it.weight != absent)
        name << (is_once ? "" : "(") << x.recipe.words(it.weight_name)
             << (is_once ? " and " : " if ");
    spell_instance(x, name, which, it, it.weight != absent);
    if (!is_once) name << ", else 0)";
    List<Index> outer = std::move(x.measures);
    Node some = which;
    if (is_once) {
        some.type = Type::truth;
        some.quantity = at_least_one;
    }
    const Index made = instance_expr(x, some, it);
    if (!x.plain.ok()) return {};
    if (!which.plain) return {absent, finish_reading(x, made, stored(x, name), std::move(outer))};
    x.measures = std::move(outer);
    return {clue_called(x, made, stored(x, name))};
}

/// Whether a node is a "who" or a "which", or a tuple that has one.
constexpr bool asks_which(const PlainForm& plain, NodeId id) {
    const Node& it = plain[id];
    for (Index i = it.parts.begin; i < it.parts.end && it.is(NodeKind::tuple); ++i)
        if (asks_which(plain, plain.parts[i])) return true;
    return it.counts() && it.is(Type::list);
}

constexpr void add_news(Expansion& x, NodeId id, List<News>& out) {
    const Node& node = x.plain[id];
    if (node.plain && !asks_which(x.plain, id)) {
        for (const List<Index> clues = clues_of(x, id); const Index it : clues) out.push({it});
    } else if (node.is(NodeKind::tuple)) {
        for (Index i = node.parts.begin; i < node.parts.end; ++i)
            add_news(x, x.plain.parts[i], out);
    } else if (node.is(NodeKind::past) && node.is(Type::list)) {
        x.plain.fail(node.source, "put the time of {this} with its verb, as in 'who knew'");
    } else if (node.counts() && node.is(Type::list)) {
        for (const List<Instance> all = instances(x, node); const Instance& it : all)
            out.push(news_of(x, node, it));
    } else if (node.is(Type::list)) {
        x.plain.fail(
            node.source,
            "{this} cannot be told or known as a whole; name the numbers that it comes from");
    } else {
        out.push({absent, script_claim(x, id)});
    }
}

/// The values after "for", side by side; or `absent` for whole worlds.
constexpr Index possible_values(Expansion& x, NodeId id) {
    if (!exists(id)) return absent;
    List<News> all;
    add_news(x, id, all);
    List<Index> parts;
    for (const News& it : all)
        parts.push(it.clue != absent ? add_claim(x, {ClaimKind::reading, absent, it.clue})
                                     : it.claim);
    if (parts.empty())
        parts.push(add_claim(x, {ClaimKind::reading, absent,
                                 clue_called(x, add_constant(x.recipe, 0), name_of(x, id))}));
    if (parts.size() == 1) return parts[0];
    return add_claim(x, {.kind = ClaimKind::reading, .group = x.recipe.enrol(parts)});
}

constexpr Index possibilities_claim(Expansion& x, const Node& node) {
    bool sees_others = false;
    for (const Script::Clue& it : x.recipe.clues) sees_others = sees_others || it.of_others;
    if (x.plain.is_crowd() && !exists(node.left) && !sees_others)
        x.plain.fail(node.source,
                     "a tally stands for many worlds, so {this} cannot be counted until the crowd "
                     "sees the others' things; say what they are for, as in 'for {value}'");
    const Index agent = agent_of(x, node.who, node.source);
    return add_claim(x, {ClaimKind::possibilities, agent, absent, possible_values(x, node.left)});
}

}  // namespace cheryl::detail::meaning
