// The values of fields, as people say them: "Ann is a knave", and not "Ann's kind is knave".
#pragma once

#include <cheryl/render/naming.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// The kinds of people that puzzles about liars usually have.
inline constexpr std::string_view usual_roles =
    " knight knave spy liar normal joker vampire werewolf villager human ";

/// "a knave", or nothing unless the value is a usual role, or the file puts an article before it.
constexpr String as_role(const Script& script, const String& value) {
    if (usual_roles.find(String::of(' ', value, ' ').view()) != std::string_view::npos)
        return String::of("a ", value);
    const std::string_view source = script.words(script.source);
    for (const std::string_view article : {"a ", "an "})
        for (const char end : {' ', '.', ','})
            if (source.find(String::of(" is ", article, value, end).view()) !=
                std::string_view::npos)
                return String::of(article, value);
    return {};
}

/// "knaves", or "spies".
constexpr String in_the_plural(const String& role) {
    const std::string_view word = role.view();
    if (word.ends_with("y") && !word.ends_with("ey") && !word.ends_with("ay"))
        return String::of(word.substr(0, word.size() - 1), "ies");
    const bool hisses = word.ends_with("s") || word.ends_with("ch") || word.ends_with("sh");
    return String::of(word, hisses ? "es" : "s");
}

/// The agent whom a field is named for, as "Ann's kind" is in a file and `ann` in C++. Or `absent`.
constexpr Index owner_of(Terms terms, Index field) {
    const String name = capitalised(terms.words.field_name(field));
    for (Index agent = 0; agent < terms.script.agents.size(); ++agent) {
        const std::string_view owner = terms.script.name(agent);
        if (name.view() == owner || name.view().starts_with(String::of(owner, "'s ").view()))
            return agent;
    }
    return absent;
}

/// Whether a field says what role an agent has in a world.
constexpr bool is_role(Terms terms, Index field, Index agent, WorldAt world) {
    return agent != absent && owner_of(terms, field) == agent &&
           !as_role(terms.script, terms.words.field(field, world)).empty();
}

/// "a knave", or nothing if no field says so of the agent.
constexpr String role_of(Terms terms, Index agent, WorldAt world) {
    for (Index field = 0; field < terms.words.field_count(); ++field)
        if (is_role(terms, field, agent, world))
            return as_role(terms.script, terms.words.field(field, world));
    return {};
}

/// "Ann and Cid are knaves, Ben is a knight, and x is 3".
constexpr String fields_in_words(Terms terms, const List<Index>& fields, WorldAt world) {
    List<String> clauses;
    List<Index> told;
    for (const Index field : fields) {
        if (told.contains(field)) continue;
        const String value = terms.words.field(field, world);
        if (!is_role(terms, field, owner_of(terms, field), world)) {
            clauses.push(String::of(terms.words.field_name(field), " is ", unbroken(value)));
            continue;
        }
        List<Index> people;  // who have this role
        for (const Index other : fields) {
            const Index owner = owner_of(terms, other);
            if (!is_role(terms, other, owner, world)) continue;
            if (terms.words.field(other, world).view() != value.view()) continue;
            people.push(owner);
            told.push(other);
        }
        String clause = names_within(terms.script, people);
        if (people.size() == 1)
            clause << " is " << as_role(terms.script, value);
        else
            clause << " are " << in_the_plural(value);
        clauses.push(clause);
    }
    String text;
    for (Index i = 0; i < clauses.size(); ++i)
        text << separator(i, clauses.size(), fields.size() > 2 ? ", and " : " and ") << clauses[i];
    return text;
}

}  // namespace cheryl::detail::render
