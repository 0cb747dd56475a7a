// Claims that "and", "or" or a comma joins, and the doubts about how far each of them reaches.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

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
        !part.verb.negated && !verb.has(with::whether) && c[part.left].is(Who::i);
    return exists(verb.left) && !is_asserted &&
           (c[verb.left].is(Form::fact) || c[verb.left].is(Form::logic));
}

/// "I don't know x and y can't be 2" could have "x and y" for a subject.
constexpr void doubt_shared_subject(Context& c, const Part& both, NodeId read) {
    const Part& first = c[both.left];
    const Part& second = c[both.right];
    if (both.has(with::sentence) || !first.is(Form::report) || !second.is(Form::fact)) return;
    const Part& verb = c[first.right];
    if (verb.is(Form::knowing) && exists(verb.left) && c[verb.left].sort == c[second.left].sort &&
        second.verb.is_modal())
        c.plain.doubt(
            both.source,
            "{this} is read as two claims, {read}; write ', and' for that, or 'know that'", read);
}

/// "If A, B, and C", before the comma of ", D".
constexpr bool is_list_after_if(const Context& c, const Part& part) {
    if (!part.is_logic(ExprKind::both) || !part.has(with::sentence) || part.has(with::stop))
        return false;
    const Part& first = c[part.left];
    return first.is_logic(ExprKind::implies) ? first.has(with::comma) : is_list_after_if(c, first);
}

/// Whether a clause is only a subject and "know" or "knows".
constexpr bool is_only_know(const Context& c, PartId id) {
    const Part& clause = c[id];
    if (!clause.is(Form::report) || !clause.verb.is(Helper::none) || clause.verb.past) return false;
    const Part& verb = c[clause.right];
    return verb.is(Form::knowing) && !exists(verb.left) && adverbs_of(c, id) == 0;
}

/// The first words of "You know, x is even" and of "I know, I don't know either".
constexpr bool opens_with_filler(const Context& c, const Part& both, NodeId right) {
    if (!is_only_know(c, both.left) || !both.has(with::sentence) || c.so_far.replies > 0)
        return false;
    const Part& second = c[both.right];
    if (second.is(Form::report) && c[second.right].is(Form::elided)) return false;
    const Shape next = shape_of(c.plain, right);
    const Who who = c[c[both.left].left].who;
    return who == Who::you || (who == Who::i && next.subject == the_speaker && next.negated);
}

/// "A and B and C", for what was read as "if A then B, and C".
constexpr NodeId as_condition(PlainForm& plain, NodeId list) {
    const Node it = plain[list];
    if (!it.is(ExprKind::both) && !it.is(ExprKind::implies)) return list;
    return logic(plain, ExprKind::both,
                 it.is(ExprKind::both) ? as_condition(plain, it.left) : it.left, it.right,
                 it.source);
}

/// A claim that `ends_open`, with `more` inside its "if", its "maybe" or what is known.
constexpr NodeId continued(Context& c, NodeId claim, NodeId more) {
    Node it = c[claim];
    if (const NodeId possible = what_might_be(c.plain, claim); exists(possible))
        return found_by(c.plain, c[it.left].who, Mode::possible,
                        logic(c.plain, ExprKind::both, possible, more, it.source), it.source);
    if (it.is(ExprKind::implies))
        it.right = logic(c.plain, ExprKind::both, it.right, more, it.source);
    else if (it.is(ExprKind::both))
        it.right = continued(c, it.right, more);
    else if (it.is(NodeKind::knowledge) && !it.modal)
        it.left = logic(c.plain, ExprKind::both, it.left, more, it.source);
    else if (exists(it.left) && !it.plain && !(it.modal && it.in_full))
        it.left = continued(c, it.left, more);
    else
        c.plain.fail(it.source, "it is unclear where {this} would go on");
    return add_changed(c.plain, it);
}

