// What a step tells, and a step that is only supposed, restated.
#pragma once

#include <cheryl/meaning/restate/wording.hpp>

namespace cheryl::detail::meaning {

constexpr String clue_text(const Wording& w, NodeId id, bool alone) {
    const Node& it = w[id];
    if (it.is(Type::truth)) return String::of("whether ", in_brackets(w, id));
    if (it.whole && !is_alias(w, it)) return String::of(whole_text(w));
    const bool of_each = w.speaker == no_one && w.reported;
    if (of_each && it.is(NodeKind::things) && it.except == the_speaker)
        return String::of("the others' ", w.plain.spelling(w.plain.plural_of(it.noun)));
    if (of_each && it.is(NodeKind::fold) && it.noun != absent && w[it.left].except == the_speaker)
        return String::of("the other's ", w.plain.spelling(it.noun));
    if (of_each && it.is(NodeKind::thing) && it.who == the_speaker)
        return String::of("their own ", w.plain.spelling(it.noun));
    const Node& value = w[shown(w, id)];
    if (is_written_as(w, value, NodeKind::tuple))
        return String::of("(all of ", value_text(w, id), ')');
    return value_text(w, id, alone && !value.counts() ? Hold::words : Hold::sum);
}

/// "whether (y = 1), and x".
constexpr String supposed_clues_text(const Wording& w, Range clues) {
    String out;
    for (Index i = clues.begin; i < clues.end; ++i) {
        const NodeId one = w.plain.parts[i];
        out << (i > clues.begin ? " and " : "") << clue_text(w, one, false);
        if (w[one].is(Type::truth) && i + 1 < clues.end) out << ',';
    }
    return out;
}

constexpr String supposing_text(const Wording& w, const Node& it) {
    const List<Person> people = people_in(w, it.group);
    String out = String::of("if ");
    if (it.traits().is_narration())
        out << "it";
    else if (people.empty())
        out << person_text(w, it.who);
    else if (is_everyone(w, people))
        out << "everyone";
    else
        out << people_text(w, people);
    const bool says_whether = it.traits().gives_news && !it.in_full && w.plain.glossary.has_liars;
    out << (says_whether ? " said " : supposed_verb(it.step()));

    if (it.traits().asserts)
        out << in_brackets(w, it.right);
    else
        out << supposed_clues_text(w, w[it.right].parts);

    Wording afterwards = w;
    afterwards.in_past = false;
    return out << ", then " << in_brackets(afterwards, it.left);
}

}  // namespace cheryl::detail::meaning
