// The lines in which a field becomes something else.
#pragma once

#include <cheryl/meaning/lines/steps.hpp>

namespace cheryl::detail::meaning {

/// Adds each field that a node names.
constexpr void add_fields_in(PlainForm& plain, NodeId id, Range source, List<NodeId>& out) {
    const Node it = plain[id];
    if (it.is(ExprKind::field)) {
        out.push(id);
    } else if (it.is(NodeKind::tuple)) {
        for (Index i = it.parts.begin; i < it.parts.end; ++i)
            add_fields_in(plain, plain.parts[i], source, out);
    } else if (it.is(NodeKind::thing) || it.is(NodeKind::things)) {
        for (const Possession& owned : plain.possessions)
            if (owned.noun == it.noun &&
                (it.is(NodeKind::thing) ? owned.owner == it.who : owned.owner != it.except))
                add_fields_in(plain, owned.node, source, out);
    } else if (it.is(Type::name)) {
        refuse_name(plain, it);
    } else {
        plain.fail(source,
                   "{this} is worked out from the fields, and only a field can change{values}");
    }
}

/// "Anne becomes clean" is of the one thing of hers that can be.
constexpr NodeId changed_thing(Context& c, PartId id, const Part& value) {
    const Part& part = c[id];
    if (!part.is(Form::person) && !part.is(Form::pronoun) && !part.is(Form::people))
        return resolve(c, id);
    const Person who = part.is(Form::people) ? no_one : person(c, id);
    Index noun = value.is(Form::name) ? noun_with_value(c, value, who) : absent;
    if (noun == absent) noun = only_noun(c.plain, part.source);
    return who == no_one ? things(c.plain, noun, no_one, part.source)
                         : thing(c.plain, who, noun, part.source);
}

/// A field of words keeps to those that it was declared with, so each name still means one thing.
constexpr void need_words_of(PlainForm& plain, NodeId field, NodeId value) {
    const Node& it = plain[value];
    if (it.is(NodeKind::choice)) {
        need_words_of(plain, field, it.left);
        return need_words_of(plain, field, it.right);
    }
    const std::uint64_t own = plain[field].fields;
    const bool is_constant = it.is(ExprKind::constant);
    const bool is_month = it.is(Type::month);
    for (Index word = 0; word < plain.glossary.entries.size(); ++word) {
        const std::uint64_t fields = plain.entry(word).value_of;
        bool can_be = word == it.value;
        if (!is_constant)
            can_be = (fields & it.fields) != 0;
        else if (is_month)
            can_be = same_letters(plain.spelling(word), english_months[it.value - 1]);
        if (can_be && (fields & own) == 0)
            plain.fail(it.source,
                       "{} can never be {}; list all that it may become among its values, and use "
                       "'Given:' for how it starts",
                       quoted(plain.recipe.words(
                           plain.recipe.fields[static_cast<Index>(plain[field].value)].name)),
                       quoted(plain.spelling(word)));
    }
}

constexpr NodeId new_value(Context& c, PartId id, NodeId field) {
    NodeId value = beside(c.plain, alternative(c, id, field), field);
    need_value(c.plain, value);
    if (c[field].is(Type::number)) return as_number(c.plain, value);
    if (c[field].is(Type::word) && c[id].is(Form::number) &&
        (c[field].fields & c.plain.mixed_fields) != 0 && c[value].is(Type::number))
        value =
            constant(c.plain, number_as_word(c.plain, c[value].value), c[id].source, Type::word);
    need(c.plain, value, c[field].type);
    if (c.plain.ok() && !c[field].is(Type::bag)) need_words_of(c.plain, field, value);
    return value;
}

/// Adds a statement for each field.
constexpr void changes(Context& c, Statement it) {
    need_listed_worlds(c.plain, it.source);
    it.kind = StepKind::becomes;
    for (PartId id = c.line->body; exists(id) && c.plain.ok(); id = c[id].next) {
        const Part& change = c[id];
        List<NodeId> fields;
        for (PartId one = c[change.left].left; exists(one) && c.plain.ok(); one = c[one].next)
            add_fields_in(c.plain, changed_thing(c, one, c[change.right]), c[one].source, fields);
        for (const NodeId field : fields) {
            c.plain.recipe.changing |= c[field].fields;
            it.target = field;
            it.node = new_value(c, change.right, field);
            add_statement(c.plain, it);
            it.meanwhile = true;
        }
    }
}

}  // namespace cheryl::detail::meaning
