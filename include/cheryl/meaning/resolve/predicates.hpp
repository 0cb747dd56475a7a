// What is said of one value: "is even", "is less than y", "is one of 1, 2, 3".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Beside a hand, a number is a hand of that one card. Beside a list, "(5)" is a list of one.
constexpr NodeId alternative(Context& c, PartId id, NodeId subject) {
    if (c[subject].is(Type::bag) && is_list_in_brackets(c, id)) return bag_of(c, id);
    const PartId inner = c[id].is(Form::bracket) ? c[id].left : id;
    return is_hand(c.plain, subject) && c[inner].is(Form::number) ? hand(c, inner) : resolve(c, id);
}

constexpr NodeId compared(Context& c, const Part& part, NodeId subject, NodeId other,
                          Range source) {
    if (part.has(with::reversal)) return comparison(c.plain, part.op, other, subject, source);
    return comparison(c.plain, part.op, subject, other, source);
}

/// "is greater than the others", "is less than at least one of the ages".
constexpr NodeId compared_with_each(Context& c, const Part& part, NodeId subject, NodeId list,
                                    Range source) {
    const Span span = open_span(c, members_of(c.plain, list));
    const Quantity wanted = c[part.left].is(Form::so_many) ? c[part.left].quantity : all_of_them;
    return close_span(c, span, wanted, compared(c, part, subject, span.variable, source), source);
}

/// "is even", "is positive".
constexpr NodeId property(Context& c, const Part& part, NodeId subject, Range source) {
    if (!part.is(ExprKind::less))
        return arithmetic(c.plain, part.op, subject, none, source, Type::truth);
    return compared(c, part, subject, constant(c.plain, 0, part.source), source);
}

constexpr NodeId choices(Context& c, const Part& part, NodeId subject, Range source) {
    if (!part.is(ExprKind::constant) && !exists(c[part.left].next) &&
        (c[subject].is(Type::number) || is_one_card(c.plain, subject)))
        return property(c, part, subject, source);
    List<NodeId> all;
    for (PartId id = part.left; exists(id); id = c[id].next) {
        if (c[id].is(Form::property)) {
            all.push(property(c, c[id], subject, source));
            continue;
        }
        const NodeId other = alternative(c, id, subject);
        const bool is_among = part.has(with::quantifier) && !has_holders(c.plain, subject) &&
                              (c[other].is(Type::list) || has_holders(c.plain, other));
        all.push(is_among ? membership(c, subject, other, source)
                          : comparison(c.plain, ExprKind::equal, subject, other, source));
    }
    return negated_if(c.plain, part.has(with::denial),
                      all.size() == 1 ? all[0] : count_node(c.plain, at_least_one, all, source),
                      source);
}

constexpr NodeId between(Context& c, NodeId low, NodeId subject, NodeId high, Range source) {
    const NodeId above = comparison(c.plain, ExprKind::at_most, low, subject, source);
    return both_at_once(c.plain, above,
                        comparison(c.plain, ExprKind::at_most, subject, high, source), source);
}

/// "is between -1 and -3 inclusive" has its higher end first.
constexpr NodeId in_range(Context& c, const Part& part, NodeId subject, Range source) {
    const NodeId first = resolve(c, part.left);
    const NodeId last = resolve(c, part.right);
    const bool is_reversed =
        is_literal(c, first) && is_literal(c, last) && literal(c, first) > literal(c, last);
    if (is_reversed && c[first].is(Type::number) && c[last].is(Type::number))
        return between(c, last, subject, first, source);
    const bool has_no_order =
        part.has(with::reversal) && c[first].fields != 0 && c[last].fields != 0;
    if ((is_reversed || has_no_order) &&  // "between November and February"
        c.plain.forks(part.source,
                      "{this} is read with the first end as the lower; compare with '<=' to say "
                      "what is meant"))
        return logic(c.plain, ExprKind::either, between(c, first, subject, last, source),
                     between(c, last, subject, first, source), source);
    return between(c, first, subject, last, source);
}

constexpr NodeId predicate(Context& c, PartId id, NodeId subject, Range source) {
    if (!c.plain.ok()) return subject;
    const Part& part = c[id];
    switch (part.form) {
        case Form::choices: return choices(c, part, subject, source);
        case Form::property: return property(c, part, subject, source);
        case Form::truth:
            need(c.plain, subject, Type::truth);
            return negated_if(c.plain, part.has(with::denial), subject, source);
        case Form::range: return in_range(c, part, subject, source);
        case Form::extreme: return extreme(c, part, subject, source);
        case Form::such_that: {
            const NodeId outer = c.scope.item;
            if (!part.has(with::own)) c.scope.item = subject;
            const NodeId said = claim(c, part.left);
            c.scope.item = outer;
            return said;
        }
        case Form::comparison: {
            const NodeId other = resolve(c, part.left);
            if (part.value > 1)
                subject = arithmetic(c.plain, ExprKind::multiply,
                                     constant(c.plain, part.value, part.source), subject, source);
            const bool is_of_members = has_holders(c.plain, other) &&
                                       !has_holders(c.plain, subject) &&
                                       c[subject].is(Type::number);
            const NodeId link =
                c[other].is(Type::list) || c[part.left].is(Form::so_many) || is_of_members
                    ? compared_with_each(c, part, subject, other, source)
                    : compared(c, part, subject, other, source);
            if (!exists(part.right)) return link;
            return both_at_once(c.plain, link, predicate(c, part.right, other, source), source);
        }
        default:
            c.plain.fail(source, "{this} needs several values, such as '{list}'");
            return subject;
    }
}

}  // namespace cheryl::detail::meaning
