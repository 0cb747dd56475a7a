// Words for a value or a fact, that mean it outside its line. They are the file's own where
// those can be quoted, and are otherwise made from its parts, with names in place of pronouns.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

// People and their things

constexpr void spell_person(Expansion& x, String& out, Person who) {
    if (x.plain.entry(who).has_article) out << "the ";
    out << x.plain.spelling(who);
}

constexpr void spell_owner(Expansion& x, String& out, Person owner) {
    if (x.plain.is_crowd()) {
        out << "their own";
        return;
    }
    spell_person(x, out, owner);
    out << "'s";
}

constexpr void spell_thing(Expansion& x, String& out, Person owner, Index noun) {
    if (owner == any_one) {
        out << "it";
        return;
    }
    spell_owner(x, out, owner);
    out << ' ' << x.plain.spelling(noun);
}

/// "the hats", "Ben's hat and Cid's hat", or of more, "the hats other than Ann's".
constexpr void spell_things(Expansion& x, String& out, Index noun, Person except) {
    const List<Person> owners = owners_of(x.plain, noun);
    const bool leaves_out = x.plain.is_crowd() ? except != no_one : owners.contains(except);
    if (leaves_out && !x.plain.is_crowd() && owners.size() <= 3) {
        for (Index i = 0; const Person owner : owners)
            if (owner != except) spell_thing(x, out << (i++ > 0 ? " and " : ""), owner, noun);
        return;
    }
    out << "the " << x.plain.spelling(x.plain.plural_of(noun));
    if (leaves_out) spell_owner(x, out << " other than ", except);
}

// Values

/// "gcd(x, y)", "-x", "the digit sum of x" or "x + y".
constexpr void spell_arithmetic(Expansion& x, String& out, const Node& it, Hold hold) {
    const char* const sign = spelling_of(it).words;
    if (hold == Hold::atom) {
        spell_operand(x, out << sign << '(', it.left, Hold::sum);
        if (exists(it.right)) spell_operand(x, out << ", ", it.right, Hold::sum);
        out << ')';
    } else if (!exists(it.right)) {
        spell_operand(x, out << (it.is(ExprKind::negate) ? "" : "the ") << sign, it.left,
                      Hold::atom);
    } else {
        spell_operand(x, out, it.left, hold == Hold::power ? Hold::atom : hold);
        spell_operand(x, out << sign, it.right, hold == Hold::sum ? Hold::product : Hold::atom);
    }
}

/// Arithmetic is spelled in signs, down to its names: some of its parts have no words of their own.
constexpr void spell_operand(Expansion& x, String& out, NodeId id, Hold needed) {
    const Node& it = x.plain[id];
    if (it.is(ExprKind::face)) return spell_operand(x, out, it.left, needed);
    if (it.is(ExprKind::constant) && it.name == absent) {
        out << recipe::value_text(x.recipe, it.type, it.value);
        return;
    }
    const Hold hold = own_hold(it, it.name != absent);
    const bool bracketed = hold < needed;
    if (bracketed) out << '(';
    if (!it.is(NodeKind::operation) || it.is(ExprKind::field) || it.name != absent)
        spell(x, out, id);
    else
        spell_arithmetic(x, out, it, hold);
    if (bracketed) out << ')';
}

constexpr void spell_variable(Expansion& x, String& out, const Node& it) {
    out << x.recipe.words(binding_of(x, it.who, it.source).name);
}

constexpr void spell_tuple(Expansion& x, String& out, Range items) {
    for (Index i = 0; i < items.size(); ++i)
        spell_operand(x, out << separator(i, items.size()), x.plain.parts[items.begin + i],
                      items.size() > 1 ? Hold::sum : Hold::words);
}

