// The lines that only give a name: to a value, to someone's thing, or to the narrator.
#pragma once

#include <cheryl/file/claims.hpp>
#include <cheryl/file/fillers.hpp>

namespace cheryl::detail::file {

/// One value or plain fact, or a list of values, to the end of the line.
constexpr Index read_meaning(ClaimReader& in) {
    if (!in.ok()) return in.constant(0, {});
    in.begin_claims({});
    const Index start = in.next;
    Index node = in.read(Level::speech);
    if (!in.ok() || !in.at_end()) {
        const Problem first = in.recipe.error;
        in.retry_from(start);
        List<Index> items;
        do in.need_value(items[items.push(in.read(Level::sum))], true);
        while (in.list_goes_on());
        node = in.tuple(items, in.since(in.tokens[start]));
        if (items.size() == 1 && !first.message.empty())
            in.fail(first.source, ""), in.recipe.error = first;
    }
    in.expect_end();
    if (in.at(node).type != Type::truth) in.need_value(node, true);
    in.need_plain(node);
    return node;
}

/// `Let s = x + y.` and `"the ages" means a, b and c.`
constexpr void read_alias(ClaimReader& in, const Name& name) {
    const Token first = in.tokens[name.tokens.begin];
    const Meaning old = in.meaning(first);
    if (name.tokens.empty()) in.fail(name.source, "expected some words to give a meaning to");
    if (name.tokens.size() == 1) in.check_new(first, "a value");
    if (name.tokens.size() == 1 &&
        (old.field != absent || old.alias != absent || old.person || old.word_of != 0))
        in.fail(name.source, in.quote(name.source), " already has a meaning");
    const Index node = read_meaning(in);
    if (!in.ok()) return;
    const Index word = in.intern(name);
    in.tree.meanings[word].alias = node;
}

/// `Ann's number is a.`, from the noun on.
constexpr void read_possession(ClaimReader& in, const Name& owner) {
    const Token first = in.peek();
    const Index begin = in.next;
    do in.take();
    while (in.peek().kind == Token::word && !in.peek().is_any({"is", "means"}));
    const Name noun{{begin, in.next}, in.since(first)};
    if (!in.accept_any({"is", "means", "="})) in.expected("'is', as in \"Ann's number is x.\"");
    const Token first_owner = in.tokens[owner.tokens.begin];
    if (in.is_person(first_owner) && in.meaning(first).noun != absent &&
        in.tree.possession(first_owner.name, in.meaning(first).noun) != absent)
        in.fail(in.since(first_owner),
                "this thing has a meaning already; to state a fact about it, begin the line with "
                "'Given:', 'Narrator:' or 'Aside:'");
    const Index node = read_meaning(in);
    in.need_value(node);
    if (!in.ok()) return;
    const Person person = in.add_person(owner);
    in.add_possession({person, in.add_noun(noun), node}, in.since(first_owner));
}

/// `Cheryl is the narrator.`
constexpr void read_narrator(ClaimReader& in, const Name& name) {
    const Person person = in.add_person(name);
    if (!in.ok()) return;
    Meaning& it = in.tree.meanings[static_cast<Index>(person)];
    if (it.agent != absent)
        in.fail(name.source, in.quote(name.source), " is an agent, and so cannot be the narrator");
    it.narrator = true;
}

}  // namespace cheryl::detail::file
