// Makes the nodes of the plain form, and refuses those whose types do not fit.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/meaning/plain.hpp>

namespace cheryl::detail::meaning {

/// Adds what is in an inner node to what is in a node.
constexpr void absorb(Node& node, const Node& inner) {
    if (inner.height >= node.height) node.height = inner.height + 1;
    if (node.size <= limit::file_bytes) node.size += inner.size;
    node.plain = node.plain && inner.plain;
    node.open = node.open || inner.open;
    node.has_me = node.has_me || inner.has_me;
    node.has_you = node.has_you || inner.has_you;
}

/// Notes that a node speaks of someone.
constexpr void mention(Node& node, Person who) {
    node.open = node.open || (who < 0 && who != no_one);
    node.has_me = node.has_me || who == the_speaker;
    node.has_you = node.has_you || who == the_hearer;
}

/// Works out what is in a node, and adds it.
constexpr NodeId add(PlainForm& plain, Node node) {
    node.plain = !node.is(NodeKind::knowledge) && !node.is(NodeKind::supposing) &&
                 !node.is(ClaimKind::just_before);
    node.has_me = node.has_you = false;
    node.words = {};
    if (exists(node.left)) absorb(node, plain[node.left]);
    if (exists(node.right)) absorb(node, plain[node.right]);
    if (!node.is(NodeKind::operation)) {
        for (Index i = node.parts.begin; i < node.parts.end; ++i)
            absorb(node, plain[plain.parts[i]]);
        for (Index i = node.group.begin; i < node.group.end; ++i) mention(node, plain.groups[i]);
        mention(node, node.who);
        mention(node, node.except);
    }
    if (node.height > limit::chain)
        plain.fail(node.source, english::too_many_operators, limit::chain);
    if (node.size > limit::file_bytes ||
        plain.nodes.size() > plain.recipe.source.end + limit::parts)
        plain.fail(node.source, too_many_parts, limit::parts);
    return NodeId{plain.nodes.push(node)};
}

/// Adds a node that is a changed copy of another.
constexpr NodeId add_changed(PlainForm& plain, Node node) {
    node.size = node.height = 1;
    node.name = absent;
    return add(plain, node);
}

/// The same node, as another place in the text calls it.
constexpr NodeId renamed(PlainForm& plain, NodeId id, Range source) {
    Node copy = plain[id];
    copy.source = source;
    copy.bracketed = true;
    return NodeId{plain.nodes.push(copy)};
}

constexpr NodeId constant(PlainForm& plain, Number value, Range source, Type type = Type::number) {
    return add(plain, {.type = type, .source = source, .value = value});
}

constexpr NodeId field_node(PlainForm& plain, Index field, Range source) {
    return add(plain, {.type = plain.recipe.fields[field].type,
                       .source = source,
                       .op = ExprKind::field,
                       .value = field,
                       .fields = bit(field)});
}

/// Whether a node is "the digits of x and the digits of y", or the tuple inside that.
constexpr bool is_joined_digits(const PlainForm& plain, NodeId id) {
    const Node& it = plain[plain[id].is(NodeKind::members) ? plain[id].left : id];
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (!plain[plain.parts[i]].is(NodeKind::digits)) return false;
    return it.is(NodeKind::tuple) && it.parts.size() > 1;
}

/// Unlike `arithmetic`, `logic` and `comparison`, it checks no types.
constexpr NodeId operation(PlainForm& plain, ExprKind op, Type type, NodeId left, NodeId right,
                           Range source) {
    return add(plain, {NodeKind::operation, type, source, left, right, op});
}

constexpr NodeId tuple(PlainForm& plain, const List<NodeId>& items, Range source) {
    return add(plain, {.kind = NodeKind::tuple,
                       .type = Type::list,
                       .source = source,
                       .parts = plain.store(items)});
}

constexpr NodeId count_node(PlainForm& plain, Quantity quantity, const List<NodeId>& claims,
                            Range source) {
    return add(plain, {.kind = NodeKind::count,
                       .source = source,
                       .parts = plain.store(claims),
                       .quantity = quantity});
}

constexpr NodeId fold_node(PlainForm& plain, ExprKind op, Type type, NodeId list, Range source) {
    const bool of_digits = plain[list].is(NodeKind::digits) && plain[list].name == absent;
    if (of_digits && (op == ExprKind::add || op == ExprKind::multiply))
        return operation(plain, op == ExprKind::add ? ExprKind::digit_sum : ExprKind::digit_product,
                         type, plain[list].left, none, source);
    return add(plain,
               {.kind = NodeKind::fold, .type = type, .source = source, .left = list, .op = op});
}

constexpr NodeId list_node(PlainForm& plain, NodeKind kind, NodeId left, NodeId right,
                           Range source) {
    return add(plain, {kind, Type::list, source, left, right});
}

// Types

constexpr const char* name_of(Type type) {
    constexpr const char* names[] = {"a number", "a month", "a word",        "a claim",
                                     "a list",   "a name",  "several values"};
    return names[static_cast<int>(type)];
}

/// For a word that is no value by itself.
constexpr void refuse_name(PlainForm& plain, const Node& name) {
    const Entry it = name.name == absent ? Entry{} : plain.entry(name.name);
    const std::string_view typed = plain.recipe.words(name.source);
    if (it.value_of != 0 || name.value != 0)
        return plain.fail(name.source,
                          "{this} is a value; compare it with its field, as in '{fact}'");
    if (it.noun != absent)
        return plain.fail(name.source, "say whose {this} it is, as in \"{agent}'s {}\"", typed);
    if (it.person)
        return plain.fail(name.source,
                          "{this} is a person, and a value such as '{value}' belongs here");
    const String hint = plain.glossary.hint_for(typed, "prime even odd");
    plain.fail(name.source, hint.empty() ? "unknown name {this}{values}" : "unknown name {this}{}",
               hint);
}

constexpr void need(PlainForm& plain, NodeId id, Type type) {
    const Node& found = plain[id];
    if (found.type == type) return;
    if (found.is(Type::name)) return refuse_name(plain, found);
    plain.fail(found.source, "expected {}, but {this} is {}{}", name_of(type), name_of(found.type),
               found.is(Type::list) || found.is(Type::bag)
                   ? "; write 'the sum of' before it, or name one"
                   : "");
}

constexpr void need_value(PlainForm& plain, NodeId id, bool or_list = false) {
    const Node& found = plain[id];
    if (found.is(Type::name) || (found.is(Type::list) && !or_list)) need(plain, id, Type::number);
    const bool lists_claims = found.is(NodeKind::tuple) && !found.parts.empty() &&
                              plain[plain.parts[found.parts.begin]].is(Type::truth);
    if (found.is(Type::truth) || lists_claims)
        plain.fail(found.source,
                   "expected a value, but {this} is a claim; join claims with 'and', or ask "
                   "'whether' one holds");
}

constexpr void need_plain(PlainForm& plain, NodeId id) {
    if (!plain[id].plain)
        plain.fail(plain[id].source,
                   plain[id].is(Type::truth)
                       ? "only a plain fact can stand here, and {this} is about knowledge"
                       : "{this} depends on knowledge, and so changes from step to step; it can be "
                         "compared, revealed or told, but cannot stand here");
}

constexpr bool is_hand(const PlainForm& plain, NodeId id) {
    return (plain[id].fields & plain.glossary.hands) != 0;
}

constexpr bool is_one_card(const PlainForm& plain, NodeId id) {
    return is_hand(plain, id) && (plain[id].fields & ~plain.hands_of_one_number) == 0;
}

/// A hand of one numbered card is that number.
constexpr NodeId as_number(PlainForm& plain, NodeId id) {
    if (is_one_card(plain, id))
        return operation(plain, ExprKind::face, Type::number, id, none, plain[id].source);
    need(plain, id, Type::number);
    return id;
}

// Nodes that check their types

constexpr NodeId arithmetic(PlainForm& plain, ExprKind op, NodeId left, NodeId right, Range source,
                            Type type = Type::number) {
    left = as_number(plain, left);
    return operation(plain, op, type, left, exists(right) ? as_number(plain, right) : none, source);
}

constexpr NodeId logic(PlainForm& plain, ExprKind op, NodeId left, NodeId right, Range source) {
    need(plain, left, Type::truth);
    if (exists(right)) need(plain, right, Type::truth);
    return operation(plain, op, Type::truth, left, right, source);
}

/// Two claims that read as one, such as "2 < x <= 5".
constexpr NodeId both_at_once(PlainForm& plain, NodeId left, NodeId right, Range source) {
    return renamed(plain, logic(plain, ExprKind::both, left, right, source), source);
}

/// Both claims, of which the first may be none.
constexpr NodeId and_also(PlainForm& plain, NodeId claim, NodeId more, Range source) {
    return exists(claim) ? logic(plain, ExprKind::both, claim, more, source) : more;
}

constexpr NodeId negation_of(PlainForm& plain, NodeId claim, Range source) {
    return logic(plain, ExprKind::negation, claim, none, source);
}

constexpr NodeId negated_if(PlainForm& plain, bool negate, NodeId claim, Range source) {
    return negate ? logic(plain, ExprKind::negation, claim, none, source) : claim;
}

constexpr bool is_past(ClaimKind tense) { return tense != ClaimKind::fact; }

/// Whether a node reads a field that some step changes.
constexpr bool can_change(const PlainForm& plain, NodeId id) {
    if (!exists(id) || plain.recipe.changing == 0) return false;
    const Node& it = plain[id];
    if (it.is(ExprKind::field)) return (it.fields & plain.recipe.changing) != 0;
    if (it.is(ClaimKind::at_first)) return false;
    const bool of_things =
        it.is(NodeKind::thing) || it.is(NodeKind::things) || it.is(NodeKind::seen);
    if (of_things)
        for (const Possession& owned : plain.possessions)
            if (owned.noun == it.noun && can_change(plain, owned.node)) return true;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        if (can_change(plain, plain.parts[i])) return true;
    return can_change(plain, it.left) || can_change(plain, it.right);
}

/// Whether a node is the same at every moment, as a plain fact is unless a field changes. It is for
/// words that give a time, as it notes that those are passed over.
constexpr bool is_timeless(PlainForm& plain, NodeId id) {
    if (!plain[id].plain || can_change(plain, id)) return false;
    plain.drops_a_past = true;
    return true;
}

constexpr NodeId in_tense(PlainForm& plain, ClaimKind tense, NodeId claim, Range source) {
    if (!is_past(tense) || is_timeless(plain, claim)) return claim;
    if (plain[claim].plain && !plain[claim].is(Type::truth) &&
        (plain[claim].is(Type::list) || tense == ClaimKind::just_before))
        plain.fail(source, only_from_the_start);
    return add(plain, {.kind = NodeKind::past,
                       .type = plain[claim].type,
                       .source = source,
                       .left = claim,
                       .knowing = tense,
                       .fields = plain[claim].fields});
}

/// For a word that is none of a field's values.
constexpr void refuse_value(PlainForm& plain, const Node& word, const Node& field) {
    constexpr Index most_shown = 5;
    Suggestion suggestion{plain.recipe.words(word.source)};
    String values;
    Index count = 0;
    for (Index i = 0; i < plain.glossary.entries.size(); ++i) {
        const bool fits = (plain.entry(i).value_of & field.fields) != 0;
        if (fits || plain.entry(i).field != absent) suggestion.offer(plain.spelling(i));
        if (!fits || count > most_shown) continue;
        values << (count == 0 ? "; it can be " : ", ")
               << (count < most_shown ? plain.spelling(i) : "...");
        ++count;
    }
    const String hint = suggestion.hint();
    const Range subject = field.is(ExprKind::field)
                              ? plain.recipe.fields[static_cast<Index>(field.value)].name
                              : field.source;
    plain.fail(word.source, "{} can never be {this}{}", quoted(plain.recipe.words(subject)),
               hint.empty() ? values.view() : hint.view());
}

/// A name beside a field of words or months is one of that field's values.
constexpr NodeId beside(PlainForm& plain, NodeId name, NodeId other) {
    const Node& word = plain[name];
    const Node& field = plain[other];
    const bool is_tally = plain.is_crowd() && word.is(ExprKind::field) && word.is(Type::number);
    if ((!word.is(Type::name) && !is_tally) || field.fields == 0 || field.is(Type::number) ||
        field.is(Type::bag))
        return name;
    if (field.is(Type::month)) {
        if ((plain.fields_with_month[word.value] & field.fields) != 0)
            return constant(plain, word.value, word.source, Type::month);
    } else if (word.name != absent && (plain.entry(word.name).value_of & field.fields) != 0) {
        return constant(plain, word.name, word.source, Type::word);
    }
    refuse_value(plain, word, field);
    return name;
}

/// `op` is equal, unequal, less, at_most or multiple.
constexpr NodeId comparison(PlainForm& plain, ExprKind op, NodeId left, NodeId right,
                            Range source) {
    if (op == ExprKind::multiple) return arithmetic(plain, op, left, right, source, Type::truth);
    left = beside(plain, left, right);
    right = beside(plain, right, left);
    need_value(plain, left);
    need_value(plain, right);
    const bool ordered = op == ExprKind::less || op == ExprKind::at_most;
    if (ordered && (is_one_card(plain, left) || is_one_card(plain, right)))
        return arithmetic(plain, op, left, right, source, Type::truth);
    const bool word_is_right = plain[right].is(Type::word);  // if either is a word, `a` is
    const NodeId a = word_is_right ? right : left;
    const NodeId b = word_is_right ? left : right;
    if (plain[a].is(Type::word) && ordered)
        plain.fail(source, "words have no order, so {this} has no meaning");
    if (plain[a].is(Type::bag) && ordered)
        plain.fail(
            source,
            "lists have no order, so {this} has no meaning; compare their sums, or their largest");
    if (plain[a].type == plain[b].type) return operation(plain, op, Type::truth, a, b, source);
    const bool may_spell_it = plain[a].is(Type::word) && plain[b].is(Type::number) &&
                              (plain[a].fields & plain.mixed_fields) != 0;
    if (!may_spell_it)
        plain.fail(source, "{this} compares {} with {}", name_of(plain[a].type),
                   name_of(plain[b].type));
    return negated_if(plain, op != ExprKind::equal,
                      operation(plain, ExprKind::spells, Type::truth, a, b, source), source);
}

}  // namespace cheryl::detail::meaning