constexpr bool has_one_item(Expansion& x, const Node& list) {
    if (list.is(NodeKind::each_of)) return has_one_item(x, x.plain[list.left]);
    if (list.is(NodeKind::tuple))
        return list.parts.size() == 1 && has_one_item(x, x.plain[x.plain.parts[list.parts.begin]]);
    if (list.is(NodeKind::things)) return !x.plain.is_crowd() && owners_in(x, list).size() == 1;
    return !list.is(Type::list);
}

constexpr void spell_fold(Expansion& x, String& out, const Node& it) {
    if (it.is(Type::truth)) {
        spell(x, out << "all of ", it.left);
        out << (it.is_by(ExprKind::equal) ? " are the same" : " are different");
    } else if (has_one_item(x, x.plain[it.left])) {
        spell(x, out, it.left);
    } else {
        spell(x, out << "the " << spelling_of(it).words, it.left);
    }
}

// Comparisons and properties

/// It has no subject unless the node is a comparison or a property, or the denial of one.
constexpr Test test_of(const Expansion& x, NodeId id) {
    const bool negated = x.plain[id].is(ExprKind::negation) && x.plain[id].name == absent;
    const Node& it = x.plain[negated ? x.plain[id].left : id];
    if (it.name != absent || !it.is(NodeKind::operation) || !it.is(Type::truth) ||
        !exists(it.left) || x.plain[it.left].is(Type::truth) || it.is(ExprKind::within))
        return {};
    const bool differs = it.is(ExprKind::unequal);
    const bool reversed = is_written_reversed(x.plain, it);
    return {reversed ? it.right : it.left, reversed ? it.left : it.right,
            differs ? ExprKind::equal : it.op, negated != differs, reversed};
}

/// One side of a comparison. A count ends in a verb, and so needs brackets.
constexpr void spell_side(Expansion& x, String& out, NodeId id) {
    const Node& it = x.plain[id];
    if (it.counts()) return spell_operand(x, out, id, Hold::atom);
    spell(x, out, id);
}

/// Whether "is" alone can stand before a test's other side.
constexpr bool is_of_value(const Expansion& x, const Test& test) {
    if (test.is(ExprKind::spells) && is_hand(x.plain, test.subject)) return false;
    return test.is_equality() && x.plain[test.other].is(ExprKind::constant) &&
           x.plain[test.other].name == absent;
}

/// "is the largest of the numbers".
constexpr bool is_of_extreme(const Expansion& x, const Test& test) {
    return test.is_equality() && x.plain[test.other].is(NodeKind::fold) &&
           x.plain[test.other].noun == absent &&
           (x.plain[test.other].is_by(ExprKind::minimum) ||
            x.plain[test.other].is_by(ExprKind::maximum));
}

constexpr void spell_predicate(Expansion& x, String& out, const Test& test, bool plural) {
    out << (plural ? " are " : " is ") << (test.negated ? "not " : "")
        << (is_of_value(x, test) || is_of_extreme(x, test) ? "" : relation_of(test));
    if (exists(test.other)) spell_side(x, out, test.other);
}

/// Writes "x is one of 1, 2, 7", and says whether a count is such a choice.
constexpr bool spell_choice(Expansion& x, String& out, const Node& count) {
    if (!count.is(Type::truth) || !count.quantity.is_some() || count.parts.empty()) return false;
    const NodeId subject = test_of(x, x.plain.parts[count.parts.begin]).subject;
    String values;
    for (Index i = count.parts.begin; i < count.parts.end; ++i) {
        const Test test = test_of(x, x.plain.parts[i]);
        if (test.subject != subject || test.negated || !is_of_value(x, test)) return false;
        spell(x, values << (values.empty() ? "" : ", "), test.other);
    }
    spell_side(x, out, subject);
    out << " is one of " << values;
    return true;
}

// Claims

/// A claim inside another, with brackets if it needs them.
constexpr void spell_part(Expansion& x, String& out, NodeId id) {
    String words;
    spell(x, words, id);
    if (runs_on(words.view()))
        out << '(' << words << ')';
    else
        out << words;
}

