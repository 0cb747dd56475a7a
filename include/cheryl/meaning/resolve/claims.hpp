// Claims that are made of other claims: "and", "not", "if", "maybe", "for every".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId claim(Context& c, PartId id) {
    const NodeId found = resolve(c, id);
    need(c.plain, found, Type::truth);
    return found;
}

/// A claim that the line does not itself assert.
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
constexpr NodeId negation(Context& c, const Part& part) {
    const NodeId inner = unasserted(c, part.left, true, true);
    const NodeId read = logic(c.plain, ExprKind::negation, inner, none, part.source);
    const Part& clause = c[part.left];
    if ((!clause.is(Form::report) && !clause.is(Form::fact)) || !c.plain.ok()) return read;
    if (clause.has(with::only) && c[inner].is(ExprKind::both)) {
        Node others = c[c[inner].right];
        others.quantity = {1};
        const NodeId does = c[inner].left;
        c.plain.doubt(
            part.source, "{this} is read as {read}; if others do as well, write {else}", read,
            logic(c.plain, ExprKind::both, does, add_changed(c.plain, others), part.source));
    } else if (clause.has(with::only) || c[clause.left].has(with::only)) {
        c.plain.doubt(part.source, "{this} is read as {read}; if there are more, write 'more than'",
                      read);
    }
    return read;
}

/// What "if so" would stand for after a claim: what it left open.
constexpr NodeId left_open_by(const PlainForm& plain, NodeId id) {
    while (plain[id].is(ExprKind::both)) id = plain[id].right;
    if (!plain[id].is(ExprKind::negation)) return none;
    const Node& doubted = plain[plain[id].left];
    return doubted.is(ClaimKind::knows_whether) ? doubted.left : what_might_be(plain, id);
}

/// Whether a claim ends inside an "if", a "whether" or the like, which a list could go on with.
constexpr bool ends_open(const Context& c, PartId id) {
    const Part& part = c[id];
    if (part.is_logic(ExprKind::both) && !part.has(with::comma)) return ends_open(c, part.right);
    if (part.is(Form::possibility)) return !c[part.left].is(Form::bracket);
    if (part.is_logic(ExprKind::implies)) return !c[part.right].is(Form::bracket);
    if (!part.is(Form::report) || !c[part.right].is(Form::knowing)) return false;
    const Part& verb = c[part.right];
    const bool is_asserted =
        !part.verb.negated && !verb.has(with::whether) && c[part.left].who == Who::i;
    return verb.left != PartId::none && !is_asserted &&
           (c[verb.left].is(Form::fact) || c[verb.left].is(Form::logic));
}

/// "I don't know x and y can't be 2" could have "x and y" for a subject.
constexpr void doubt_shared_subject(Context& c, const Part& both, NodeId read) {
    const Part& first = c[both.left];
    const Part& second = c[both.right];
    if (both.has(with::sentence) || !first.is(Form::report) || !second.is(Form::fact)) return;
    const Part& verb = c[first.right];
    if (verb.is(Form::knowing) && verb.left != PartId::none &&
        c[verb.left].sort == c[second.left].sort && mode_of(second.verb) != Mode::plain)
        c.plain.doubt(
            both.source,
            "{this} is read as two claims, {read}; write ', and' for that, or 'know that'", read);
}

constexpr NodeId conjunction(Context& c, PartId id, NodeId left) {
    const Part& part = c[id];
    if (part.has(with::stop)) c.so_far.opening_time = ClaimKind::fact;
    NodeId right = claim(c, part.right);
    const Index gap = c[part.left].source.end;
    const Index next = first_word(c, c[part.right]);
    if ((adverbs_at(c, gap, next, id) & adverb::if_so) != 0) {
        if (const NodeId supposed = left_open_by(c.plain, left); supposed != none) {
            take_adverbs(c, gap, next, adverb::if_so, id);
            right = conditional(c, supposed, right, c[part.right].source);
        }
    }
    if (part.has(with::comma) && part.has(with::sentence) &&
        (c[right].plain || c[part.left].is_logic(ExprKind::implies)) && ends_open(c, part.left))
        c.plain.doubt(
            c[part.right].source,
            "{this} is read as a claim of its own, as a comma ends what is before it; write "
            "', and' for that, or join the whole list with 'and' inside brackets");
    if (part.has(with::comma) && c[part.right].is_logic(ExprKind::either))
        c.plain.doubt(part.source,
                      "the comma in {this} is read as 'and'; write 'and' or 'or', with brackets");
    const NodeId read = logic(c.plain, ExprKind::both, left, right, part.source);
    doubt_shared_subject(c, part, read);
    return read;
}

/// "or", "iff" and "xor".
constexpr NodeId connective(Context& c, const Part& part, NodeId left) {
    const NodeId right = unasserted(c, part.right, false, false);
    const NodeId read = logic(c.plain, part.op, left, right, part.source);
    if (part.is(ExprKind::either) && c[left].plain &&
        c[right].is_must())  // "x is 1, or else y must be 2"
        c.plain.doubt(
            part.source, "{this} is read as {read}; it could also mean {else}", read,
            speaker_finds(c, Mode::certain,
                          logic(c.plain, part.op, left, c[right].left, part.source), part.source));
    const Part& first = c[part.left];
    if (!part.is(ExprKind::either) || !first.is_logic(ExprKind::both) || !c.plain.ok()) return read;
    const Part& second = c[first.right];
    if ((adverbs_at(c, second.source.begin, first_word(c, second)) & adverb::either) != 0) {
        const Node both = c[left];
        const NodeId choice = logic(c.plain, ExprKind::either, both.right, right, part.source);
        c.plain.doubt(
            {second.source.begin, part.source.end},
            "'either' does not group, so this is read as {read}; for the other reading, put "
            "parentheses around {this}: {else}",
            read, logic(c.plain, ExprKind::both, both.left, choice, part.source));
    }
    return read;
}

