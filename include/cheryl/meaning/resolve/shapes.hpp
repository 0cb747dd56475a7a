// Finds a clause that has been resolved, takes it apart, and says the same of someone else.
#pragma once

#include <cheryl/meaning/context.hpp>

namespace cheryl::detail::meaning {

enum class Mode { plain, possible, certain };
constexpr bool is_plain(Mode mode) { return mode == Mode::plain; }
constexpr bool is_possible(Mode mode) { return mode == Mode::possible; }

/// The claim inside a "might" or a "maybe", or none.
constexpr NodeId what_might_be(const PlainForm& plain, NodeId id) {
    if (!plain[id].is(ExprKind::negation) || !plain[plain[id].left].is_must()) return none;
    const Node& denial = plain[plain[plain[id].left].left];
    return denial.is(ExprKind::negation) ? denial.left : none;
}

/// A clause, as a subject and what is said of them.
struct Shape {
    NodeId core = none;  // without its negation, tense and mode
    Person subject = no_one;
    bool negated = false;
    ClaimKind tense = ClaimKind::fact;
    Mode mode = Mode::plain;
    NodeId group = none;    // the node that binds the subject, if any
    bool has_verb = false;  // it is "knows" or "has", which "does" can stand for
};

/// The owner of the first thing in a fact.
constexpr Person owner_in(const PlainForm& plain, NodeId id) {
    const Node& it = plain[id];
    if (it.is(NodeKind::thing)) return it.name == absent ? it.who : no_one;
    if (it.is(ClaimKind::possibilities)) return it.who;
    if (it.is(NodeKind::count))
        return it.parts.empty() ? no_one : owner_in(plain, plain.parts[it.parts.begin]);
    if (!it.is(NodeKind::operation) || !exists(it.left)) return no_one;
    if (!it.plain && exists(it.right) && plain[it.right].source.begin < plain[it.left].source.begin)
        return owner_in(plain, it.right);
    const Person first = owner_in(plain, it.left);
    return first != no_one || !exists(it.right) ? first : owner_in(plain, it.right);
}

/// It goes inward past each tense, mode, "not" and count of people. It is terse, as every clause
/// of a file comes here more than once.
constexpr Shape shape_of(const PlainForm& plain, NodeId id) {
    Shape shape{};
    for (;; id = plain[id].left) {
        const Node& it = plain[id];
        if (it.having) break;
        if (it.is(NodeKind::past)) {
            shape.tense = it.knowing;
        } else if (exists(what_might_be(plain, id))) {
            shape.mode = Mode::possible;
            id = plain[it.left].left;  // the inner "not" of "not must not"
        } else if (it.is_must()) {
            shape.mode = Mode::certain;
        } else if (it.is(ExprKind::negation)) {
            shape.negated = !shape.negated;
        } else if (it.is(NodeKind::people) && it.is(Type::truth) && !exists(shape.group)) {
            shape.group = id;
            shape.negated = shape.negated != (it.quantity.most == 0);
        } else {
            break;
        }
    }
    shape.core = id;
    const Node& core = plain[id];
    const bool knows = core.is(NodeKind::knowledge) && core.group.empty();
    shape.has_verb = knows || core.having;
    shape.subject = exists(shape.group)         ? plain[shape.group].who
                    : knows                     ? core.who
                    : core.plain || core.having ? owner_in(plain, id)
                                                : no_one;
    return shape;
}

/// Those whom a clause was about, if it named them all.
constexpr List<Person> subjects_of(const Context& c, const Shape& shape) {
    List<Person> people;
    if (!exists(shape.group)) {
        if (shape.subject != no_one) people.push(shape.subject);
        return people;
    }
    const Node& count = c[shape.group];
    if ((count.quantity.all || count.quantity.most == 0) && !exists(count.right) &&
        count.except == no_one && count.group.size() < c.plain.agents.size())
        people = c.plain.people(count.group);
    return people;
}

/// The last clause before here that has a subject, or else one with none.
constexpr Shape clause_before(const Context& c, Index& place) {
    while (place > c.scope.first_clause) {
        const NodeId id = c.so_far.clauses[--place];
        // In "only Ann knows", the first half names her.
        const Shape shape =
            shape_of(c.plain, c[id].is(ExprKind::both) && !c[id].plain ? c[id].left : id);
        if (shape.subject != no_one) return shape;
    }
    return {};
}

/// How often a node speaks of someone.
constexpr Index mentions(const PlainForm& plain, NodeId id, Person who) {
    if (!exists(id) || plain[id].name != absent) return 0;
    const Node& it = plain[id];
    Index count = it.who == who || it.except == who ? 1 : 0;
    if (who < 0)
        for (Index i = it.group.begin; i < it.group.end; ++i)
            if (plain.groups[i] == who) ++count;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        count += mentions(plain, plain.parts[i], who);
    return count + mentions(plain, it.left, who) + mentions(plain, it.right, who);
}

/// The same node, with one person in place of another.
constexpr NodeId recast(PlainForm& plain, NodeId id, Person from, Person to) {
    if (!exists(id) || from == to || from == no_one || !plain.ok()) return id;
    Node it = plain[id];
    // Only a pronoun or a variable leaves a mark on the nodes around it.
    const bool surely_lacks = from == the_speaker  ? !it.has_me
                              : from == the_hearer ? !it.has_you
                                                   : from < 0 && !it.open;
    if (surely_lacks || it.name != absent || it.is(ExprKind::constant)) return id;
    it.left = recast(plain, it.left, from, to);
    it.right = recast(plain, it.right, from, to);
    List<NodeId> parts;
    for (Index i = it.parts.begin; i < it.parts.end; ++i)
        parts.push(recast(plain, plain.parts[i], from, to));
    it.parts = plain.store(parts);
    List<Person> members;
    for (Index i = it.group.begin; i < it.group.end; ++i)
        members.push(plain.groups[i] == from && from < 0 ? to : plain.groups[i]);
    it.group = plain.store(members);
    if (it.except == from) it.except = to;
    if (it.who == from) {
        it.who = to;
        it.open = true;
    }
    return add_changed(plain, it);
}

/// What a clause says of its subject, said of someone else.
constexpr NodeId said_instead_of(Context& c, const Shape& shape, Person who, Range source) {
    Node copy = c[recast(c.plain, shape.core, shape.subject, who)];
    if (!copy.plain) copy.source = source;
    return NodeId{c.plain.nodes.push(copy)};
}

/// "Ann knows her hat, and so does Ben" could be about her hat, or his.
constexpr bool could_keep_its_subject(const Context& c, const Shape& shape, Person who) {
    return !exists(shape.group) && c.named(shape.subject) != c.named(who) &&
           mentions(c.plain, shape.core, shape.subject) > 1;
}

/// A finished claim of knowledge, with another object.
constexpr NodeId with_object(PlainForm& plain, NodeId claim, ClaimKind knowing, NodeId object) {
    Node node = plain[claim];
    if (node.is(NodeKind::knowledge)) {
        node.knowing = knowing;
        node.left = object;
    } else {
        node.left = with_object(plain, node.left, knowing, object);
    }
    return add_changed(plain, node);
}

/// An `echo` that keeps the object of the clause `said`, whose subject was `owner`: in "Ann knows
/// her hat, and so does Ben", he knows hers.
constexpr NodeId word_for_word(Context& c, NodeId echo, const Shape& said, Person owner) {
    const Node core = c[said.core];
    if (!core.is(NodeKind::knowledge) || owner == no_one || c[echo].modal ||
        exists(what_might_be(c.plain, echo))) {
        c.plain.fail(c[echo].source, "it is unclear what {this} would repeat");
        return echo;
    }
    return with_object(c.plain, echo, core.knowing,
                       recast(c.plain, core.left, said.subject, owner));
}

/// Who made the last speech, or no one if several did.
constexpr Person last_speaker(const PlainForm& plain) {
    for (Index i = plain.statements.size(); i-- > 0;)
        if (const Statement& it = plain.statements[i]; it.traits().is_speech)
            return it.who.size() == 1 ? plain.groups[it.who.begin] : no_one;
    return no_one;
}

/// Whether two nodes say the same, the first of one person and the second of another.
constexpr bool alike(const PlainForm& plain, NodeId first, Person one, NodeId second,
                     Person other) {
    if (!exists(first) || !exists(second)) return first == second;
    const Node& a = plain[first];
    const Node& b = plain[second];
    const bool same_person = a.who == b.who || (a.who == one && b.who == other);
    bool same = a.kind == b.kind && a.op == b.op && a.knowing == b.knowing && a.noun == b.noun &&
                same_person && a.value == b.value && a.except == b.except &&
                a.parts.size() == b.parts.size() && a.group.size() == b.group.size() &&
                a.quantity.least == b.quantity.least && a.quantity.most == b.quantity.most &&
                a.quantity.all == b.quantity.all && alike(plain, a.left, one, b.left, other) &&
                alike(plain, a.right, one, b.right, other);
    for (Index i = 0; same && i < a.group.size(); ++i)
        same = plain.groups[a.group.begin + i] == plain.groups[b.group.begin + i];
    for (Index i = 0; same && i < a.parts.size(); ++i)
        same = alike(plain, plain.parts[a.parts.begin + i], one, plain.parts[b.parts.begin + i],
                     other);
    return same;
}

/// A bit for each field that a value or a list simply names.
constexpr std::uint64_t fields_named(const PlainForm& plain, NodeId id) {
    const Node& it = plain[id];
    if (it.is(ExprKind::field)) return it.fields;
    std::uint64_t fields = 0;
    if (it.is(NodeKind::things) && it.except == no_one)
        for (const Possession& owned : plain.possessions)
            if (owned.noun == it.noun) fields |= fields_named(plain, owned.node);
    if (it.is(NodeKind::tuple))
        for (Index i = it.parts.begin; i < it.parts.end; ++i)
            fields |= fields_named(plain, plain.parts[i]);
    return fields;
}

/// Whether a node is about knowing less than the whole world.
constexpr bool is_narrow(const PlainForm& plain, NodeId id) {
    if (!exists(id)) return false;
    const Node& it = plain[id];
    if (!it.is(NodeKind::knowledge)) return true;
    if (!it.is(ClaimKind::knows_value)) return !it.is(ClaimKind::knows);
    const Index fields = plain.recipe.fields.size();
    return fields == 0 || fields_named(plain, it.left) != first_bits(fields);
}

/// Whether a clause sets a topic. "I know that Ben doesn't know x" leaves that to its inner clause.
constexpr bool is_topic(const PlainForm& plain, const Shape& shape) {
    const Node& core = plain[shape.core];
    return shape.has_verb && !core.having && (!core.is_of_a_claim() || plain[core.left].plain);
}

/// What someone was last said to know or not, or none.
constexpr NodeId latest_topic_of(const Context& c, Person who) {
    const bool is_one_of_several = c.named(who) == the_speaker && !c.voice.speakers.empty();
    const Person name = is_one_of_several ? c.plain.groups[c.voice.speakers.begin] : c.named(who);
    const Index agent = name >= 0 ? c.plain.entry(name).agent : absent;
    return agent < c.before.agent_topics.size() ? c.before.agent_topics[agent] : none;
}

/// The claims that "and" joins at the top of a line.
constexpr void conjuncts(const PlainForm& plain, NodeId id, List<NodeId>& out) {
    if (!plain[id].is(ExprKind::both) || plain[id].having) {
        out.push(id);
        return;
    }
    conjuncts(plain, plain[id].left, out);
    conjuncts(plain, plain[id].right, out);
}

}  // namespace cheryl::detail::meaning