constexpr const char* connective_words(ExprKind op) {
    switch (op) {
        case ExprKind::both: return " and ";
        case ExprKind::either: return " or ";
        case ExprKind::implies: return ", then ";
        case ExprKind::equal: return " if and only if ";
        default: return " xor ";
    }
}

/// "A and B and C" needs no brackets around its first two.
constexpr void spell_connective(Expansion& x, String& out, const Node& it) {
    const Node& left = x.plain[it.left];
    const bool is_if = it.is(ExprKind::implies);
    if (left.is(it.op) && left.name == absent && !is_if && !it.is(ExprKind::equal) &&
        x.plain[left.left].is(Type::truth))
        spell_connective(x, out, left);
    else
        spell_part(x, out << (is_if ? "if " : ""), it.left);
    spell_part(x, out << connective_words(it.op), it.right);
}

constexpr void spell_holding(Expansion& x, String& out, const Node& it, const char* verb) {
    spell_person(x, out, meant_by(x, x.plain[x.plain[it.right].left].who, it.source));
    const Node& card = x.plain[it.left];
    if (!card.is(ExprKind::card)) {
        out << verb << recipe::hand_text(x.recipe, card.value);
        return;
    }
    // Without brackets, a number must be a card of the deck.
    spell_operand(x, out << verb << '(', card.left, Hold::words);
    out << ')';
}

constexpr void spell_operation(Expansion& x, String& out, NodeId id) {
    const Node& it = x.plain[id];
    if (it.is(ExprKind::field)) {
        out << x.recipe.words(x.recipe.fields[static_cast<Index>(it.value)].name);
        return;
    }
    if (!it.is(Type::truth) || it.is(ExprKind::constant))
        return spell_operand(x, out, id, Hold::words);
    if (const Test test = test_of(x, id); exists(test.subject)) {
        if (is_count_of_possibilities(x.plain, test)) {
            const Node& subject = x.plain[test.subject];
            spell_knower(x, out, subject.who, subject.source);
            out << " has " << possibilities_text(x.plain, test);
            if (exists(subject.left)) spell_operand(x, out << " for ", subject.left, Hold::sum);
            return;
        }
        spell_side(x, out, test.subject);
        return spell_predicate(x, out, test, false);
    }
    if (it.is(ExprKind::within)) return spell_holding(x, out, it, " holds ");
    if (!it.is(ExprKind::negation)) return spell_connective(x, out, it);
    const Node& denied = x.plain[it.left];
    if (denied.is(ExprKind::within) && denied.name == absent)
        return spell_holding(x, out, denied, " does not hold ");
    if (denied.is(ExprKind::negation) && denied.name == absent) return spell(x, out, denied.left);
    spell_part(x, out << "it is false that ", it.left);
}

// Counts

/// What is counted of one instance, in brackets if it is a `part` that needs them.
constexpr void spell_instance(Expansion& x, String& out, const Node& count, const Instance& it,
                              bool is_part) {
    const bool has_filter = exists(count.right);
    x.bindings.push(it.binding);
    if (has_filter) {
        spell_part(x, out << (is_part ? "(" : "") << (count.quantity.all ? "if " : ""),
                   count.right);
        out << (count.quantity.all ? ", then " : " and ");
    }
    if (has_filter || is_part)
        spell_part(x, out, it.claim);
    else
        spell(x, out, it.claim);
    if (has_filter && is_part) out << ')';
    x.bindings.shrink_to(x.bindings.size() - 1);
}