/// "A and B and C", from left to right. It is a loop, as compilers limit the depth of calls.
constexpr NodeId chain(Context& c, PartId id) {
    const ExprKind op = c[id].op;
    List<PartId> links;
    for (; c[id].is_logic(op); id = c[id].left) links.push(id);
    NodeId read =
        op == ExprKind::both ? claim(c, id) : unasserted(c, id, false, op != ExprKind::either);
    for (Index i = links.size(); i-- > 0 && c.plain.ok();)
        read = op == ExprKind::both ? conjunction(c, links[i], read)
                                    : connective(c, c[links[i]], read);
    return read;
}

constexpr NodeId for_range(Context& c, const Part& part) {
    const Part& name = c[part.left];
    const Person variable = bound(c.plain.binders++);
    List<NodeId> head;
    head.push(add(c.plain, {NodeKind::variable, Type::number, name.source, none, none, variable}));
    head.push(as_number(c.plain, resolve(c, name.next)));
    head.push(as_number(c.plain, resolve(c, c[name.next].next)));
    const Index clauses = c.so_far.clauses.size();
    c.variables.push(variable);
    Node node{NodeKind::span, Type::truth, part.source,
              part.quantity.all ? claim(c, part.right) : unasserted(c, part.right, false, false)};
    c.variables.shrink_to(c.variables.size() - 1);
    c.so_far.clauses.shrink_to(clauses);  // they speak of the variable
    c.so_far.subject = none;
    node.parts = c.plain.store(head);
    node.quantity = part.quantity;
    return add(c.plain, node);
}

constexpr NodeId bracket(Context& c, const Part& part, NodeId inner) {
    if (part.size > 0) doubt_size(c, part.source, part.size, inner);
    if (part.has(with::how_many))
        c.plain.doubt(part.source,
                      "{this} is read as those values, {read}, and not as how many there are",
                      inner);
    if (c[part.left].source.end == part.source.end) return renamed(c.plain, inner, part.source);
    const NodeId copy = renamed(c.plain, inner, c[inner].source);
    const bool is_certain =
        c[copy].is(Type::truth) && c[copy].plain &&
        (adverbs_at(c, part.source.begin, part.source.begin) & adverb::certainly) != 0;
    return is_certain ? certainly(c, copy, part.source) : copy;
}

/// The forms that a time can stand before, and cover.
constexpr NodeId enclosing(Context& c, PartId id) {
    const Part& part = c[id];
    const bool negated = part.verb.negated;
    if (part.is(Form::bracket)) return bracket(c, part, resolve(c, part.left));
    if (part.is(Form::for_range)) return for_range(c, part);
    if (part.is_logic(ExprKind::negation)) return negation(c, part);
    if (part.is(Form::assertion) && !negated) return claim(c, part.left);
    const NodeId left = unasserted(c, part.left, part.is(Form::assertion), true);
    if (part.is(Form::assertion)) return negated_if(c.plain, true, left, part.source);
    if (!part.is(Form::possibility))
        return conditional(c, left, unasserted(c, part.right, false, false), part.source);
    const NodeId read = negated_if(
        c.plain, negated, speaker_finds(c, Mode::possible, left, part.source), part.source);
    doubt_present(c, id, read, true);
    return read;
}

constexpr NodeId enclosing_in_past(Context& c, PartId id, ClaimKind tense) {
    const Part& part = c[id];
    c.scope.past = true;
    const NodeId found = enclosing(c, id);
    c.scope.past = false;
    if (c[found].plain) return found;
    if (!part.is(Form::bracket)) note_opening_time(c, id, part.verb.past);
    take_adverbs(c, part.source.begin, part.source.end, exact_times, id);
    return in_tense(c.plain, tense, found, part.source);
}

/// Notes a clause, for later ones to refer to.
constexpr NodeId noted(Context& c, NodeId clause) {
    if (c[clause].is(Type::truth)) c.so_far.clauses.push(clause);
    return clause;
}

constexpr NodeId resolve(Context& c, PartId id) {
    if (!c.plain.ok()) return NodeId{0};
    const Part& part = c[id];
    if (part.form < Form::bracket || part.is(Form::so_many)) return value(c, id);
    switch (part.form) {
        case Form::fact: return noted(c, at_time_of_clause(c, id, fact(c, id)));
        case Form::report: return noted(c, report(c, id));
        case Form::echo: return noted(c, at_time_of_clause(c, id, echo(c, id)));
        case Form::common: return common_knowledge(c, id);
        case Form::reply: return reply(c, id);
        case Form::that: return quotation(c, part.source);
        default: break;
    }
    if (part.is(Form::logic) && !part.is(ExprKind::negation) && !part.is(ExprKind::implies))
        return chain(c, id);
    if (const ClaimKind tense = time_around(c, id); tense != ClaimKind::fact)
        return enclosing_in_past(c, id, tense);
    // Brackets nest deepest, so they take no call of their own: compilers allow 512.
    return part.is(Form::bracket) ? bracket(c, part, resolve(c, part.left)) : enclosing(c, id);
}

}  // namespace cheryl::detail::meaning
