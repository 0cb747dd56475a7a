// Other ways to take one line of the dialogue, as changes to the plain form. Only a review needs
// them. Each function says whether it changed anything, and fails the form if it cannot.
#pragma once

#include <cheryl/meaning/habits.hpp>
#include <cheryl/meaning/nodes.hpp>
#include <cheryl/meaning/rebuild.hpp>

#include <utility>

namespace cheryl::detail::meaning {

/// A line for each claim that "and" joins outside brackets.
constexpr void add_pieces(const PlainForm& plain, Statement it, List<Statement>& out) {
    const Node& node = plain[it.node];
    if (!node.is(ExprKind::both) || node.bracketed) {
        it.end = out.size() + 1;
        out.push(it);
        return;
    }
    for (const NodeId side : {node.left, node.right}) {
        it.node = side;
        add_pieces(plain, it, out);
    }
}

/// One speech, heard as several announcements.
constexpr bool split(PlainForm& plain, Index line) {
    const List<Statement>& old = plain.statements;
    const Statement it = old[line];
    if (!it.traits().asserts_to_all()) return false;
    List<Statement> lines;
    lines.append(old.begin(), line);
    add_pieces(plain, it, lines);
    const Index added = lines.size() - line - 1;
    if (added == 0) return false;
    if (it.meanwhile || (line + 1 < old.size() && old[line + 1].meanwhile))
        plain.fail(it.source, "'Meanwhile' joins it to another line, so its parts have no order");
    lines.append(old.begin() + line + 1, old.size() - line - 1);
    for (Index i = 0; i < lines.size(); ++i) {
        const bool is_block_around = i < line && lines[i].end > line;
        if (is_block_around || i > line + added) lines[i].end += added;
    }
    plain.statements = std::move(lines);
    return true;
}

/// A speech, heard together with its speaker's line just above.
constexpr bool join_to_last(PlainForm& plain, Index line) {
    Statement& it = plain.statements[line];
    if (line == 0 || !it.traits().is_speech || it.meanwhile) return false;
    for (Index i = 0; i + 1 < line; ++i)  // both must be in one block
        if (plain.statements[i].end == line) return false;
    const Statement& above = plain.statements[line - 1];
    if (!above.traits().is_speech || above.who.size() != it.who.size()) return false;
    const List<Person> speakers = plain.people(above.who);
    for (Index i = it.who.begin; i < it.who.end; ++i)
        if (!speakers.contains(plain.groups[i])) return false;
    it.meanwhile = true;
    return true;
}

/// A claim with "just before" for each "at first". It is the same node if there is none.
constexpr NodeId with_recent_past(PlainForm& plain, NodeId id) {
    if (!exists(id) || (plain[id].plain && plain.recipe.changing == 0)) return id;
    Node it = plain[id];
    const bool moves = it.is(ClaimKind::at_first) && (!it.plain || it.is(Type::truth));
    if (moves) it.knowing = ClaimKind::just_before;
    const auto move_inner = [&](NodeId inner) -> NodeId { return with_recent_past(plain, inner); };
    const bool inner_moves = change_inner_nodes(plain, it, move_inner);
    return moves || inner_moves ? add_changed(plain, it) : id;
}

/// Whether a line is a loop, or comes after a line with a step that is no check.
constexpr bool follows_a_step(const PlainForm& plain, Index line) {
    const Statement& it = plain.statements[line];
    for (Index i = 0; i < line; ++i) {
        const Statement& earlier = plain.statements[i];
        if (earlier.source.begin >= it.source.begin) break;
        if (earlier.is_step && !earlier.traits().is_check) return true;
    }
    return it.traits().is_loop;
}

/// The past, taken as just before the last step. With no step yet, that is the start anyway.
constexpr bool bring_past_nearer(PlainForm& plain, Index line) {
    if (!follows_a_step(plain, line)) return false;
    const NodeId old = plain.statements[line].node;
    plain.statements[line].node = with_recent_past(plain, old);
    return plain.statements[line].node != old;
}

/// Speakers know all about their own knowledge, so such a claim is known wherever it is true.
constexpr bool is_of_own_knowledge(const PlainForm& plain, NodeId id) {
    const Node& it = plain[id];
    if (it.is(NodeKind::knowledge)) return it.who == the_speaker && it.group.empty();
    if (it.plain || (!it.is(NodeKind::operation) && !it.is(NodeKind::past))) return false;
    return is_of_own_knowledge(plain, it.left) &&
           (!exists(it.right) || is_of_own_knowledge(plain, it.right));
}

/// A speech, taken as true but perhaps not known to its speaker. A liar's is not even true.
constexpr bool make_merely_true(PlainForm& plain, Index line) {
    Statement& it = plain.statements[line];
    if (!it.traits().is_speech || is_of_own_knowledge(plain, it.node) || has_a_liar(plain, it.who))
        return false;
    if (plain.is_crowd()) plain.fail(it.source, "the members of a crowd say only what they know");
    it.kind = StepKind::announce;
    return true;
}

}  // namespace cheryl::detail::meaning
