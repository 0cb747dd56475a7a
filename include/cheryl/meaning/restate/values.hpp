// Values and lists, restated.
#pragma once

#include <cheryl/meaning/restate/wording.hpp>

namespace cheryl::detail::meaning {

/// Whether a node is the sum, say, of a single value.
constexpr bool is_fold_of_one(const Wording& w, const Node& it) {
    return it.is(NodeKind::fold) && !w[it.left].is(NodeKind::members) &&
           !w[shown(w, it.left)].is(Type::list);
}

/// Looks through what has no words of its own.
constexpr NodeId shown(const Wording& w, NodeId id) {
    for (;;) {
        const Node& it = w[id];
        if (it.name != absent) return id;
        if (it.is(ExprKind::face) || it.is(NodeKind::members) ||
            (it.is(Type::number) && is_fold_of_one(w, it)))
            id = it.left;
        else if (it.is(NodeKind::tuple) && it.parts.size() == 1)
            id = w.plain.parts[it.parts.begin];
        else
            return id;
    }
}

/// The name of a field or an alias, with its "the" if it was written with one.
constexpr String name_text(const Wording& w, const Node& it) {
    const Recipe& recipe = w.plain.recipe;
    const std::string_view name =
        is_alias(w, it) ? w.plain.spelling(it.name)
                        : recipe.words(recipe.fields[static_cast<Index>(it.value)].name);
    const std::string_view start = recipe.words(it.source).substr(0, 4);
    const bool has_article = it.name != absent && english::key_of(start) == english::key_of("the ");
    return String::of(has_article ? w.the() : "", name);
}

constexpr void flatten(const Wording& w, NodeId id, List<NodeId>& out) {
    const Node& it = w[id];
    if (!is_written_as(w, it, NodeKind::tuple)) {
        out.push(id);
        return;
    }
    for (Index i = it.parts.begin; i < it.parts.end; ++i) flatten(w, w.plain.parts[i], out);
}

/// "the whole answer", in words that the file has not taken.
constexpr const char* whole_text(const Wording& w) {
    return w.has_in_name("answer") ? "the whole world" : "the whole answer";
}

constexpr String things_text(const Wording& w, Index noun, Person except, bool is_one) {
    if (except != no_one && except == w.item) return String::of(w.the(), "others");
    const Index plural = w.plain.plural_of(noun);
    if (except == no_one &&
        (w.plain.entry(plural).field != absent || w.plain.entry(plural).alias != absent))
        return String::of("everyone's ", w.plain.spelling(noun));
    String out = String::of(w.the(), w.plain.spelling(is_one ? noun : plural));
    if (except != no_one) out << " other than " << person_text(w, except, Case::possessive);
    return out;
}

constexpr Hold hold_of(const Wording& w, NodeId id) {
    const Node& it = w[shown(w, id)];
    return own_hold(it, is_alias(w, it));
}

constexpr String operation_text(const Wording& w, const Node& it) {
    if (it.op == ExprKind::constant) return recipe::value_text(w.plain.recipe, it.type, it.value);
    if (it.op == ExprKind::field) return name_text(w, it);
    const auto [op, words, hold] = spelling_of(it);
    if (hold == Hold::words) return String::of(w.the(), words, value_text(w, it.left, Hold::atom));
    if (hold == Hold::sign) return String::of(words, value_text(w, it.left, Hold::atom));
    if (hold == Hold::power)
        return String::of(value_text(w, it.left, Hold::atom), words,
                          value_text(w, it.right, Hold::atom));
    if (hold != Hold::atom)
        return String::of(value_text(w, it.left, hold), words,
                          value_text(w, it.right, hold == Hold::sum ? Hold::product : Hold::power));
    String out = String::of(words, '(', value_text(w, it.left, Hold::sum));
    if (exists(it.right)) out << ", " << value_text(w, it.right, Hold::sum);
    return out << ')';
}

constexpr String ends_text(const Wording& w, const Node& numbers) {
    return String::of(" from ", value_text(w, numbers.left, Hold::sum), " to ",
                      value_text(w, numbers.right, Hold::sum));
}

constexpr String joined_digits_text(const Wording& w, const List<NodeId>& items) {
    String out = String::of('(');
    for (Index i = 0; i < items.size(); ++i)
        out << (i > 0 ? " and " : "") << value_text(w, items[i]);
    return out << ')';
}

constexpr String tuple_text(const Wording& w, NodeId id) {
    List<NodeId> items;
    flatten(w, id, items);
    if (is_joined_digits(w.plain, id)) return joined_digits_text(w, items);
    String out;
    if (!items.empty() && w[items[0]].is(Type::list)) out << w.the() << "list of ";
    for (Index i = 0; i < items.size(); ++i) {
        out << separator(i, items.size());
        if (w[items[i]].is(Type::truth))
            out << in_brackets(w, items[i]);
        else
            out << value_text(w, items[i], Hold::atom);
    }
    return out;
}

/// Where one value would not do, a list of one says that it is a list.
constexpr String list_text(const Wording& w, NodeId list) {
    if (w[shown(w, list)].is(Type::list) || w[list].is(NodeKind::members))
        return value_text(w, list);
    return String::of(w.the(), "list of only ", value_text(w, list, Hold::atom));
}

/// "How many of the hands" would count those, and not what is in them.
constexpr String members_text(const Wording& w, NodeId list) {
    const bool of_members = w[list].is(NodeKind::members) && w[shown(w, list)].is(Type::list) &&
                            !is_joined_digits(w.plain, list);
    return String::of(of_members ? "members of " : "", list_text(w, list));
}

constexpr String size_text(const Wording& w, const Node& it) {
    const String list = members_text(w, it.left);
    return String::of(list.view().starts_with("members of ") ? "how many " : "how many of ", list,
                      " there are");
}

constexpr String possible_values_text(const Wording& w, const Node& it) {
    if (!exists(it.left)) return {};
    const Node& values = w[shown(w, it.left)];
    if (is_written_as(w, values, NodeKind::tuple))
        return String::of(" for (all of ", value_text(w, it.left), ')');
    return String::of(" for ", value_text(w, it.left, Hold::atom));
}

constexpr String value_text(const Wording& w, NodeId id, Hold needed) {
    if (hold_of(w, id) < needed) return String::of('(', value_text(w, id), ')');
    id = shown(w, id);
    const Node& it = w[id];
    if (is_alias(w, it)) return name_text(w, it);
    switch (it.kind) {
        case NodeKind::operation: return operation_text(w, it);
        case NodeKind::variable:
            return String::of(w.plain.recipe.words(w.plain.variables[it.noun]));
        case NodeKind::choice:
            return String::of('(', value_text(w, it.left, Hold::sum), " if ",
                              operand_text(w, shown_claim(w, w.plain.parts[it.parts.begin])),
                              ", else ", value_text(w, it.right, Hold::sum), ')');
        case NodeKind::seen:
            return String::of(w.the(), w.plain.spelling(w.plain.plural_of(it.noun)), ' ',
                              person_text(w, it.who), " can see");
        case NodeKind::digits:
            return String::of(w.the(), "digits of ", value_text(w, it.left, Hold::atom));
        case NodeKind::numbers: return String::of(w.the(), "numbers", ends_text(w, it));
        case NodeKind::rest: return String::of(w.the(), "others");
        case NodeKind::size: return size_text(w, it);
        case NodeKind::knowledge:
            return String::of("how many possibilities ", person_text(w, it.who),
                              goes_by_pronoun(w, it.who) ? " have" : " has",
                              possible_values_text(w, it));
        case NodeKind::thing:
            if (it.who == w.item) return String::of("it");
            return String::of(person_text(w, it.who, Case::determiner), ' ',
                              w.plain.spelling(it.noun));
        case NodeKind::things: return things_text(w, it.noun, it.except);
        case NodeKind::each_of:
            return String::of(w.the(), powers_text(w[it.right]), list_text(w, it.left));
        case NodeKind::fold:
            if (it.noun != absent) return things_text(w, it.noun, w[it.left].except, true);
            return String::of(w.the(), spelling_of(it).words, value_text(w, it.left));
        case NodeKind::tuple: return tuple_text(w, id);
        default: return claim_text(w, id);  // "how many"
    }
}

}  // namespace cheryl::detail::meaning
