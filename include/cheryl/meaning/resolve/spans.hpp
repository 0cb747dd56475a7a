// A variable that goes over a list. Whatever is said of each member, or worked out from each, comes
// to this, unless the members can be written out one by one.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr bool is_taken(const Context& c, std::string_view name) {
    for (const Part& part : c.line->parts)
        if (part.is(Form::variable) && same_letters(c.plain.recipe.words(part.source), name))
            return true;
    return c.plain.glossary.find(name) != absent;
}

/// "p", "q" and so on, and then "p2".
constexpr Range unused_name(Context& c) {
    constexpr std::string_view letters = "pqruvw";
    for (;;) {
        const Index tried = c.so_far.names_made_up++;
        String name = String::of(letters[tried % letters.size()]);
        if (tried >= letters.size()) name << tried / letters.size() + 1;
        if (!is_taken(c, name.view())) return c.plain.recipe.store(name.view());
    }
}

/// It has the type of the members, which must all have the same.
constexpr Node variable_over(PlainForm& plain, NodeId list) {
    const NodeId sample = sample_of(plain, list);
    Node node{NodeKind::variable, plain[sample].type, plain[list].source};
    need_value(plain, sample);
    if (node.is(Type::number) || is_one_card(plain, sample)) {
        need_numbers(plain, list);
        node.type = Type::number;
        return node;
    }
    node.fields = plain[sample].fields;
    const Range items = plain[list].parts;
    for (Index i = items.begin; i < items.end; ++i) {
        const NodeId item = sample_of(plain, plain.parts[i]);
        need(plain, item, node.type);
        node.fields |= plain[item].fields;
    }
    return node;
}

constexpr NodeId rest_of(Context& c, const Span& span, bool only_later) {
    return add(c.plain, {.kind = NodeKind::rest,
                         .type = Type::list,
                         .source = c[span.list].source,
                         .left = span.list,
                         .value = only_later ? 1 : 0,
                         .who = c[span.variable].who});
}

constexpr Span open_span(Context& c, NodeId list, PartId name) {
    Node node = variable_over(c.plain, list);
    node.who = bound(c.plain.binders++);
    // Inside "for some n from 1 to 9", "the others" go on meaning what they do outside it.
    const bool is_bare_range = exists(name) && c[name].has(with::numbers);
    node.value = is_bare_range ? 1 : 0;
    node.noun = c.plain.variables.push(exists(name) ? c[name].source : unused_name(c));
    const Span span{add(c.plain, node), list, c.scope.others, c.scope.counted,
                    c.so_far.clauses.size()};
    if (exists(name)) c.variables.push(span.variable);
    if (is_bare_range) return span;
    c.scope.counted = list;
    c.scope.others = rest_of(c, span, false);
    return span;
}

constexpr NodeId close_span(Context& c, const Span& span, Quantity wanted, NodeId body,
                            Range source) {
    if (!c.variables.empty() && c.variables.back() == span.variable)
        c.variables.shrink_to(c.variables.size() - 1);
    c.scope.others = span.outer_others;
    c.scope.counted = span.outer_counted;
    c.so_far.clauses.shrink_to(span.clauses);  // they speak of the variable
    c.so_far.subject = none;
    const Index first = c.plain.parts.push(span.variable);
    c.plain.parts.push(span.list);
    return add(c.plain, {.kind = NodeKind::span,
                         .source = source,
                         .left = body,
                         .parts = {first, first + 2},
                         .quantity = wanted});
}

/// Each further variable goes over the members that those before it leave.
constexpr NodeId for_each_variable(Context& c, const Part& part, PartId name, NodeId list) {
    const Span span = open_span(c, list, name);
    const Scope outer = c.scope;
    c.scope.unasserted = outer.unasserted || !part.quantity.all;
    const NodeId body = exists(c[name].next)
                            ? for_each_variable(c, part, c[name].next, rest_of(c, span, false))
                            : claim(c, part.right);
    c.scope = outer;
    return close_span(c, span, part.quantity, body, part.source);
}

constexpr NodeId for_range(Context& c, const Part& part) {
    return for_each_variable(c, part, c[part.left].left, resolve(c, part.left));
}

constexpr NodeId fold_over(Context& c, const Part& part) {
    const PartId name = c[part.left].left;
    if (exists(c[name].next) || part.is(ExprKind::subtract))
        c.plain.fail(part.source,
                     "only a sum, a product, a largest or the like goes 'over' a variable, and "
                     "over one at a time");
    const Span span = open_span(c, resolve(c, part.left), name);
    const NodeId each = as_number(c.plain, resolve(c, part.right));
    const NodeId all = close_span(c, span, {}, each, part.source);
    c.written(all).type = Type::number;
    c.written(all).op = part.op;
    return all;
}

constexpr NodeId membership(Context& c, NodeId value, NodeId list, Range source) {
    const Span span = open_span(c, members_of(c.plain, list));
    const bool is_card = is_hand(c.plain, span.variable) && c[value].is(ExprKind::constant) &&
                         c[value].is(Type::number);
    if (is_card)
        value =
            constant(c.plain, number_as_word(c.plain, c[value].value), c[value].source, Type::word);
    const NodeId found =
        close_span(c, span, at_least_one,
                   comparison(c.plain, ExprKind::equal, span.variable, value, source), source);
    c.written(found).op = ExprKind::equal;
    return found;
}

}  // namespace cheryl::detail::meaning
