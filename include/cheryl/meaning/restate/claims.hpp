// Claims, restated, with brackets to show every scope.
#pragma once

#include <cheryl/meaning/restate/wording.hpp>

namespace cheryl::detail::meaning {

constexpr String in_brackets(const Wording& w, NodeId id) {
    return String::of('(', claim_text(w, id), ')');
}

constexpr const char* time_text(const Wording& w, const Node& past) {
    if (past.is(ClaimKind::at_first)) return "at first ";
    return english::names_last_step(w.plain.glossary) ? "before you said that "
                                                      : "before the last step ";
}

/// A claim beside "and" or "if". Only a name or a short comparison needs no brackets.
constexpr String operand_text(const Wording& w, NodeId id) {
    const Test test = test_in(w, id);
    const bool is_short = exists(test.subject) && hold_of(w, test.subject) != Hold::words &&
                          (!exists(test.other) || hold_of(w, test.other) != Hold::words);
    if (is_short || is_alias(w, w[id])) return claim_text(w, id);
    return in_brackets(w, id);
}

/// Looks through a past inside a past, and a count of one claim.
constexpr NodeId unwrapped(const Wording& w, NodeId id) {
    for (;;) {
        const Node& it = w[id];
        if (it.is(NodeKind::past) && w.in_past && (it.is(Type::truth) || !it.plain))
            id = it.left;
        else if (it.is(NodeKind::count) && it.is(Type::truth) && it.parts.size() == 1 &&
                 it.name == absent && (it.quantity.all || it.quantity.is_some()))
            id = w.plain.parts[it.parts.begin];
        else
            return id;
    }
}

/// The claim that a node comes to, where it adds nothing of its own.
constexpr NodeId shown_claim(const Wording& w, NodeId id) {
    for (;;) {
        id = unwrapped(w, id);
        const Node& it = w[id];
        if (!it.is(ExprKind::negation) || it.name != absent || it.plain) return id;
        const Node& inner = w[unwrapped(w, it.left)];
        if (!inner.is(ExprKind::negation)) return id;
        id = inner.left;
    }
}

inline constexpr ExprKind no_joint = ExprKind::constant;

/// `both` or `either`, if "and" or "or" can say a node.
constexpr ExprKind joint_of(const Wording& w, const Node& it) {
    if (is_alias(w, it) || !it.is(Type::truth)) return no_joint;
    if (it.is(ExprKind::both) || it.is(ExprKind::either)) return it.op;
    if (!it.is(NodeKind::count) || it.parts.empty()) return no_joint;
    if (it.quantity.all) return ExprKind::both;
    return it.quantity.is_some() && one_of_text(w, it).empty() ? ExprKind::either : no_joint;
}

constexpr void write_joined(const Wording& w, NodeId id, ExprKind joint, String& out) {
    id = shown_claim(w, id);
    const Node& it = w[id];
    if (joint_of(w, it) != joint) {
        if (!out.empty()) out << (joint == ExprKind::both ? " and " : " or ");
        out << operand_text(w, id);
        return;
    }
    if (exists(it.left)) write_joined(w, it.left, joint, out);
    if (exists(it.right)) write_joined(w, it.right, joint, out);
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        write_joined(w, w.plain.parts[i], joint, out);
}

/// "knows", "know", "doesn't know" or "don't know".
constexpr String conjugated(const char* verb, bool negated, bool plural) {
    if (negated) return String::of(plural ? "don't " : "doesn't ", verb);
    return String::of(verb, plural ? "" : "s");
}

/// What follows "holds".
constexpr String cards_text(const Wording& w, const Node& cards) {
    if (!cards.is(ExprKind::card)) return recipe::hand_text(w.plain.recipe, cards.value);
    const bool is_name =
        w[shown(w, cards.left)].is(ExprKind::field) || w[cards.left].is(NodeKind::variable);
    return value_text(w, cards.left, is_name ? Hold::atom : Hold::brackets);
}

/// What follows "knows".
constexpr String known_text(const Wording& w, const Node& it) {
    if (it.is(ClaimKind::knows)) return String::of(whole_text(w));
    if (!it.is(ClaimKind::knows_value))
        return String::of(it.is(ClaimKind::knows_whether) ? "whether " : "that ",
                          in_brackets(w, it.left));
    const Node& known = w[shown(w, it.left)];
    const Hold needed = known.counts() || known.is(NodeKind::size) ? Hold::atom : Hold::words;
    return String::of(is_written_as(w, known, NodeKind::tuple) ? "all of " : "",
                      value_text(w, it.left, needed));
}

/// "knows x", "can't rule out that (...)", "doesn't hold 3", of a node that is knowledge or a card.
constexpr String verb_text(const Wording& w, const Node& it, bool negated, bool plural) {
    const NodeId object = it.left;
    if (it.is(ExprKind::within))
        return String::of(conjugated("hold", negated, plural), ' ', cards_text(w, w[object]));
    if (it.is_attitude())
        return String::of(attitude_verb(it, negated, plural), " that ", in_brackets(w, object));
    if (!it.knows_all()) {
        const bool of_none = negated && it.quantity.is_some();
        return String::of(conjugated("know", negated && !of_none, plural), ' ',
                          quantity_text(it, of_none ? none_of_them : it.quantity),
                          value_text(w, object));
    }
    if (negated && it.is(ClaimKind::knows_that) && it.modal &&
        is_written_as(w, w[object], ExprKind::negation))
        return String::of("can't rule out that ", in_brackets(w, w[object].left));
    String out = conjugated("know", negated, plural);
    const bool whole_has_no_words = w.has_in_name("answer") && w.has_in_name("world");
    if (it.is(ClaimKind::knows) && whole_has_no_words) return out;
    return out << ' ' << known_text(w, it);
}

/// Who knows or holds, if a node says either of one person.
constexpr Person doer(const Wording& w, const Node& it) {
    if (is_alias(w, it)) return no_one;
    if (it.is(ExprKind::within)) return w[w[it.right].left].who;
    return it.is(NodeKind::knowledge) ? it.who : no_one;
}

/// "is such that (...)", which can say anything of anyone.
constexpr String such_that_text(const Wording& w, NodeId id, bool plural) {
    return String::of(plural ? "are" : "is", " such that ", in_brackets(w, id));
}

/// Whether "is a knave" says what a test does: the thing is a kind, and no other can be that word.
constexpr bool is_of_kind(const Wording& w, const Test& test) {
    const Index noun = w[test.subject].noun;
    if (!w[test.other].is(Type::word) || !english::names_a_kind(w.plain.spelling(noun)))
        return false;
    const Entry& word = w.plain.entry(w[test.other].value);
    for (const Possession& it : w.plain.possessions)
        if (it.noun != noun && (w[it.node].fields & word.value_of) != 0) return false;
    return true;
}

/// Whether `having_text` can say a test of someone's thing.
constexpr bool is_of_having(const Wording& w, const Test& test) {
    return test.is(ExprKind::equal) && !w[test.other].is(Type::number) && is_plain_value(w, test) &&
           !is_hand(w.plain, test.subject);
}

/// "has a red hat", "is a knave".
constexpr String having_text(const Wording& w, const Test& test, bool plural) {
    const String word = value_text(w, test.other);
    const String several = english::plural_of(word.view());
    if (is_of_kind(w, test) && !w.declares(several.view())) {
        const char* const negation = test.negated ? "not " : "";
        if (plural) return String::of("are ", negation, several);
        return String::of("is ", negation, english::article_for(word.view()), ' ', word);
    }
    const char* verb = plural ? "have " : "has ";
    if (test.negated) verb = plural ? "don't have " : "doesn't have ";
    return String::of(verb, english::article_for(word.view()), ' ', word, ' ',
                      w.plain.spelling(w[test.subject].noun));
}

/// " whose hat is red".
constexpr String filter_text(const Wording& w, const Node& count, bool plural) {
    if (!exists(count.right)) return {};
    const Test test = test_in(w, count.right, count.who);
    if (!exists(test.subject) || (exists(test.other) && !is_plain_value(w, test)))
        return String::of(" who ", such_that_text(w, count.right, plural));
    return String::of(" whose ", w.plain.spelling(w[shown(w, test.subject)].noun), ' ',
                      predicate_text(w, test, false));
}

constexpr String people_claim_text(Wording w, const Node& it) {
    const NodeId body = shown_claim(w, it.left);
    // "at first (nobody knows)"
    if (w[body].is(NodeKind::past) && !exists(it.right) && it.is(Type::truth)) {
        w.in_past = true;
        return String::of(time_text(w, w[body]), '(', people_claim_text(w, it), ')');
    }
    bool negated = is_written_as(w, w[body], ExprKind::negation);
    const Node& core = w[negated ? shown_claim(w, w[body].left) : body];
    Test test = test_in(w, body, it.who);
    const bool of_things = it.noun != absent;
    const bool has_verb = !of_things && doer(w, core) == it.who;
    const bool has_test = exists(test.subject) &&
                          (of_things ? !is_thing_of(w, test.other, it.who) : is_of_having(w, test));
    const bool is_denial = has_verb ? negated : has_test && test.negated;
    Quantity wanted = it.quantity;
    if (is_denial && (wanted.all || wanted.most == 0)) {
        wanted = opposite_of(wanted);
        negated = test.negated = false;
    }
    Subject subject = counted_people_text(w, it, wanted);
    if (of_things) {
        subject = {String::of(quantity_text(it, wanted), things_text(w, it.noun, it.except)),
                   takes_plural(it, wanted)};
        w.item = it.who;
    }
    String out = String::of(subject.text, filter_text(w, it, subject.plural), ' ');
    if (has_verb) return out << verb_text(w, core, negated, subject.plural);
    if (!has_test) return out << such_that_text(w, body, subject.plural);
    if (of_things) return out << predicate_text(w, test, subject.plural);
    return out << having_text(w, test, subject.plural);
}

constexpr String knowledge_text(const Wording& w, const Node& it, bool negated) {
    if (const Person who = doer(w, it); who != no_one)
        return String::of(person_text(w, who), ' ',
                          verb_text(w, it, negated, goes_by_pronoun(w, who)));
    const List<Person> people = people_in(w, it.group);
    const bool is_all = is_everyone(w, people);
    const bool is_common = it.is(ClaimKind::common_knowledge);
    if (people.size() == 1 && !(is_common && is_all))
        return String::of(person_text(w, people[0]), ' ', verb_text(w, it, negated, people[0] < 0));
    if (!is_common)
        return String::of("together ", people_text(w, people), ' ',
                          verb_text(w, it, negated, true));
    String out = String::of(negated ? "it is not common knowledge " : "it is common knowledge ");
    if (!is_all) out << "between " << people_text(w, people) << ' ';
    return out << "that " << in_brackets(w, it.left);
}

/// "exactly one of (A) and (B) is true".
constexpr String count_text(const Wording& w, const Node& it) {
    if (it.is(Type::truth) && it.quantity.is_some()) return one_of_text(w, it);
    String out = quantity_text(it, it.quantity);
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        out << separator(i - it.parts.begin, it.parts.size()) << in_brackets(w, w.plain.parts[i]);
    return out << (takes_plural(it, it.quantity) ? " are true" : " is true");
}

/// Whether a span goes straight on to another over its other members, as in "for some p and q".
constexpr bool has_second_variable(const Wording& w, const Node& span) {
    const Node& inner = w[span.left];
    if (!is_for_each(span) || !inner.is(NodeKind::span) || !is_for_each(inner) ||
        inner.is_membership() || inner.quantity.all != span.quantity.all)
        return false;
    const Node& list = w[w.plain.list_of(inner)];
    return list.is(NodeKind::rest) && list.who == w[w.plain.variable_of(span)].who;
}

constexpr String span_claim_text(const Wording& w, const Node& it) {
    const NodeId list = w.plain.list_of(it);
    // "x is one of y and z" would be read back as a choice, and not as a span.
    const Node& members = w[shown(w, list)];
    if (it.is_membership() && !is_written_as(w, members, NodeKind::tuple))
        return String::of(value_text(w, value_sought(w.plain, it), Hold::sum), " is one of ",
                          list_text(w, list));
    const NodeId variable = w.plain.variable_of(it);
    String head = value_text(w, variable);
    const Node* last = &it;
    while (has_second_variable(w, *last)) {
        last = &w[last->left];
        head << (has_second_variable(w, *last) ? ", " : " and ")
             << value_text(w, w.plain.variable_of(*last));
    }
    const bool is_bare_range = w[variable].value != 0;
    if (is_bare_range)
        head << ends_text(w, w[list]);
    else
        head << " among " << list_text(w, list);
    if (w[last->left].is(Type::truth)) return span_text(it, head, in_brackets(w, last->left));
    return span_text(it, head, value_text(w, it.left, Hold::atom));
}

/// The "not" goes with the claim's own verb, where it can.
constexpr String denial_text(const Wording& w, NodeId denied) {
    const Node& it = w[denied];
    if (is_written_as(w, it, NodeKind::knowledge) || is_written_as(w, it, ExprKind::within))
        return knowledge_text(w, it, true);
    if (Test test = test_in(w, denied); exists(test.subject) && !test.negated) {
        test.negated = true;
        return test_text(w, test);
    }
    if (is_written_as(w, it, NodeKind::people) && it.quantity.is_some()) {
        Node nobody = it;
        nobody.quantity = none_of_them;
        return people_claim_text(w, nobody);
    }
    return String::of("not ", in_brackets(w, denied));
}

constexpr String connective_text(const Wording& w, NodeId id) {
    const Node& it = w[id];
    if (const Test test = test_in(w, id); exists(test.subject)) return test_text(w, test);
    if (it.op == ExprKind::within) return knowledge_text(w, it, false);
    if (it.op == ExprKind::implies)
        return String::of("if ", operand_text(w, shown_claim(w, it.left)), ", then ",
                          operand_text(w, shown_claim(w, it.right)));
    if (it.op == ExprKind::negation) return denial_text(w, shown_claim(w, it.left));
    return String::of(operand_text(w, shown_claim(w, it.left)),
                      it.op == ExprKind::equal ? " iff " : " xor ",
                      operand_text(w, shown_claim(w, it.right)));
}

constexpr String claim_text(Wording w, NodeId id) {
    id = shown_claim(w, id);
    const Node& it = w[id];
    if (!it.is(Type::truth) && !it.counts() && !it.is(NodeKind::past)) return value_text(w, id);
    if (is_alias(w, it)) return name_text(w, it);
    if (const ExprKind joint = joint_of(w, it); joint != no_joint) {
        String out;
        write_joined(w, id, joint, out);
        return out;
    }
    switch (it.kind) {
        case NodeKind::knowledge: return knowledge_text(w, it, false);
        case NodeKind::people: return people_claim_text(w, it);
        case NodeKind::count: return count_text(w, it);
        case NodeKind::past:
            w.in_past = true;
            if (!it.is(Type::truth))
                return String::of(time_text(w, it), '(', value_text(w, it.left), ')');
            return String::of(time_text(w, it), in_brackets(w, it.left));
        case NodeKind::span: return span_claim_text(w, it);
        case NodeKind::supposing: return supposing_text(w, it);
        case NodeKind::fold: {
            if (const Test test = test_in(w, id); exists(test.subject)) return test_text(w, test);
            return String::of("all of ", members_text(w, it.left),
                              it.op == ExprKind::equal ? " are the same" : " are different");
        }
        default: return connective_text(w, id);
    }
}

}  // namespace cheryl::detail::meaning
