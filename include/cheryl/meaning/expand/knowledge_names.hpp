// Words for knowledge, where it stands inside the name of a value.
#pragma once

#include <cheryl/meaning/expand/all.hpp>

namespace cheryl::detail::meaning {

constexpr void spell_knower(Expansion& x, String& out, Person who, Range source) {
    const Person found = meant_by(x, who, source);
    if (x.plain.is_crowd())
        out << "that member";
    else if (found == any_one)
        out << "its owner";
    else if (x.plain.ok())
        spell_person(x, out, found);
}

constexpr void spell_group(Expansion& x, String& out, const Node& it) {
    if (it.group.empty()) return spell_knower(x, out, it.who, it.source);
    if (x.plain.is_crowd()) {
        out << "everyone";
        return;
    }
    for (Index i = 0; i < it.group.size(); ++i)
        spell_knower(x, out << separator(i, it.group.size()), x.plain.groups[it.group.begin + i],
                     it.source);
}

/// "x and whether y is 1".
constexpr void spell_told(Expansion& x, String& out, Range clues) {
    for (Index i = 0; i < clues.size(); ++i) {
        const NodeId one = x.plain.parts[clues.begin + i];
        out << separator(i, clues.size()) << (x.plain[one].is(Type::truth) ? "whether " : "");
        spell_part(x, out, one);
    }
}

constexpr void spell_supposed(Expansion& x, String& out, const Node& it) {
    out << "if ";
    if (it.traits().is_narration())
        out << "it";
    else
        spell_group(x, out, it);
    out << supposed_verb(it.step());
    if (!it.group.empty()) x.bindings.push({it.who, any_one});
    if (it.traits().asserts)
        spell_part(x, out, it.right);
    else
        spell_told(x, out, x.plain[it.right].parts);
    if (!it.group.empty()) x.bindings.shrink_to(x.bindings.size() - 1);
    spell_part(x, out << ", then ", it.left);
}

constexpr void spell_knowledge(Expansion& x, String& out, const Node& it) {
    if (it.is(NodeKind::supposing)) return spell_supposed(x, out, it);
    if (it.is(NodeKind::past)) {
        spell(x, out << (it.is(ClaimKind::at_first) ? "at first (" : "before the last step ("),
              it.left);
        out << ')';
        return;
    }
    if (it.is(ClaimKind::possibilities)) {
        spell_knower(x, out << "the number of ", it.who, it.source);
        out << "'s possibilities";
        if (exists(it.left)) spell_operand(x, out << " for ", it.left, Hold::sum);
        return;
    }
    const bool is_common = it.is(ClaimKind::common_knowledge);
    if (is_common)
        out << "it is common knowledge among ";
    else if (!it.group.empty())
        out << "together ";
    spell_group(x, out, it);
    if (it.is_attitude())
        out << ' ' << attitude_verb(it, false, false);
    else if (!is_common)
        out << (it.group.empty() ? " knows" : " know");
    if (!exists(it.left)) return;
    if (it.is(ClaimKind::knows_value))
        out << ' ';
    else
        out << (it.is(ClaimKind::knows_whether) ? " whether " : " that ");
    if (!it.knows_all()) out << quantity_text(it, it.quantity);
    spell_part(x, out, it.left);
}

}  // namespace cheryl::detail::meaning
