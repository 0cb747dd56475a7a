// People's things: "Ann's hat", "the hats", "the others' hats".
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId thing(PlainForm& plain, Person owner, Index noun, Range source) {
    Node node{.kind = NodeKind::thing,
              .type = Type::number,
              .source = source,
              .who = owner,
              .noun = noun};
    for (const Possession& it : plain.possessions) {
        if (it.noun != noun || (owner >= 0 && it.owner != owner)) continue;
        const Node& meant = plain[it.node];
        node.type = meant.type;
        node.fields |= meant.fields;
        node.size += meant.size;
        if (meant.height > node.height) node.height = meant.height;
    }
    if (node.size == 1 && plain.ok())  // no possession has added to it
        plain.fail(source,
                   "{this} has no meaning; give it one with a line such as \"{}'s {} is {field}.\"",
                   owner >= 0 ? plain.spelling(owner) : "{agent}", plain.spelling(noun));
    return add(plain, node);
}

constexpr NodeId things(PlainForm& plain, Index noun, Person except, Range source) {
    return add(plain, {.kind = NodeKind::things,
                       .type = Type::list,
                       .source = source,
                       .except = except,
                       .noun = noun});
}

constexpr Index only_noun(PlainForm& plain, Range source) {
    if (plain.possessions.empty())
        plain.fail(source,
                   "{this} has no meaning, as nobody owns anything; write a line such as "
                   "\"{agent}'s number is {field}.\" for each person");
    for (const Possession& it : plain.possessions)
        if (it.noun != plain.possessions[0].noun)
            plain.fail(source,
                       "{this} could be more than one thing; name it, as in \"{agent}'s {}\"",
                       plain.spelling(it.noun));
    return plain.ok() ? plain.possessions[0].noun : 0;
}

/// In "Ann's hat is the same as mine", it is the noun that the line has, if it has just one.
constexpr Index noun_left_out(Context& c, const Part& part) {
    Index noun = absent;
    for (const Part& it : c.line->parts) {
        if (!it.is(Form::possession) || it.name == absent || it.name == noun) continue;
        if (noun != absent) return only_noun(c.plain, part.source);
        noun = it.name;
    }
    return noun != absent ? noun : only_noun(c.plain, part.source);
}

constexpr NodeId other_things(Context& c, const Part& part) {
    const NodeId all = things(c.plain, part.name, owner_left_out(c, part), part.source);
    if (part.has(with::mutual) && c.scope.among > 1 &&
        c.scope.among < owners_of(c.plain, part.name).size())
        c.plain.doubt(part.source,
                      "\"each other's\" is read as of all the others, and not only of the people "
                      "named; write \"the others'\" for that, or name each");
    if (part.is(Sort::list)) return all;
    if (c.plain.agents.size() != 2)
        c.plain.fail(part.source, "there is more than one other; write \"the others'\", or a name");
    // "The other's hat" is the one item of that list, and so its least.
    const Node one = c[thing(c.plain, the_speaker, part.name, part.source)];
    const NodeId only = fold_node(c.plain, ExprKind::minimum, one.type, all, part.source);
    c.written(only).fields = one.fields;
    c.written(only).noun = part.name;
    return only;
}

/// "the other two numbers", outside any count: all but those that the subject has or is given.
constexpr NodeId others_than_own(Context& c, const Part& part) {
    if (part.name != absent) return other_things(c, part);
    Person who = c.voice.speaks ? the_speaker : no_one;
    if (c.scope.subjects > 0) who = c.scope.they;
    std::uint64_t own = 0;
    for (const Statement& it : c.plain.statements)
        if (!it.is_step && c.plain.people(it.who).contains(c.named(who)))
            own |= fields_named(c.plain, it.node);
    List<NodeId> rest;
    for (Index i = 0; i < c.plain.recipe.shown_fields(); ++i)
        if ((own & bit(i)) == 0 && c.plain.recipe.fields[i].is_number())
            rest.push(field_node(c.plain, i, c.plain.recipe.fields[i].name));
    if (!part.has(with::numbers) || own == 0 || rest.empty())
        c.plain.fail(part.source, "it is unclear what {this} are; name them, as in '{list}'");
    return rest.size() == 1 ? rest[0] : tuple(c.plain, rest, part.source);
}

constexpr NodeId possessed(Context& c, const Part& part) {
    const Person owner = person(c, part.left);
    const Index noun = part.name != absent ? part.name : noun_left_out(c, part);
    const NodeId read = thing(c.plain, owner, noun, part.source);
    const bool of_several = part.has(with::plural) && noun != c.plain.hand_noun;
    if (c.scope.lists_you && c[part.left].is(Who::you)) {  // "you and Ben know your hats"
        const NodeId of_each = thing(c.plain, c.scope.each, noun, part.source);
        if (of_several || c[part.left].has(with::own)) return of_each;
        if (c.plain.forks(part.source, could_also_mean, read, of_each)) return of_each;
    }
    if (of_several && (owner == the_hearer || (c.scope.among == 1 && owner == c.scope.they)) &&
        c.plain.forks(
            part.source,
            "{this} is read as just {read}; for several, write \"the others'\", or name each",
            read))
        return things(c.plain, noun, owner == the_hearer ? the_speaker : owner, part.source);
    return read;
}

/// "our hats", of just those in the head of the line.
constexpr NodeId things_of_those_present(Context& c, const Part& part) {
    List<Person> owners = c.plain.people(c.voice.speakers);
    if (owners.size() == 1) owners.push(c.voice.hearer);
    List<NodeId> items;
    for (const Person owner : owners) items.push(thing(c.plain, owner, part.name, part.source));
    return tuple(c.plain, items, part.source);
}

constexpr NodeId all_things(Context& c, const Part& part) {
    const NodeId all = things(c.plain, part.name, no_one, part.source);
    doubt_size(c, part.source, part.size, all);
    if (!part.has(with::own)) return all;
    const char* const why =
        "{this} is read as everyone's, {read}; for only some of them, name each";
    if (c.scope.among > 1 && c.scope.among < c.plain.agents.size())
        c.plain.doubt(part.source, why, all);
    else if (c.few_present() > 0 && c.plain.forks(part.source, why, all))
        return things_of_those_present(c, part);
    if (c.scope.in_object && is_bound(c.scope.knower) &&
        exists(c.plain.possession(no_one, part.name)))
        return c.plain.choose(
            part.source, "{this} is read as all of them, {read}; for each their own, write {else}",
            all, thing(c.plain, c.scope.knower, part.name, part.source));
    return all;
}

}  // namespace cheryl::detail::meaning
