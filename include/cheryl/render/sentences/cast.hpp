// Who is in a puzzle: their clues, and their habits.
#pragma once

#include <cheryl/render/habit_words.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

/// " sees Ben's number and Cid's number". With `own_words`, an agent's own thing is "her number".
constexpr String plain_clues(const Script& script, Index agent, bool own_words) {
    String text;
    for (const bool sees : {true, false}) {
        List<String> clues;
        bool has_tally = false;
        bool has_formula = false;  // which "and" would seem to continue
        for (const Script::Telling& it : script.tellings) {
            if (it.agent != agent || it.sees != sees || it.condition != absent) continue;
            const Script::Clue& clue = script.clues[it.clue];
            if (!clue.is_field && has_several_words(script, it.clue)) has_formula = true;
            if (!clue.of_others) {
                clues.push(clue_in_words(script, it.clue, own_words ? agent : absent));
            } else if (!has_tally) {
                clues.push(String::of("the tally of the others"));
                has_tally = true;
            }
        }
        if (!clues.empty())
            text << (text.empty() ? "" : ", and") << (sees ? " sees " : " is told ");
        for (Index i = 0; i < clues.size(); ++i)
            text << separator(i, clues.size(), has_formula ? ", and " : " and ") << clues[i];
    }
    return text;
}

/// " If x > 1, Ann is told y."
constexpr String conditional_clues(const Script& script, Index agent) {
    String text;
    for (const Script::Telling& it : script.tellings) {
        if (it.agent != agent || it.condition == absent) continue;
        text << " If ";
        Phrasing{script, text}.inner(it.condition, true, {});
        text << ", " << name_within(script, agent) << (it.sees ? " sees " : " is told ")
             << clue_in_words(script, it.clue, agent) << '.';
    }
    return text;
}

/// "Ann sees Ben's number and Cid's number."
constexpr String starting_clues(Terms terms, Index agent) {
    const String plain = plain_clues(terms.script, agent, true);
    const String rest = conditional_clues(terms.script, agent);
    if (plain.empty() && !rest.empty()) return String::of(rest.view().substr(1));
    return String::of(terms.is_crowd() ? "Each member" : terms.script.name(agent),
                      plain.empty() ? " begins with no clue" : "", plain, '.', rest);
}

/// Those who begin with just the same clues as an agent, in a puzzle with habits. There, all the
/// islanders may see one another.
constexpr List<Index> equally_informed(const Script& script, Index agent) {
    List<Index> agents;
    if (script.habits.empty()) return agents;
    const String clues = plain_clues(script, agent, false);
    if (clues.empty()) return agents;
    for (Index other = 0; other < script.agents.size(); ++other)
        if (plain_clues(script, other, false).view() == clues.view() &&
            conditional_clues(script, other).empty())
            agents.push(other);
    return agents;
}

/// "Each of Ann and Ben sees every field."
constexpr String common_clues(Terms terms, const List<Index>& agents) {
    const Script& script = terms.script;
    String text = String::of("Each of ", names_within(script, agents));
    if (agents.size() == script.agents.size()) text = String::of("Everyone");
    Index fields = 0;
    const List<Index> clues = script.starting_clues(agents[0]);
    for (Index i = 0; i < clues.size(); ++i)
        if (script.clues[clues[i]].is_field && clues.index_of(clues[i]) == i) ++fields;
    if (fields == terms.words.field_count() && script.variables.empty())
        return String::of(text, " knows from the start which it is.");
    return String::of(text, plain_clues(script, agents[0], false), '.');
}

/// "Albert is told the month. Bernard is told the day."
constexpr String clues_of_all(Terms terms) {
    constexpr Index most = 12;
    const Index agents = terms.is_crowd() ? 1 : terms.script.agents.size();
    String text;
    List<Index> told;
    for (Index agent = 0; agent < agents && agent < most; ++agent) {
        if (told.contains(agent)) continue;
        const List<Index> alike = equally_informed(terms.script, agent);
        if (agent > 0) text << ' ';
        if (alike.size() < 2 || alike[0] != agent) {
            text << starting_clues(terms, agent);
            continue;
        }
        text << common_clues(terms, alike);
        told.append(alike.begin(), alike.size());
    }
    if (agents > most) text << " The puzzle has " << agents << " agents in all.";
    return text;
}

/// As the file has it or, from C++, such as "Ann lies if she is a knave."
constexpr String habit_in_words(const Script& script, const Script::Habit& it) {
    String text = as_typed(script, it.source);
    if (text.empty()) {
        text << script.name(it.agent);
        if (it.kind == HabitKind::assumes)
            text << " assumes that ";
        else
            text << speaks(it.kind) << " if ";
        Phrasing{script, text}.inner(it.claim, true, {});
    }
    return String::of(text, text.view().ends_with('.') ? "" : ".");
}

/// The clues, and then the habits. A line that gives several agents a habit comes once.
constexpr String cast(Terms terms) {
    constexpr Index most = 12;
    constexpr Index longest_habit = 400;
    const Script& script = terms.script;
    String text = clues_of_all(terms);
    Index told = 0;
    for (Index i = 0; i < script.habits.size(); ++i) {
        if (i > 0 && is_same_line(script.habits[i].source, script.habits[i - 1].source)) continue;
        if (told == most) return String::of(text, " And so on.");
        text << ' ' << clipped(habit_in_words(script, script.habits[i]), longest_habit);
        ++told;
    }
    return text;
}

}  // namespace cheryl::detail::render
