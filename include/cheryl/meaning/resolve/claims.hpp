// `resolve` itself, and the claims that have another inside: "not", "if", "maybe" and brackets.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId claim(Context& c, PartId id) {
    const NodeId found = resolve(c, id);
    need(c.plain, found, Type::truth);
    return found;
}

constexpr NodeId unasserted(Context& c, PartId id, bool denied, bool questioned) {
    const Scope outer = c.scope;
    c.scope.unasserted = outer.unasserted || !denied;
    c.scope.denied = outer.denied != denied;
    c.scope.questioned = outer.questioned || questioned;
    const NodeId found = resolve(c, id);
    need(c.plain, found, Type::truth);
    c.scope = outer;
    return found;
}

/// "Not only Ann knows" is read word for word: it is false that she alone does.
[[nodiscard]] constexpr NodeId doubt_not_only(Context& c, const Part& part, NodeId read) {
    const Part& clause = c[part.left];
    if ((!clause.is(Form::report) && !clause.is(Form::fact)) || !c.plain.ok()) return read;
    const Node only = c[c[read].left];
    if (clause.has(with::only) && only.is(ExprKind::both)) {
        Node others = c[only.right];
        others.quantity = at_least_one;
        return c.plain.choose(
            part.source, "{this} is read as {read}; if others do as well, write {else}", read,
            logic(c.plain, ExprKind::both, only.left, add_changed(c.plain, others), part.source));
    }
    if (!clause.has(with::only) && !c[clause.left].has(with::only)) return read;
    if (!c.plain.forks_if(only.quantity.most != absent, part.source,
                          "{this} is read as {read}; if there are more, write 'more than'", read))
        return read;
    Node more = only;
    more.quantity = {only.quantity.most + 1};
    return add_changed(c.plain, more);
}

/// "If Ann knew x, Ben could work out y" may be a supposing.
constexpr NodeId doubt_could(Context& c, const Part& part, NodeId read) {
    const auto is_past_knowing = [&](const Part& it) {
        return it.is(Form::report) && it.verb.past && c[it.right].is(Form::knowing);
    };
    const Part& condition = c[part.left];
    if (is_past_knowing(condition) && condition.verb.is(Helper::none) &&
        exists(c[condition.right].left) && !c[c[condition.right].left].is(Sort::claim) &&
        is_past_knowing(c[part.right]) && c[part.right].verb.is(Helper::can))
        c.plain.doubt(
            part.source,
            "{this} is read as about the start, {read}; to suppose a clue, write 'were told'",
            read);
    return read;
}

constexpr NodeId bracket(Context& c, const Part& part, NodeId inner) {
    if (part.size > 0) doubt_size(c, part.source, part.size, inner);
    if (part.has(with::how_many)) {
        const bool is_fixed = !has_holders(c.plain, inner) &&
                              (c[inner].is(NodeKind::things) || c[inner].is(NodeKind::tuple) ||
                               !c[inner].is(Type::list));
        if (!is_fixed || c.plain.is_crowd()) return size_of(c, part, inner);
        if (c[inner].is(Type::list))
            c.plain.doubt(
                part.source,
                "{this} is read as those values, {read}, and not as how many there are; for "
                "that, write 'how many' and 'there are'",
                inner);
    }
    if (c[part.left].source.end == part.source.end) return renamed(c.plain, inner, part.source);
    const NodeId copy = renamed(c.plain, inner, c[inner].source);
    const bool is_certain =
        c[copy].is(Type::truth) && c[copy].plain &&
        (adverbs_at(c, part.source.begin, part.source.begin) & adverb::certainly) != 0;
    return is_certain ? certainly(c, copy, part.source) : copy;
}

/// "not", "if", "maybe", "it is true that", "for every" and a supposing.
constexpr NodeId enclosing_claim(Context& c, PartId id) {
    const Part& part = c[id];
    const bool negated = part.verb.negated;
    if (part.is(Form::for_range)) return for_range(c, part);
    if (part.is(Form::supposing)) return supposing(c, part);
    if (part.is(Form::assertion) && !negated) return claim(c, part.left);
    const bool denies = part.is(Form::assertion) || part.is_logic(ExprKind::negation);
    const NodeId left = unasserted(c, part.left, denies, true);
    if (denies) {
        const NodeId read = negation_of(c.plain, left, part.source);
        return part.is(Form::logic) ? doubt_not_only(c, part, read) : read;
    }
    if (part.is(Form::logic))
        return doubt_could(
            c, part, conditional(c, left, unasserted(c, part.right, false, false), part.source));
    const NodeId read = negated_if(
        c.plain, negated, speaker_finds(c, Mode::possible, left, part.source), part.source);
    return doubt_present(c, id, read, true);
}

/// A part that has others inside it, apart from any time that stands before it.
constexpr NodeId without_own_time(Context& c, PartId id) {
    const Part& part = c[id];
    if (part.is(Form::bracket)) return bracket(c, part, resolve(c, part.left));
    return verbatim(c, id, enclosing_claim(c, id));
}

/// For "at first (...)", and the other forms that a time can stand before and cover.
constexpr NodeId in_past(Context& c, PartId id, ClaimKind tense) {
    const Part& part = c[id];
    const bool was_past = c.scope.past;
    c.scope.past = true;
    const NodeId found = without_own_time(c, id);
    c.scope.past = was_past;
    // Where fields change, the clause around these brackets would take their time for its own.
    if (is_timeless(c.plain, found) && (c.plain.recipe.changing == 0 || !part.is(Form::bracket)))
        return found;
    if (!part.is(Form::bracket)) note_opening_time(c, id, part.verb.past);
    take_adverbs(c, part.source.begin, part.source.end, adverb::exact_times, id);
    return in_tense(c.plain, tense, found, part.source);
}

/// Notes a clause, for later ones to refer to.
constexpr NodeId noted(Context& c, NodeId clause) {
    if (c[clause].is(Type::truth)) c.so_far.clauses.push(clause);
    return clause;
}

/// Brackets and "that" nest by way of this, and compilers limit the depth of calls. So the rules
/// that lead back here are not cut into more functions than they need.
constexpr NodeId resolve(Context& c, PartId id) {
    if (!c.plain.ok()) return refused_node;
    const Part& part = c[id];
    if (part.is(Form::name) && part.is(Sort::claim))
        return at_time_of_clause(c, id, verbatim(c, id, value(c, id)));
    if (part.form < Form::bracket || part.is(Form::so_many))  // a value or a list
        return at_time_of_words(c, part, verbatim(c, id, value(c, id)));
    switch (part.form) {
        case Form::fact: return noted(c, verbatim(c, id, at_time_of_clause(c, id, fact(c, id))));
        case Form::report: return noted(c, verbatim(c, id, report(c, id)));
        case Form::echo: return noted(c, at_time_of_clause(c, id, echo(c, id)));
        case Form::common: return common_knowledge(c, id);
        case Form::reply: return reply(c, id);
        case Form::that: return quotation(c, part.source);
        default: break;
    }
    if (part.is(Form::logic) && !part.is(ExprKind::negation) && !part.is(ExprKind::implies))
        return verbatim(c, id, chain(c, id));
    if (const ClaimKind tense = time_around(c, id); is_past(tense)) return in_past(c, id, tense);
    return at_time_of_words(c, part, without_own_time(c, id));
}

}  // namespace cheryl::detail::meaning
