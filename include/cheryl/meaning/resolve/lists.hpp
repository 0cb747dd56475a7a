// What any list has: members, their type, their number, and a largest.
#pragma once

#include <cheryl/meaning/resolve.hpp>
#include <cheryl/recipe/bag.hpp>
#include <cheryl/support/order.hpp>

namespace cheryl::detail::meaning {

constexpr bool has_holders(const PlainForm& plain, NodeId id) {
    const Node& it = plain[id];
    if (it.is(NodeKind::things) || it.is(NodeKind::seen))
        for (const Possession& owned : plain.possessions)
            if (owned.noun == it.noun && has_holders(plain, owned.node)) return true;
    if (it.is(NodeKind::tuple))
        for (Index i = it.parts.begin; i < it.parts.end; ++i)
            if (has_holders(plain, plain.parts[i])) return true;
    if ((it.fields & plain.hands_of_several) == 0) return it.is(Type::bag);
    const bool is_member = it.is(NodeKind::variable) || it.is(ExprKind::constant);
    return it.is(Type::bag) || !is_member;
}

constexpr NodeId members_of(PlainForm& plain, NodeId id) {
    if (!has_holders(plain, id)) return id;
    return list_node(plain, NodeKind::members, id, none, plain[id].source);
}

constexpr bool has_numbered_deck(const PlainForm& plain) {
    for (const Recipe::Card& card : plain.recipe.deck)
        if (!plain.recipe.lexicon[card.word].numeric) return false;
    return true;
}

/// A member of a hand or of a field that is a list.
constexpr NodeId sample_held_by(PlainForm& plain, NodeId holder) {
    const Node it = plain[holder];
    const bool is_number = it.is(Type::bag) || (is_hand(plain, holder) && has_numbered_deck(plain));
    if (is_number) return constant(plain, 0, it.source);
    return add(plain, {.type = it.type, .source = it.source, .fields = it.fields});
}

constexpr void need_members(PlainForm& plain, NodeId list) {
    const Node& it = plain[list];
    if (it.is(Type::list) && (it.counts() || it.is(NodeKind::past)))
        plain.fail(it.source,
                   "{this} can only be known or told as a whole; to say more of those who fit, "
                   "count them");
}

constexpr NodeId sample_of(PlainForm& plain, NodeId list) {
    need_members(plain, list);
    const Node it = plain[list];
    switch (it.kind) {
        case NodeKind::things:
        case NodeKind::seen: return thing(plain, the_speaker, it.noun, it.source);
        case NodeKind::rest: return sample_of(plain, it.left);
        case NodeKind::members: return sample_held_by(plain, sample_of(plain, it.left));
        case NodeKind::each_of:
        case NodeKind::digits:
        case NodeKind::numbers: return constant(plain, 0, it.source);
        case NodeKind::tuple:
            return it.parts.empty() ? list : sample_of(plain, plain.parts[it.parts.begin]);
        default: return plain.ok() ? list : constant(plain, 0, it.source);
    }
}

constexpr void need_numbers(PlainForm& plain, NodeId list) {
    const Node it = plain[list];
    const Node inner = it.is(NodeKind::members) ? plain[it.left] : it;
    if (!inner.is(NodeKind::tuple)) {
        as_number(plain, sample_of(plain, list));
        return;
    }
    for (Index i = inner.parts.begin; i < inner.parts.end; ++i)
        need_numbers(plain, members_of(plain, plain.parts[i]));
}

/// "both numbers", of three.
constexpr void doubt_size(Context& c, Range source, Index said, NodeId list) {
    const Node& it = c[list];
    if (said == 0 || (it.is(Type::list) && !it.is(NodeKind::tuple) && !it.is(NodeKind::things)) ||
        it.is(Type::bag))
        return;
    Index size = it.is(NodeKind::tuple) ? it.parts.size() : 1;
    if (it.is(NodeKind::things))
        size = owners_of(c.plain, it.noun).size() - (it.except != no_one ? 1 : 0);
    if (said != size)
        c.plain.doubt(source,
                      "{this} says how many there are, but is read as of {read}; name the ones "
                      "that are meant",
                      list);
}

constexpr NodeId seen_by(Context& c, const Part& part) {
    const Person who = person(c, part.left);
    bool someone_sees = false;
    for (const Statement& it : c.plain.statements) {
        someone_sees = someone_sees || it.sees;
        if (it.sees && it.is_step && c.scope.past) c.plain.fail(part.source, unsteady_sight);
    }
    if (!someone_sees)
        c.plain.fail(part.source,
                     "nobody sees anything yet, so {this} are none; write a line with 'sees' "
                     "above, or name them");
    if (c.scope.supposes_sight)
        c.plain.fail(part.source, "{this} may or may not take in what is only supposed; name them");
    if (c.plain.is_crowd()) return things(c.plain, part.name, who, part.source);
    return add(c.plain, {.kind = NodeKind::seen,
                         .type = Type::list,
                         .source = part.source,
                         .who = who,
                         .noun = part.name});
}

/// "The number of hands" counts those, and "the number of cards" what is in them.
constexpr NodeId size_of(Context& c, const Part& part, NodeId list) {
    const bool of_hands = c[list].is(Type::list) && !part.has(with::members) &&
                          english::speaks_of_hands(c.plain.recipe.words(part.source));
    if (!of_hands) list = members_of(c.plain, list);
    need_value(c.plain, list, true);
    need_members(c.plain, list);
    return add(c.plain, {NodeKind::size, Type::number, part.source, list});
}

constexpr NodeId bag_of(Context& c, PartId id) {
    const Part& part = c[id];
    recipe::Bag bag;
    for (PartId one = part.left; exists(one) && c.plain.ok(); one = c[one].next) {
        const NodeId member = resolve(c, one);
        if (!is_literal(c, member) || !c[member].is(Type::number))
            c.plain.fail(c[one].source, "expected a number in this list, but found {this}");
        if (bag.count == recipe::Bag::most_members)
            c.plain.fail(part.source, "more than the limit of {} numbers in a list", bag.count);
        if (!c.plain.ok()) break;
        insert_in_order(bag.members, bag.count, literal(c, member),
                        [](Number a, Number b) { return a < b; });
        ++bag.count;
    }
    const Number code = recipe::packed(bag);
    if (code == recipe::Bag::too_large)
        c.plain.fail(part.source, "{this} is past the limit of what one field can hold");
    return constant(c.plain, c.plain.ok() ? code : 0, part.source, Type::bag);
}

/// The lists that have a field among their items: people's things, or else lists with a name, or
/// else the fields of its 'Let' line.
constexpr List<NodeId> lists_with(PlainForm& plain, std::uint64_t field, Range source) {
    List<NodeId> found;
    for (const Possession& it : plain.possessions)
        if (fields_named(plain, it.node) == field)
            found.push(things(plain, it.noun, no_one, source));
    if (!found.empty()) return found;
    for (const NodeId it : plain.aliases)
        if (plain[it].is(Type::list) && (fields_named(plain, it) & field) != 0) found.push(it);
    for (const Declaration& it : plain.declarations) {
        if (!found.empty() || !it.is(LineKind::let) || it.who.size() < 2) continue;
        List<NodeId> fields;
        for (Index i = it.who.begin; i < it.who.end; ++i)
            fields.push(field_node(plain, i, plain.recipe.fields[i].name));
        if (const NodeId all = tuple(plain, fields, source);
            (fields_named(plain, all) & field) != 0)
            found.push(all);
    }
    return found;
}

/// The list that a value is compared with, in "is the largest".
constexpr NodeId peers_of(Context& c, NodeId subject, Range source) {
    const Node it = c[subject];
    if (it.is(NodeKind::thing)) return things(c.plain, it.noun, no_one, source);
    if (exists(c.scope.counted)) {
        Node list = c[c.scope.counted];
        while (list.is(NodeKind::rest)) list = c[list.left];
        if (list.is(NodeKind::things) || list.is(NodeKind::seen))
            return things(c.plain, list.noun, no_one, source);
        return NodeId{c.plain.nodes.push(list)};
    }
    List<NodeId> lists;
    if (it.is(ExprKind::field)) lists = lists_with(c.plain, it.fields, source);
    if (lists.size() != 1)
        c.plain.fail(
            source,
            "it is unclear what {this} is compared with; say so, as in 'the largest of {list}'");
    return lists.empty() ? subject : lists[0];
}

constexpr NodeId extreme(Context& c, const Part& part, NodeId subject, Range source) {
    const NodeId all = members_of(c.plain, peers_of(c, subject, source));
    need_numbers(c.plain, all);
    const NodeId most = fold_node(c.plain, part.op, Type::number, all, part.source);
    return comparison(c.plain, ExprKind::equal, as_number(c.plain, subject), most, source);
}

}  // namespace cheryl::detail::meaning
