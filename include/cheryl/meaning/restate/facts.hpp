// Comparisons and properties, restated.
#pragma once

#include <cheryl/meaning/restate/wording.hpp>

namespace cheryl::detail::meaning {

constexpr bool is_thing_of(const Wording& w, NodeId id, Person owner) {
    return exists(id) && w[shown(w, id)].is(NodeKind::thing) && w[shown(w, id)].who == owner;
}

/// The subject is `owner`'s thing or, for `no_one`, the side that was written first.
constexpr Test test_in(const Wording& w, NodeId id, Person owner) {
    const bool negated = is_written_as(w, w[id], ExprKind::negation);
    const Node& it = w[negated ? shown_claim(w, w[id].left) : id];
    if (is_alias(w, it)) return {};
    // To say that one value is all the same, or all different, is to say "x = x".
    if (owner == no_one && is_fold_of_one(w, it))
        return {it.left, it.left, ExprKind::equal, negated};
    if (!it.is(NodeKind::operation) || !exists(it.left) || w[it.left].is(Type::truth) ||
        it.op == ExprKind::within || (negated && it.op == ExprKind::unequal))
        return {};
    const bool differs = it.is(ExprKind::unequal);
    Test test{it.left, it.right, differs ? ExprKind::equal : it.op, negated || differs};
    if (exists(it.right))
        test.reversed =
            owner != no_one ? !is_thing_of(w, it.left, owner) : is_written_reversed(w.plain, it);
    if (test.reversed) {
        test.subject = it.right;
        test.other = it.left;
    }
    return owner == no_one || is_thing_of(w, test.subject, owner) ? test : Test{};
}

/// Whether "is" can stand before the other side, and take it only as that value.
constexpr bool is_plain_value(const Wording& w, const Test& test) {
    const Node& other = w[shown(w, test.other)];
    return is_written_as(w, other, ExprKind::constant) &&
           !(test.op == ExprKind::spells && is_hand(w.plain, test.subject));
}

/// "is not red", "are less than 3".
constexpr String predicate_text(const Wording& w, const Test& test, bool plural) {
    String out = String::of(plural ? "are " : "is ", test.negated ? "not " : "");
    if (!test.is_equality() || !is_plain_value(w, test)) out << relation_of(test);
    if (exists(test.other)) out << value_text(w, test.other);
    return out;
}

/// "how many n from 1 to 9 are such that ...", and the like.
constexpr bool ends_in_a_claim(const Node& it) {
    return it.name == absent && (it.is(NodeKind::span) || it.is(NodeKind::size) || !it.plain);
}

/// Whether a test is best written as "x < 3", and not as "x is less than 3".
constexpr bool takes_a_sign(const Wording& w, const Test& test) {
    if (hold_of(w, test.subject) == Hold::words) return false;
    if (test.is(ExprKind::less) || test.is(ExprKind::at_most)) return !test.negated;
    if (!test.is_equality()) return false;
    if (w[test.subject].is(Type::number)) return true;
    // Beside a hand, "=" would take a number for a card.
    return !is_plain_value(w, test) && !is_hand(w.plain, test.subject);
}

constexpr const char* sign_text(const Test& test) {
    if (test.is_equality()) return test.negated ? " != " : " = ";
    if (test.is(ExprKind::less)) return test.reversed ? " > " : " < ";
    return test.reversed ? " >= " : " <= ";
}

constexpr String test_text(const Wording& w, const Test& test) {
    if (is_count_of_possibilities(w.plain, test)) {
        const Node& count = w[test.subject];
        return String::of(person_text(w, count.who),
                          goes_by_pronoun(w, count.who) ? " have " : " has ",
                          possibilities_text(w.plain, test), possible_values_text(w, count));
    }
    const String subject = value_text(
        w, test.subject, ends_in_a_claim(w[shown(w, test.subject)]) ? Hold::sum : Hold::words);
    if (!takes_a_sign(w, test)) return String::of(subject, ' ', predicate_text(w, test, false));
    return String::of(subject, sign_text(test), value_text(w, test.other));
}

/// "x is one of 1, 2, 7", or nothing if a count is no such thing.
constexpr String one_of_text(const Wording& w, const Node& count) {
    String out;
    String subject;
    for (Index i = count.parts.begin; i < count.parts.end; ++i) {
        const Test test = test_in(w, w.plain.parts[i]);
        if (!exists(test.subject) || test.negated || !test.is_equality() ||
            !is_plain_value(w, test))
            return {};
        const String name = value_text(w, test.subject);
        if (!subject.empty() && name.view() != subject.view()) return {};
        out << (subject.empty() ? " is one of " : ", ") << value_text(w, test.other);
        subject = name;
    }
    return String::of(subject, out);
}

}  // namespace cheryl::detail::meaning
