// Makes a clue of an expression, with its name and all else that explanations say of it.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

/// Notes whose thing a clue is, if it is an agent's.
constexpr void note_owner(const Expansion& x, Index made, Script::Clue& clue) {
    const recipe::Expr& it = x.recipe.exprs[made];
    for (const Possession& thing : x.plain.possessions) {
        const Node& meant = x.plain[thing.node];
        const bool is_it = it.is(ExprKind::field)
                               ? meant.is(ExprKind::field) && meant.value == it.value
                               : x.exprs[Index(thing.node)] == made + 1;
        if (!is_it || x.plain.entry(thing.owner).agent == absent) continue;
        clue.owner = x.plain.entry(thing.owner).agent;
        clue.noun = x.recipe.lexicon[thing.noun].spelling;
        return;
    }
}

/// One expression is one clue, however often it is named. So is one field.
constexpr Index& clue_for(Expansion& x, Index made) {
    const recipe::Expr& it = x.recipe.exprs[made];
    const Index key = it.is(ExprKind::field) ? static_cast<Index>(it.value) : limit::fields + made;
    while (x.clues.size() <= key) x.clues.push(absent);
    return x.clues[key];
}

constexpr Index clue_called(Expansion& x, Index made, Range name) {
    if (clue_for(x, made) != absent) return clue_for(x, made);
    const recipe::Expr it = x.recipe.exprs[made];
    Script::Clue named{.name = name,
                       .labelled = true,
                       .is_clause = it.is(Type::truth),
                       .total = it.total,
                       .is_slow = it.has_loop};
    named.is_compound = named.is_clause && runs_on(x.recipe.words(named.name));
    named.is_field = it.is(ExprKind::field) && it.value < x.recipe.shown_fields();
    if (!named.is_clause) note_owner(x, made, named);
    x.recipe.readings.push(made);
    return clue_for(x, made) = x.recipe.clues.push(named);
}

/// It is named after the node, or without one by the expression's source.
constexpr Index clue(Expansion& x, Index made, NodeId id) {
    if (clue_for(x, made) != absent) return clue_for(x, made);
    return clue_called(x, made, exists(id) ? name_of(x, id) : x.recipe.exprs[made].source);
}

/// Adds the name of each item of a list, in the order of `item_exprs`.
constexpr void item_names(Expansion& x, NodeId id, List<Range>& out) {
    const Node& node = x.plain[id];
    if (node.is(NodeKind::tuple)) {
        for (Index i = node.parts.begin; i < node.parts.end; ++i)
            item_names(x, x.plain.parts[i], out);
    } else if (is_joined_digits(x.plain, id)) {
        item_names(x, node.left, out);
    } else if (node.is(NodeKind::rest)) {
        const Index begin = out.size();
        item_names(x, node.left, out);
        leave_out_bound(x, node, begin, out);
    } else if (node.is(NodeKind::things) || node.is(NodeKind::seen)) {
        for (const List<Person> owners = owners_in(x, node); const Person owner : owners) {
            String words;
            spell_thing(x, words, owner, node.noun);
            out.push(stored(x, words));
        }
    } else if (node.is(NodeKind::each_of)) {
        List<Range> bases;
        item_names(x, node.left, bases);
        for (const Range base : bases)
            out.push(stored(
                x, String::of('(', x.recipe.words(base), ") ^ ", x.plain[node.right].value)));
    } else {
        out.push(name_of(x, id));
    }
}

/// The clues of a value, or of a list of them. The names are spelled only if some clue is new.
constexpr List<Index> clues_of(Expansion& x, NodeId id) {
    List<Index> all;
    List<Range> names;
    item_exprs(x, id, all);
    for (Index i = 0; i < all.size(); ++i) {
        const Index if_new = x.recipe.clues.size();
        all[i] = clue(x, all[i]);
        if (all[i] != if_new || !x.plain.ok()) continue;
        if (names.empty()) item_names(x, id, names);
        x.recipe.clues[if_new].name = names[i];
    }
    return all;
}

}  // namespace cheryl::detail::meaning