/// "A or B", "exactly one of (A), (B) and (C) is true".
constexpr void spell_each(Expansion& x, String& out, const Node& it, const List<Instance>& all) {
    const Quantity wanted = it.quantity;
    if (all.empty()) {
        out << '0';
        if (it.is(Type::truth)) out << (wanted.least == 0 ? " is 0" : " is 1");
        return;
    }
    const bool is_chain = it.is(Type::truth) && (wanted.all || wanted.is_some());
    if (!is_chain) out << quantity_text(it, wanted);
    for (Index i = 0; i < all.size(); ++i) {
        if (is_chain && i > 0) out << (wanted.all ? " and " : " or ");
        if (!is_chain) out << separator(i, all.size()) << '(';
        spell_instance(x, out, it, all[i], is_chain && all.size() > 1);
        if (!is_chain) out << ')';
    }
    if (!is_chain) out << (takes_plural(it, wanted) ? " are true" : " is true");
}

/// " are such that (...)", in which `who` stands for each of the people.
constexpr void spell_such_that(Expansion& x, String& out, const Node& people, Quantity wanted,
                               Person who) {
    out << (takes_plural(people, wanted) ? " are" : " is") << " such that (";
    spell_instance(x, out, people, {people.left, {people.who, who}}, false);
    out << ')';
}

/// "at least one of the hats is red", where that is all that it says of each.
constexpr void spell_people(Expansion& x, String& out, const Node& it) {
    Test test = test_of(x, it.left);
    const bool tests_own_thing =
        !exists(it.right) && exists(test.subject) && x.plain[test.subject].is(NodeKind::thing) &&
        x.plain[test.subject].who == it.who && !(exists(test.other) && x.plain[test.other].open);
    Index noun = x.plain.possessions.empty() ? absent : x.plain.possessions[0].noun;
    if (tests_own_thing) noun = x.plain[test.subject].noun;
    const Person except = meant_by(x, it.except, it.source);
    if (!it.plain && x.plain.is_crowd()) {
        out << quantity_text(it, it.quantity) << "the " << (except != no_one ? "other " : "")
            << x.plain.spelling(x.plain.agents[0]);
        return spell_such_that(x, out, it, it.quantity, a_member);
    }
    if (!x.plain.is_crowd()) {
        const List<Instance> all = instances(x, it);
        const List<Person> owners = owners_of(x.plain, noun);
        const bool leaves_out = owners.contains(except);
        // "The hats" must mean just those that are counted, and there must be enough of them.
        if (!tests_own_thing || all.size() + (leaves_out ? 1 : 0) != owners.size() ||
            all.size() < (leaves_out ? 3 : 2))
            return spell_each(x, out, it, all);
    }
    Quantity wanted = it.quantity;
    if (tests_own_thing && test.negated && it.is(Type::truth) && (wanted.all || wanted.most == 0)) {
        wanted = opposite_of(wanted);
        test.negated = false;
    }
    spell_things(x, out << quantity_text(it, wanted), noun, except);
    if (tests_own_thing) return spell_predicate(x, out, test, takes_plural(it, wanted));
    spell_such_that(x, out, it, wanted, any_one);
}

// Lists

constexpr void spell_ends(Expansion& x, String& out, const Node& numbers) {
    spell_operand(x, out << " from ", numbers.left, Hold::sum);
    spell_operand(x, out << " to ", numbers.right, Hold::sum);
}

constexpr void spell_seen(Expansion& x, String& out, const Node& it) {
    out << "the " << x.plain.spelling(x.plain.plural_of(it.noun)) << " that ";
    spell_knower(x, out, it.who, it.source);
    out << " can see";
}

/// Inside its own span, it is "the others". For one member, they are named if they can be.
constexpr void spell_rest(Expansion& x, String& out, NodeId id) {
    const Node& it = x.plain[id];
    if (binding_of(x, it.who, it.source).item == absent) {
        out << "the others";
        return;
    }
    if (!is_fixed(x.plain, id)) return spell(x, out << "the rest of ", it.left);
    List<Range> names;
    item_names(x, id, names);
    for (Index i = 0; i < names.size(); ++i)
        out << separator(i, names.size()) << x.recipe.words(names[i]);
    if (names.empty()) out << "no others";
}

