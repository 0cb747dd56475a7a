// The subject of a fact: one value, several together, or so many of several.
#pragma once

#include <cheryl/meaning/resolve.hpp>

#include <bit>
#include <cstdint>

namespace cheryl::detail::meaning {

constexpr bool speaks_of_others(const Context& c) {
    for (const Part& part : c.line->parts)
        if (part.is(Form::the_others)) return true;
    return false;
}

/// Whether a clause speaks of values together: "are all different", "add up to 13".
constexpr bool is_collective(const Context& c, const Part& clause) {
    return c[clause.right].is(Form::alike) || c[clause.right].is(Form::total);
}

/// They are all different, and leave no gap.
constexpr NodeId consecutive(PlainForm& plain, NodeId list, Range source) {
    list = members_of(plain, list);
    need_numbers(plain, list);
    const NodeId width = arithmetic(
        plain, ExprKind::subtract, fold_node(plain, ExprKind::maximum, Type::number, list, source),
        fold_node(plain, ExprKind::minimum, Type::number, list, source), source);
    const NodeId size = add(plain, {NodeKind::size, Type::number, source, list});
    return both_at_once(plain, fold_node(plain, ExprKind::unequal, Type::truth, list, source),
                        comparison(plain, ExprKind::less, width, size, source), source);
}

constexpr NodeId said_of_all(Context& c, const Part& clause, NodeId list, Quantity wanted) {
    const Part& said = c[clause.right];
    if (said.is(Form::total)) {
        if (!wanted.all)
            c.plain.fail(clause.source,
                         "{this} counts values, but only all of them together have a total; speak "
                         "of 'the sum of' or 'the product of' those that are meant");
        list = members_of(c.plain, list);
        need_numbers(c.plain, list);
        const NodeId total = fold_node(c.plain, said.op, Type::number, list, c[list].source);
        return predicate(c, said.left, total, clause.source);
    }
    if (!wanted.all && wanted.most != 0)
        c.plain.fail(clause.source,
                     "{this} can be said only of all of them, of some two, or of no two");
    need_value(c.plain, sample_of(c.plain, list));
    const Range items = c[list].parts;
    for (Index i = items.begin; i < items.end; ++i)  // only to refuse what cannot be compared
        comparison(c.plain, ExprKind::equal, c.plain.parts[items.begin], c.plain.parts[i],
                   clause.source);
    if (said.is(ExprKind::add)) {  // "consecutive"
        if (!wanted.all)
            c.plain.fail(clause.source, "{this} can be said only of all of them, or of some two");
        return consecutive(c.plain, list, clause.source);
    }
    // "No two are equal" is "all are different".
    const bool differ = said.is(ExprKind::unequal) == wanted.all;
    return fold_node(c.plain, differ ? ExprKind::unequal : ExprKind::equal, Type::truth, list,
                     clause.source);
}

/// Counts the items of a list of which a clause's predicate holds.
constexpr NodeId count_items(Context& c, PartId id, NodeId list, Quantity wanted, bool negated);

constexpr NodeId said_of_item(Context& c, PartId id, NodeId item, bool negated) {
    const Part& clause = c[id];
    const bool is_list = c[item].is(Type::list);
    if (is_list && !is_collective(c, clause)) return count_items(c, id, item, all_of_them, negated);
    const NodeId said = is_list ? said_of_all(c, clause, item, all_of_them)
                                : predicate(c, clause.right, item, clause.source);
    return negated_and_certain(c, id, said, negated, c[clause.left].source.end);
}

constexpr NodeId count_items(Context& c, PartId id, NodeId list, Quantity wanted, bool negated) {
    const Node items = c[list];
    const Range source = c[id].source;
    const Part& subject = c[c[id].left];
    const PartId name = subject.is(Form::so_many) && c[subject.left].is(Form::binding)
                            ? c[subject.left].left
                            : no_part;
    if (exists(name) && exists(c[name].next))
        c.plain.fail(c[subject.left].source,
                     "count with one variable at a time, or write 'for some' before {this}");
    if (exists(name) || (!items.is(NodeKind::things) && !items.is(NodeKind::tuple))) {
        const Span span = open_span(c, list, name);
        return close_span(c, span, wanted, said_of_item(c, id, span.variable, negated), source);
    }
    if (items.is(NodeKind::things)) {
        Node node{.kind = NodeKind::people, .source = source, .who = bound(c.plain.binders++)};
        c.scope.others = things(c.plain, items.noun, node.who, items.source);
        if (items.except != no_one && speaks_of_others(c))
            c.plain.doubt(items.source,
                          "'the others' are read as all but the one that is counted, and not only "
                          "the rest of {this}; for those, write 'for some p among' before it",
                          list);
        c.scope.in_count = true;
        node.left =
            said_of_item(c, id, thing(c.plain, node.who, items.noun, items.source), negated);
        node.group = c.plain.store(owners_of(c.plain, items.noun));
        node.quantity = wanted;
        node.except = items.except;
        node.noun = items.noun;
        return add(c.plain, node);
    }
    List<NodeId> claims;
    c.scope.counted = list;
    for (Index i = items.parts.begin; i < items.parts.end && c.plain.ok(); ++i) {
        List<NodeId> rest;
        if (items.parts.size() <= limit::fields)
            for (Index j = items.parts.begin; j < items.parts.end; ++j)
                if (j != i) rest.push(c.plain.parts[j]);
        c.scope.others = rest.empty() ? none : tuple(c.plain, rest, items.source);
        claims.push(said_of_item(c, id, c.plain.parts[i], negated));
    }
    return count_node(c.plain, wanted, claims, source);
}

/// "Neither the ages nor the heights".
constexpr bool is_list_of_lists(const Context& c, NodeId list) {
    const Range items = c[list].parts;
    return c[list].is(NodeKind::tuple) && !items.empty() &&
           c[c.plain.parts[items.begin]].is(Type::list);
}

/// The items of a list, or none if they cannot be named one by one.
constexpr List<NodeId> named_items(PlainForm& plain, NodeId list) {
    const Node whole = plain[list];
    List<NodeId> items;
    if (whole.is(NodeKind::tuple))
        for (Index i = whole.parts.begin; i < whole.parts.end; ++i) items.push(plain.parts[i]);
    if (whole.is(NodeKind::things) && whole.except == no_one && !plain.is_crowd())
        for (const Person owner : owners_of(plain, whole.noun))
            items.push(thing(plain, owner, whole.noun, whole.source));
    return items;
}

/// What a clause says of each choice of so many items.
constexpr List<NodeId> said_of_choices(Context& c, PartId id, NodeId list,
                                       const List<NodeId>& items, Number size) {
    List<NodeId> claims;
    for (std::uint64_t choice = 0; choice < bit(items.size()); ++choice) {
        if (std::popcount(choice) != size) continue;
        List<NodeId> chosen;
        for (Index i = 0; i < items.size(); ++i)
            if ((choice & bit(i)) != 0) chosen.push(items[i]);
        claims.push(
            said_of_item(c, id, tuple(c.plain, chosen, c[list].source), c[id].verb.negated));
    }
    return claims;
}

/// "Two of the cards add up to 14": it is true of some choice of so many more, after those
/// `chosen`.
constexpr NodeId said_of_some_choice(Context& c, PartId id, NodeId list, Number more,
                                     List<NodeId> chosen = {}) {
    const Part& clause = c[id];
    if (more > limit::chosen_from)
        c.plain.fail(clause.source, "{this} chooses more than the limit of {} members",
                     limit::chosen_from);
    if (more == 0 || !c.plain.ok())
        return said_of_item(c, id, tuple(c.plain, chosen, c[list].source), clause.verb.negated);
    // A variable goes over members, so whole hands are written out.
    if (const List<NodeId> wholes = named_items(c.plain, list);
        has_holders(c.plain, list) && more <= wholes.size() && wholes.size() <= limit::chosen_from)
        return count_node(c.plain, at_least_one, said_of_choices(c, id, list, wholes, more),
                          clause.source);
    const Span span = open_span(c, list);
    chosen.push(span.variable);
    // Their order cannot matter, unless the members that are passed over do.
    const NodeId rest = rest_of(c, span, !speaks_of_others(c));
    return close_span(c, span, at_least_one, said_of_some_choice(c, id, rest, more - 1, chosen),
                      clause.source);
}

/// "No two add up to 3", "no three are equal": it is false of every choice of so many.
constexpr NodeId said_of_no_choice(Context& c, PartId id, NodeId list) {
    const Part& clause = c[id];
    const Mode mode = mode_of(clause.verb);
    const Number size = c[clause.left].value;
    const List<NodeId> items = named_items(c.plain, list);
    if (size < 2 || size > items.size() || items.size() > limit::chosen_from) {
        if (size > 1 && !c[list].is(NodeKind::tuple))
            return speaker_finds(
                c, clause.verb.is(Helper::can) ? Mode::certain : mode,
                negation_of(c.plain, said_of_some_choice(c, id, list, size), clause.source),
                clause.source);
        // Format 1 reads "No ages add up to 3" as "No, the ages add up to 3".
        const NodeId read = said_of_item(c, id, list, clause.verb.negated);
        const NodeId meant = c.plain.choose(
            clause.source, "{this} is read as {read}, without its 'no'; to deny it, write {else}",
            read, negation_of(c.plain, read, clause.source));
        return speaker_finds(c, mode, meant, clause.source);
    }
    const Scope outer = c.scope;
    c.scope.denied = !outer.denied;
    c.scope.unasserted = true;
    const List<NodeId> claims = said_of_choices(c, id, list, items, size);
    c.scope = outer;
    if (claims.size() == 1 && !clause.verb.is_modal())
        return negation_of(c.plain, claims[0], clause.source);
    return with_mode(c, id, mode, count_node(c.plain, none_of_them, claims, clause.source), false);
}

/// Whether a clause with "no" is about choices from a list. "No two are equal" needs none. The
/// subject's `value` is 1 for "no", and 2 for "no two".
constexpr bool is_of_each_choice(const Context& c, const Part& clause, NodeId list) {
    const Part& subject = c[clause.left];
    if (c[clause.right].is(Form::alike))
        return subject.value > (c[clause.right].is(ExprKind::add) ? 1 : 2);
    // Format 1 refuses "no hats add up to 3", but not the same of a name for several values.
    const bool by_noun = !c[list].is(NodeKind::tuple) &&
                         !(c[list].is(NodeKind::things) && c[subject.left].is(Form::name));
    return subject.value > (by_noun ? 1 : 0);
}

/// How many members a clause speaks of at once: 2, for "some two add up to 9" and for "at least two
/// are equal". It is less than 2 if the clause does not say.
constexpr Number size_of_choice(const Context& c, const Part& clause, Quantity wanted) {
    if (const Number size = c[clause.left].value; size > 1) return size;
    const Part& said = c[clause.right];
    return wanted.most == absent && said.is(Form::alike) && said.is(ExprKind::equal) ? wanted.least
                                                                                     : 0;
}

constexpr NodeId collective_fact(Context& c, PartId id, NodeId list, Quantity wanted) {
    const Part& clause = c[id];
    const Part& subject = c[clause.left];
    const bool is_none = wanted.most == 0;
    if (const Number size = size_of_choice(c, clause, wanted); size > 1 && !is_none && !wanted.all)
        return speaker_finds(c, mode_of(clause.verb), said_of_some_choice(c, id, list, size),
                             clause.source);
    if (is_none && is_of_each_choice(c, clause, list)) return said_of_no_choice(c, id, list);
    // "No two are not equal" is "all are equal".
    const bool cancels = is_none && clause.verb.negated;
    if (cancels) wanted = all_of_them;
    const NodeId all = negated_and_certain(c, id, said_of_all(c, clause, list, wanted),
                                           clause.verb.negated && !cancels, subject.source.end);
    if (!is_none) return speaker_finds(c, mode_of(clause.verb), all, clause.source);

    // "No two can be equal": it is certain that none are.
    const bool by_can = clause.verb.is(Helper::can);
    if (by_can && !cancels) return speaker_finds(c, Mode::certain, all, clause.source);
    const NodeId read =
        speaker_finds(c, by_can ? Mode::possible : mode_of(clause.verb), all, clause.source);
    if (read == all && (adverbs_at(c, subject.source.end, clause.after) & adverb::certainly) == 0)
        return read;
    const char* const why =
        "{this} is read as {read}; for what is known of each pair, name the pairs";
    if (!c.plain.forks_if(clause.verb.is(Helper::might), clause.source, why, read)) return read;
    return speaker_finds(c, Mode::certain, all, clause.source);  // no pair might be
}

constexpr NodeId fact_of_several(Context& c, PartId id, NodeId list) {
    const Part& clause = c[id];
    const Part& subject = c[clause.left];
    const bool is_counted = subject.is(Form::so_many);
    Quantity wanted = is_counted ? subject.quantity : all_of_them;
    const Mode mode = mode_of(clause.verb);
    doubt_size(c, clause.source, is_counted && subject.size > 0 ? subject.size : clause.size, list);
    if (is_collective(c, clause) && !is_list_of_lists(c, list))
        return collective_fact(c, id, list, wanted);
    if (const Part& said = c[clause.right];
        !is_counted && said.is(Form::comparison) &&
        (said.is(ExprKind::equal) || said.is(ExprKind::unequal)) && c[said.left].is(Sort::list))
        c.plain.fail(clause.source,
                     "{this} compares one list with another, in which order may or may not count; "
                     "say what holds of each member, as with 'is one of'");
    if (is_counted) wanted = subject.how_many();

    // "are not both odd" denies the whole, and "are not odd" each.
    const bool at_once = clause.has(with::at_once);
    const Scope outer = c.scope;
    c.scope.denied = outer.denied != (wanted.most == 0 || (at_once && clause.verb.negated));
    c.scope.unasserted = outer.unasserted || !wanted.all;
    c.scope.plain_only = outer.plain_only || !clause.is(Sort::claim);
    NodeId count = count_items(c, id, list, wanted, clause.verb.negated && !at_once);
    c.scope = outer;
    c.so_far.subject = none;
    count = counted_as_written(c, id, count);
    if (at_once)
        return speaker_finds(
            c, mode, negated_if(c.plain, clause.verb.negated, count, clause.source), clause.source);
    return with_mode(c, id, mode, count, false);
}

/// Whether what a clause says could not be said of one value.
constexpr bool needs_several(const Context& c, const Part& clause) {
    return is_collective(c, clause) || speaks_of_others(c);
}

constexpr bool is_list_of_holders(const Context& c, NodeId list) {
    const Range items = c[list].parts;
    for (Index i = items.begin; i < items.end; ++i)
        if (!has_holders(c.plain, c.plain.parts[i])) return false;
    return c[list].is(NodeKind::tuple);
}

/// Whether a clause is about hands, or fields that are lists, and not about their members.
constexpr bool is_about_wholes(const Context& c, const Part& clause, NodeId subject) {
    const Part& said = c[clause.right];
    const Part& written = c[clause.left];
    if (written.has(with::members)) return false;
    const bool are_several = c[subject].is(Type::list);
    const bool by_hand = english::speaks_of_hands(c.plain.recipe.words(written.source));
    if (said.is(Form::alike))
        return are_several && !said.is(ExprKind::add) &&
               (by_hand || is_list_of_holders(c, subject));
    if (said.is(Form::such_that)) return are_several ? by_hand : !written.is(Form::so_many);
    if (said.is(Form::comparison) && is_list_in_brackets(c, said.left)) return true;
    if (!said.is(Form::choices) && !said.is(ExprKind::equal) && !said.is(ExprKind::unequal))
        return false;
    const Part& other = c[said.left];
    const bool is_holder =
        other.is(Form::possession) ||
        (other.is(Form::name) && other.name != absent && c.plain.entry(other.name).holds_members);
    if (is_list_in_brackets(c, said.left) ||
        (is_holder && (other.is(Sort::list) || !c[subject].is(Type::bag))))
        return true;
    return are_several ? by_hand : !written.is(Form::so_many) && !c[subject].is(Type::bag);
}

/// "The ages include 7".
constexpr NodeId containing(Context& c, PartId id, NodeId list) {
    const Part& clause = c[id];
    if (c[clause.left].is(Form::so_many) ||
        (!c[list].is(Type::list) && !is_hand(c.plain, list) && !c[list].is(Type::bag)))
        c.plain.fail(c[clause.left].source,
                     "{this} is not one list, and so contains nothing; write 'is one of'");
    const NodeId said = membership(c, resolve(c, c[clause.right].left), list, clause.source);
    return speaker_finds(c, mode_of(clause.verb),
                         negated_and_certain(c, id, said, clause.verb.negated, clause.source.begin),
                         clause.source);
}

constexpr NodeId fact(Context& c, PartId id) {
    const Part& clause = c[id];
    const Part& written = c[clause.left];
    const bool is_counted = written.is(Form::so_many);
    const PartId noun = is_counted ? written.left : clause.left;
    NodeId subject =
        c[noun].is(Form::it) ? pronoun_it(c, noun, !needs_several(c, clause)) : resolve(c, noun);
    if (c[clause.right].is(Form::containing)) return containing(c, id, subject);
    if (has_holders(c.plain, subject) && !is_about_wholes(c, clause, subject))
        subject = members_of(c.plain, subject);
    if (is_counted && !c[subject].is(Type::list)) {
        List<NodeId> one;
        one.push(subject);
        subject = tuple(c.plain, one, c[noun].source);
    }
    NodeId found = none;
    if (c[subject].is(Type::list)) {
        found = fact_of_several(c, id, subject);
    } else {
        doubt_size(c, clause.source, clause.size, subject);
        const NodeId said = predicate(c, clause.right, subject, clause.source);
        found = speaker_finds(
            c, mode_of(clause.verb),
            negated_and_certain(c, id, said, clause.verb.negated, clause.source.begin),
            clause.source);
        if (c[clause.right].has(with::disjunction))
            found = doubt_free_choice(c, clause, said, found);
    }

    if (!c[subject].is(Type::name) && !c[subject].is(ExprKind::constant))
        c.so_far.subject = subject;
    return found;
}

}  // namespace cheryl::detail::meaning
