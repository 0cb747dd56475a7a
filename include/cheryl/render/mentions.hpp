// Agents and clues, as a sentence mentions them.
#pragma once

#include <cheryl/render/pronouns.hpp>
#include <cheryl/render/world_names.hpp>
#include <cheryl/render/wrap.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// In a crowd, the agent who stands for each of its members.
inline constexpr Index any_member = 0;

/// An agent's name inside a sentence, where "The King" is "the King".
constexpr String name_within(const Script& script, Index agent) {
    const std::string_view name = script.name(agent);
    if (!name.starts_with("The ")) return String::of(name);
    return String::of('t', name.substr(1));
}

/// "Ann, Ben and Cid". Of many, most are only counted.
constexpr String names_within(const Script& script, const List<Index>& agents) {
    constexpr Index most = 10;
    const Index named = agents.size() > most ? most - 1 : agents.size();
    String text;
    for (Index i = 0; i < named; ++i)
        text << separator(i, agents.size()) << name_within(script, agents[i]);
    if (named < agents.size()) text << " and " << agents.size() - named << " others";
    return text;
}

/// "she", "he", or else the name, so that one form of a verb serves.
constexpr String pronoun_subject(const Script& script, Index agent) {
    const std::string_view word = possessive(script, agent);
    if (word == "her") return String::of("she");
    if (word == "his") return String::of("he");
    return name_within(script, agent);
}

/// "her", "him", or else the name.
constexpr String pronoun_object(const Script& script, Index agent) {
    const std::string_view word = possessive(script, agent);
    if (word == "her") return String::of("her");
    if (word == "his") return String::of("him");
    return name_within(script, agent);
}

/// "the month" or, of an agent's own thing, "her number".
constexpr String clue_name(const Script& script, Index clue, Index agent) {
    const Script::Clue& it = script.clues[clue];
    if (agent != absent && it.owner == agent && !it.is_clause)
        return String::of(possessive(script, agent), ' ', script.words(it.noun));
    return kept_together(script.words(it.name));
}

constexpr bool has_several_words(const Script& script, Index clue) {
    return script.words(script.clues[clue].name).find(' ') != std::string_view::npos;
}

/// "the month", "whether n is prime", or "clue 1".
constexpr String clue_in_words(const Script& script, Index clue, Index agent = absent) {
    if (clue == absent) return String::of("nothing");
    return String::of(script.clues[clue].is_clause ? "whether " : "",
                      clue_name(script, clue, agent));
}

}  // namespace cheryl::detail::render
