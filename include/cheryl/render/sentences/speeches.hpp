// What a liar's words come to.
#pragma once

#include <cheryl/argument/findings.hpp>
#include <cheryl/render/habit_words.hpp>

namespace cheryl::detail::render {

using argument::Speech;

/// "all 4 such possibilities", "both such possibilities", or "the one such possibility". A case
/// that `is_only` needs no "such".
constexpr String every_such(Index count, bool is_only) {
    if (count == 1)
        return String::of(is_only ? "the one possibility left" : "the one such possibility");
    if (is_only) return all_possibilities(count);
    if (count == 2) return String::of("both such possibilities");
    return String::of("all ", count, " such possibilities");
}

/// The first of some fields that gives an agent a role, or `absent`.
constexpr Index field_of_role(Terms terms, const List<Index>& fields, Index agent, WorldAt world) {
    for (const Index field : fields)
        if (is_role(terms, field, agent, world)) return field;
    return absent;
}

/// What follows from a manner, where `speaks` would only repeat it.
constexpr std::string_view what_is_sayable(HabitKind manner) {
    if (manner == HabitKind::may_lie) return " is free";
    return manner == HabitKind::lies ? " says only false things" : " says only true things";
}

/// "Suppose that Ann is a knight, in which case Ben is a knave. Then Ann tells the truth".
constexpr String supposal(Terms terms, const Speech& speech, const Speech::Branch& it) {
    const Index agent = terms.script.steps[speech.step].agent;
    const WorldAt world = terms.as_at(speech.moment - 1, it.worlds.first[0]);
    const String name = name_within(terms.script, agent);
    const Index role_field = field_of_role(terms, it.marks, agent, world);
    const bool has_role = role_field != absent;
    String text = name;
    if (has_role) text << " is " << as_role(terms.script, terms.words.field(role_field, world));
    if (speech.branches.size() == 1)
        return String::of(capitalised(text), has_role ? " and" : "", speaks(it.manner));

    List<Index> given;
    for (const Index field : it.given)
        if (field != role_field) given.push(field);
    text = String::of("Suppose that ", text, has_role ? "" : speaks(it.manner));
    if (given.empty())
        text << ". Then " << pronoun_subject(terms.script, agent);
    else
        text << ", in which case " << fields_in_words(terms, given, world) << ". Then " << name;
    return String::of(text, has_role ? speaks(it.manner) : what_is_sayable(it.manner));
}

/// ", but what she says is false in all 4 such possibilities".
constexpr String outcome(Terms terms, const Speech& speech, const Speech::Branch& it) {
    const Index count = it.worlds.count;
    const bool is_only = speech.branches.size() == 1;
    const String all = every_such(count, is_only);
    const String they = pronoun_subject(terms.script, terms.script.steps[speech.step].agent);
    const String said = String::of("what ", they, " says is ");
    const std::string_view wrong = it.manner == HabitKind::lies ? "true" : "false";
    if (it.manner == HabitKind::may_lie) return String::of(", which leaves ", all);
    if (it.kept.count == count) return String::of(", and ", said, suiting(it.manner), " in ", all);
    if (it.kept.count == 0 && it.unsure == 0) return String::of(", but ", said, wrong, " in ", all);
    if (it.unsure == 0) return String::of(", so ", said, suiting(it.manner));

    const Index wrongs = count - it.kept.count - it.unsure;
    String text = String::of(", and so must know that ", said, suiting(it.manner), ". ");
    if (it.unsure == count)
        return String::of(text, "It is in ", all, ", but ", they, " cannot know that");
    text << "In " << it.unsure << " of the " << count << " it is, but " << they
         << " cannot know that";
    if (wrongs > 0) text << ", and in " << wrongs << " it is " << wrong;
    return text;
}

/// One case of the argument.
constexpr String sentence(Terms terms, const Speech& speech, const Speech::Branch& it) {
    String text = String::of(supposal(terms, speech, it), outcome(terms, speech, it), '.');
    if (it.kept.count == 0) return String::of(text, " So that cannot be.");
    if (it.kept.count == it.worlds.count) return text;
    text << " That leaves " << it.kept.count << " of the " << it.worlds.count;
    if (!it.follows.empty())
        text << ", in which "
             << fields_in_words(terms, it.follows,
                                terms.as_at(speech.moment - 1, it.kept.first[0]));
    return String::of(text, '.');
}

/// "So Ann is a knave.", unless the one case has said it.
constexpr String sentence(Terms terms, const Speech& it) {
    if (it.settled.empty() || it.branches.size() == 1) return {};
    return String::of(
        "So ", fields_in_words(terms, it.settled, terms.as_at(it.moment - 1, it.survivor)), '.');
}

/// "in (knave, knight)", or "in 12 possibilities".
constexpr String in_some(Terms terms, const Some& some) {
    constexpr Index most_listed = 4;
    if (some.count > most_listed) return String::of("in ", possibilities(some.count));
    return String::of("in ", listed(terms.words, some));
}

constexpr String sentence(Terms terms, const argument::Answered& it) {
    const Index agent = terms.script.steps[it.step].agent;
    String text = String::of("Where ", name_within(terms.script, agent), " lies, ",
                             pronoun_subject(terms.script, agent),
                             " says the opposite of what is so. ", "So the answer is ");
    if (it.yes.count > 0) text << "\"yes\" " << in_some(terms, it.yes);
    if (it.yes.count > 0 && it.no.count > 0) text << ", and ";
    if (it.no.count > 0) text << "\"no\" " << in_some(terms, it.no);
    return String::of(text, '.');
}

}  // namespace cheryl::detail::render