/// A bare comma may be meant to go on with a list, to end a condition, or to set off a filler.
/// This gives such a reading of both claims, if it is to be taken, or none.
[[nodiscard]] constexpr NodeId doubt_comma(Context& c, const Part& both, NodeId left,
                                           NodeId right) {
    if (is_list_after_if(c, c[both.left]) &&
        c.plain.forks(c[both.right].source,
                      "{this} is read as a claim of its own, as the condition ends at its first "
                      "comma; write ', and' for that, or 'then' to end the condition here"))
        return logic(c.plain, ExprKind::implies, as_condition(c.plain, left), right, both.source);
    if (opens_with_filler(c, both, right) &&
        c.plain.forks(c[both.left].source,
                      "{this} is read as a claim; write 'the whole answer' after it for that, or "
                      "take it out"))
        return right;
    if (both.has(with::sentence) && (c[right].plain || c[both.left].is_logic(ExprKind::implies)) &&
        ends_open(c, both.left) &&
        c.plain.forks(c[both.right].source,
                      "{this} is read as a claim of its own, as a comma ends what is before it; "
                      "write ', and' for that, or join the whole list with 'and' inside brackets"))
        return continued(c, left, right);
    if (c[both.right].is_logic(ExprKind::either) &&
        c.plain.forks(both.source,
                      "the comma in {this} is read as 'and'; write 'and' or 'or', with brackets"))
        return logic(c.plain, ExprKind::either, left, right, both.source);
    return none;
}

/// The second claim of "x might be 2. If so, y is 3", with its condition.
constexpr NodeId under_if_so(Context& c, PartId both, NodeId left, NodeId right) {
    const Part& second = c[c[both].right];
    const Index gap = c[c[both].left].source.end;
    const Index next = first_word(c, second);
    if ((adverbs_at(c, gap, next, both) & adverb::if_so) == 0) return right;
    const NodeId supposed = left_open_by(c.plain, left);
    if (!exists(supposed)) return right;
    take_adverbs(c, gap, next, adverb::if_so, both);
    return conditional(c, supposed, right, second.source);
}

constexpr NodeId conjunction(Context& c, PartId id, NodeId left) {
    const Part& part = c[id];
    c.so_far.after_stop = part.has(with::stop);
    if (c.so_far.after_stop) c.so_far.opening_time = ClaimKind::fact;
    const NodeId right = under_if_so(c, id, left, claim(c, part.right));
    if (part.has(with::comma))
        if (const NodeId other = doubt_comma(c, part, left, right); exists(other)) return other;
    if (part.has(with::consequence) && c[part.left].is_logic(ExprKind::implies) &&
        c.plain.forks(c[part.right].source,
                      "{this} is read as said outright; put a full stop in place of the comma "
                      "before it for that or, to keep the condition, join it on with a bare 'and'"))
        return continued(c, left, right);
    const NodeId read = logic(c.plain, ExprKind::both, left, right, part.source);
    doubt_shared_subject(c, part, read);
    return read;
}

/// In "x is 1, or else y must be 2" and in "A and either B or C", "must" and "either" may reach
/// over the "or".
[[nodiscard]] constexpr NodeId doubt_or(Context& c, const Part& part, NodeId read) {
    const Node left = c[c[read].left];
    const Node right = c[c[read].right];
    if ((left.plain || left.is_must()) && (right.plain || right.is_must()) && !c[read].plain) {
        const NodeId first = without_must(c.plain, c[read].left);
        const NodeId either =
            logic(c.plain, part.op, first, without_must(c.plain, c[read].right), part.source);
        const NodeId certain = speaker_finds(c, Mode::certain, either, part.source);
        if (c.plain.forks(part.source, could_also_mean, read, certain)) return certain;
    }
    if (!c[part.left].is_logic(ExprKind::both) || !c.plain.ok()) return read;
    const Part& second = c[c[part.left].right];
    if ((adverbs_at(c, second.source.begin, first_word(c, second)) & adverb::either) == 0)
        return read;
    const NodeId choice = logic(c.plain, part.op, left.right, c[read].right, part.source);
    return c.plain.choose(
        {second.source.begin, part.source.end},
        "'either' does not group, so this is read as {read}; for the other reading, put "
        "parentheses around {this}: {else}",
        read, logic(c.plain, ExprKind::both, left.left, choice, part.source));
}

/// "A and B and C", or the same with "or", "iff" or "xor". It is a loop, as compilers limit the
/// depth of calls.
constexpr NodeId chain(Context& c, PartId id) {
    const ExprKind op = c[id].op;
    const bool is_and = op == ExprKind::both;
    const bool is_or = op == ExprKind::either;
    List<PartId> links;
    for (; c[id].is_logic(op); id = c[id].left) links.push(id);
    NodeId read = is_and ? claim(c, id) : unasserted(c, id, false, !is_or);
    for (Index i = links.size(); i-- > 0 && c.plain.ok();) {
        const Part& link = c[links[i]];
        read = is_and
                   ? conjunction(c, links[i], read)
                   : logic(c.plain, op, read, unasserted(c, link.right, false, false), link.source);
        if (is_or) read = doubt_or(c, link, read);
    }
    return read;
}

}  // namespace cheryl::detail::meaning
