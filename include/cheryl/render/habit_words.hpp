// Phrases for how someone speaks, and for what they believe.
#pragma once

#include <cheryl/render/link_words.hpp>
#include <cheryl/render/roles.hpp>

#include <string_view>

namespace cheryl::detail::render {

using script::HabitKind;

/// " lies", or " would tell the truth".
constexpr std::string_view speaks(HabitKind manner, Mood mood = Mood::is) {
    if (manner == HabitKind::lies) return in_mood(mood, " lies", " would lie", " would have lied");
    if (manner == HabitKind::may_lie)
        return in_mood(mood, " may say anything", " could say anything",
                       " could have said anything");
    return in_mood(mood, " tells the truth", " would tell the truth", " would have told the truth");
}

/// What a claim must be, for someone of this manner to say it.
constexpr std::string_view suiting(HabitKind manner) {
    return manner == HabitKind::lies ? "false" : "true";
}

/// "Ann, a knave, would lie", or "Ben could not say that ..., as he is a knight and tells the
/// truth". Then, if the speech can be made, that the speaker knows what they must.
constexpr String manner_in_words(Terms terms, const Link& link, Mood mood) {
    const Script& script = terms.script;
    const Index agent = script.claims[link.claim].agent;
    const String role = role_of(terms, agent, terms.as_at(link.moment, link.world));
    const String they = pronoun_subject(script, agent);
    String text;
    if (link.is_spoken) {
        text << name_within(script, agent);
    } else {
        Phrasing{script, text}.claim(link.claim, link.holds, {});
        text << ", as " << they;
    }
    if (!role.empty()) text << ", " << role << ',';
    text << speaks(link.manner, mood);
    if (!link.holds || link.manner == HabitKind::may_lie) return text;
    text << ", and " << in_mood(mood, "knows", "would know", "would have known") << " that ";
    if (link.is_spoken) return String::of(text, "what ", they, " says is ", suiting(link.manner));
    return String::of(text, "it is ", suiting(link.manner));
}

/// All that an agent assumes, or nothing.
constexpr String assumptions(const Script& script, Index agent) {
    String text;
    for (const Script::Habit& it : script.habits) {
        if (it.kind != HabitKind::assumes || it.agent != agent) continue;
        text << (text.empty() ? "that " : " and that ");
        Phrasing{script, text}.inner(it.claim, true, {});
    }
    return text;
}

/// "she wrongly assumed that ..., and did not see marble become box at step 1, so she".
constexpr String grounds_of_belief(Terms terms, const Link& link) {
    const Script& script = terms.script;
    const Index agent = script.claims[link.claim].agent;
    const String they = pronoun_subject(script, agent);
    const String assumed = assumptions(script, agent);
    const std::string_view when = script.variables.empty() ? "" : "at the start ";
    if (assumed.empty()) return String::of(they, " assumes nothing, and");
    if (!link.belief.is_assuming)
        return String::of(they, " assumed ", when, assumed, ", but has ruled that out, and");
    String text = String::of(they, link.belief.is_mistaken ? " wrongly" : " rightly", " assumed ",
                             when, assumed);
    if (const auto [moment, clue] = link.belief.unseen; clue != absent)
        text << ", and did not see " << clue_name(script, clue, agent) << " become "
             << value_in(terms, clue, moment, link.world) << " at step" << glue << moment;
    return String::of(text, ", so ", they);
}

/// What follows the believer's name. It ends with the world that any deeper links are about.
constexpr String belief_in_words(Terms terms, const Link& link, Mood mood) {
    const Script::Claim& claim = terms.script.claims[link.claim];
    const Index count = link.belief.plausible;
    String text =
        String::of(link.holds ? in_mood(mood, " believes", " would believe", " would have believed")
                              : in_mood(mood, " does not believe", " would not believe",
                                        " would not have believed"));
    Phrasing{terms.script, text}.object(claim, {});
    if (link.holds && !link.object_holds) text << ", and is mistaken";
    text << ": " << grounds_of_belief(terms, link);
    const String rival = named_now(terms, link.moment, link.rival);
    if (count == 1)
        return String::of(
            text, " takes it to be ", rival,
            link.holds && terms.script.is_plain(claim.left) ? ", where that is so" : "");
    if (!link.holds) return String::of(text, " thinks that it may be ", rival);
    return String::of(text, " takes it to be one of ", count,
                      " possibilities. That is so in each, as in ", rival);
}

}  // namespace cheryl::detail::render
