// Secrets and changes: what happens, and who does not notice.
#pragma once

#include <cheryl/render/sentences/speeches.hpp>

namespace cheryl::detail::render {

using argument::Lapse;

constexpr List<Index> agents_of(const List<Lapse>& lapses) {
    List<Index> agents;
    for (const Lapse& it : lapses) agents.push(it.agent);
    return agents;
}

/// ": to her", or ": to Ann, for one".
constexpr String to_the_first(const Script& script, const List<Lapse>& lapses) {
    if (lapses.size() == 1) return String::of(": to ", pronoun_object(script, lapses[0].agent));
    return String::of(": to ", name_within(script, lapses[0].agent), ", for one");
}

/// "This happens in 6 of the 8 possibilities."
constexpr String how_often(Terms terms, const argument::Conditional& it) {
    String text = String::of("It");
    if (!it.is_sole) {
        text = String::of("What turns on whether ");
        Phrasing{terms.script, text}.inner(it.claim, true, {});
    }
    if (it.worlds.count == 0) return String::of(text, " happens in none of the possibilities.");
    if (it.worlds.count == it.left)
        return String::of(text, " happens in ", every_such(it.left, true), '.');
    return String::of(text, " happens in ", it.worlds.count, " of the ", possibilities(it.left),
                      '.');
}

constexpr String sentence(Terms terms, const argument::Conditional& it) {
    String text = how_often(terms, it);
    if (it.worlds.count == 0 || it.worlds.count == it.left) return text;
    if (!it.aware.empty())
        text << ' ' << capitalised(names_within(terms.script, it.aware))
             << " can tell whether it does.";
    if (it.lapses.empty()) return text;
    const Lapse& first = it.lapses[0];
    return String::of(text, ' ', capitalised(names_within(terms.script, agents_of(it.lapses))),
                      " cannot always tell", to_the_first(terms.script, it.lapses), ", ",
                      named(terms.words, first.world), ", where it happens, looks like ",
                      named(terms.words, first.other), ", where it does not.");
}

constexpr String sentence(Terms terms, const argument::Excluded& it) {
    return String::of(capitalised(names_within(terms.script, it.agents)),
                      it.agents.size() == 1 ? " does" : " do", " not hear what is said.");
}

/// "(basket, played)", or "a start of 3" where "x = 3" would be taken for the present value.
constexpr String by_its_start(Terms terms, Index world) {
    if (lone_field(terms.words).empty()) return named(terms.words, world);
    return String::of("a start of ", unbroken(short_name(terms.words, world)));
}

/// "in (basket, played)", "after a start of 3", or "in 4 possibilities".
constexpr String where_it_changes(Terms terms, const Some& worlds) {
    if (lone_field(terms.words).empty()) return in_some(terms, worlds);
    if (worlds.count == 1) return String::of("after ", by_its_start(terms, worlds.first[0]));
    return String::of("in ", possibilities(worlds.count));
}

/// "Now marble goes from basket to box in (basket, played)."
constexpr String what_changes(Terms terms, const argument::Became& it) {
    const bool is_story = it.world != absent;
    const String name = clue_name(terms.script, it.clue, absent);
    if (it.changed == 0 && is_story)
        return String::of("This leaves ", name, " as ",
                          value_in(terms, it.clue, it.moment, it.world), '.');
    if (it.changed == 0) return String::of("This leaves ", name, " as it was.");
    String text = String::of("Now ", name, " goes");
    Index untold = it.changed;
    for (Index i = 0; i < it.ways.size(); ++i) {
        const Index world = it.ways[i].first[0];
        text << (i == 0 ? " " : "; ") << "from " << value_in(terms, it.clue, it.moment - 1, world)
             << " to " << value_in(terms, it.clue, it.moment, world);
        if (!is_story) text << ' ' << where_it_changes(terms, it.ways[i]);
        untold -= it.ways[i].count;
    }
    if (untold > 0) text << "; and it changes in " << untold << " more";
    if (it.changed + 1 == it.count) text << ". In the other one it stays as it was";
    if (it.changed + 1 < it.count)
        text << ". In the other " << it.count - it.changed << " it stays as it was";
    return String::of(text, '.');
}

constexpr String sentence(Terms terms, const argument::Became& it) {
    String text = what_changes(terms, it);
    if (it.lapses.empty()) return text;
    const Lapse& first = it.lapses[0];
    text << ' ' << capitalised(names_within(terms.script, agents_of(it.lapses)))
         << (it.lapses.size() == 1 ? " does not" : " do not");
    if (it.world != absent)
        text << " see it" << to_the_first(terms.script, it.lapses) << ", this";
    else
        text << " always see it" << to_the_first(terms.script, it.lapses) << ", "
             << by_its_start(terms, first.world);
    return String::of(text, " looks like ", by_its_start(terms, first.other), ", where ",
                      clue_name(terms.script, it.clue, absent), " is ",
                      value_in(terms, it.clue, it.moment, first.other), '.');
}

}  // namespace cheryl::detail::render