/// A size that never varies is given as it is, since "the number of y and z" is read as y and z.
constexpr void spell_size(Expansion& x, String& out, NodeId list) {
    if (x.plain.is_crowd() || x.plain[list].open || !is_fixed(x.plain, list))
        return spell(x, out << "the number of ", list);
    List<Range> names;
    item_names(x, list, names);
    out << names.size();
}

constexpr void spell_conditional(Expansion& x, String& out, const Node& it) {
    spell_operand(x, out << '(', it.left, Hold::sum);
    spell_part(x, out << " if ", x.plain.parts[it.parts.begin]);
    spell_operand(x, out << ", else ", it.right, Hold::sum);
    out << ')';
}

constexpr void spell_span(Expansion& x, String& out, const Node& it) {
    const Node& variable = x.plain[x.plain.variable_of(it)];
    const NodeId list = x.plain.list_of(it);
    const Range name = x.plain.variables[variable.noun];
    const Instance each{it.left, {variable.who, 0, absent, absent, name}};
    String among;
    spell(x, among, list);
    if (it.is_membership()) {
        spell_side(x, out, value_sought(x.plain, it));
        out << " is one of " << among;
        return;
    }
    String head = String::of(x.recipe.words(name));
    if (x.plain[list].is(NodeKind::numbers))
        spell_ends(x, head, x.plain[list]);
    else
        head << " among " << among;
    String body;
    spell_instance(x, body, it, each, is_for_each(it));
    if (!is_for_each(it)) body = String::of('(', body, ')');
    if (it.is(Type::number) && it.is_by(ExprKind::constant))
        out << "the number of " << head << " such that " << body;  // which "is 5" can follow
    else
        out << span_text(it, head, body);
}

// Any node

constexpr void spell(Expansion& x, String& out, NodeId id) {
    const Node& it = x.plain[id];
    if (!x.plain.ok()) return;
    if (const std::string_view typed = x.recipe.words(it.words); !typed.empty()) {
        // A capital that only began a sentence is made small.
        out << static_cast<char>(typed[0] + (it.opens_sentence ? 'a' - 'A' : 0)) << typed.substr(1);
        return;
    }
    switch (it.kind) {
        case NodeKind::operation: return spell_operation(x, out, id);
        case NodeKind::variable: return spell_variable(x, out, it);
        case NodeKind::thing: return spell_thing(x, out, meant_by(x, it.who, it.source), it.noun);
        case NodeKind::things:
            return spell_things(x, out, it.noun, meant_by(x, it.except, it.source));
        case NodeKind::tuple: return spell_tuple(x, out, it.parts);
        case NodeKind::each_of:
            return spell(x, out << "the " << powers_text(x.plain[it.right]), it.left);
        case NodeKind::fold: return spell_fold(x, out, it);
        case NodeKind::people: return spell_people(x, out, it);
        case NodeKind::span: return spell_span(x, out, it);
        case NodeKind::choice: return spell_conditional(x, out, it);
        case NodeKind::seen: return spell_seen(x, out, it);
        case NodeKind::members: return spell(x, out, it.left);
        case NodeKind::digits:
            return spell_operand(x, out << "the digits of ", it.left, Hold::atom);
        case NodeKind::numbers: return spell_ends(x, out << "the numbers", it);
        case NodeKind::rest: return spell_rest(x, out, id);
        case NodeKind::size: return spell_size(x, out, it.left);
        case NodeKind::knowledge:
        case NodeKind::past:
        case NodeKind::supposing: return spell_knowledge(x, out, it);
        default:
            if (!spell_choice(x, out, it)) spell_each(x, out, it, instances(x, it));
    }
}

/// Where the words for a node are in the recipe's text.
constexpr Range name_of(Expansion& x, NodeId id) {
    if (!x.plain[id].words.empty() && !x.plain[id].opens_sentence) return x.plain[id].words;
    String words;
    spell(x, words, id);
    return stored(x, words);
}

}  // namespace cheryl::detail::meaning
