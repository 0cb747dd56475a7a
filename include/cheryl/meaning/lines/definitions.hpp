// The lines that only give a name: to a value, to someone's thing, or to the narrator.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId definition(Context& c) {
    const NodeId found = resolve(c, c.line->body);
    if (!c[found].is(Type::truth)) need_value(c.plain, found, true);
    need_plain(c.plain, found);
    return found;
}

/// `Let s = x + y.` and `"the ages" means a, b and c.`
constexpr void alias(Context& c, Declaration& it) {
    const english::Name& name = c.line->noun;
    if (name.entry != absent) {
        const Entry& old = c.plain.entry(name.entry);
        if (old.field != absent || old.alias != absent || old.person || old.value_of != 0)
            c.plain.fail(name.source, "{this} already has a meaning");
    }
    it.label = c.line->label;
    it.node = definition(c);
    if (!c.plain.ok()) return;
    const Index place = intern(c.plain, *c.line, name);
    Entry& entry = c.plain.glossary.entries[place];
    const Node& meant = c[it.node];
    entry.alias = c.plain.aliases.push(it.node);
    entry.holds_members = !meant.is(Type::list) && has_holders(c.plain, it.node);
    if (meant.is(Type::truth))
        entry.sort = Sort::claim;
    else
        entry.sort = meant.is(Type::list) || entry.holds_members ? Sort::list : Sort::value;
}

constexpr Person add_named_person(Context& c, Declaration& it) {
    const Person who = add_person(c.plain, *c.line, c.line->names[0]);
    it.who = c.plain.store_one(who);
    return who;
}

/// `Ann's number is a.`
constexpr void possession(Context& c, Declaration& it) {
    const Index owner = c.line->names[0].entry;
    const Index noun = c.line->noun.entry;
    if (owner != absent && noun != absent &&
        exists(c.plain.possession(owner, c.plain.entry(noun).noun)))
        c.plain.fail(it.source,
                     "this thing has a meaning already; to state a fact about it, begin the line "
                     "with 'Given:', 'Narrator:' or 'Aside:'");
    it.node = definition(c);
    need_value(c.plain, it.node);
    if (!c.plain.ok()) return;
    const Person who = add_named_person(c, it);
    add_possession(c.plain, {who, add_noun(c.plain, *c.line), it.node}, it.source);
}

/// `Cheryl is the narrator.`
constexpr void narrator(Context& c, Declaration& it) {
    const Person who = add_named_person(c, it);
    Entry& entry = c.plain.glossary.entries[static_cast<Index>(who)];
    if (entry.agent != absent)
        c.plain.fail(c.line->names[0].source, "{this} is an agent, and so cannot be the narrator");
    entry.narrator = true;
}

}  // namespace cheryl::detail::meaning
