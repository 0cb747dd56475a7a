// The dialogue, from inside a world that survives it.
#pragma once

#include <cheryl/render/because.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

constexpr String heading_of(Terms terms, const argument::Story& it) {
    return String::of("Why ", named(terms.words, it.world), " fits");
}

constexpr String sentence(Terms terms, const argument::Story& it) {
    String text = String::of("Suppose that ", it_is(terms.words, it.world));
    if (!terms.script.variables.empty()) text << " at the start";
    if (it.survivors > 1) text << ", one of the " << it.survivors << " that remain";
    if (it.is_tail && it.told < it.scenes) return String::of(text, ". Here is how its story ends.");
    text << ", and go through the dialogue from inside.";
    if (it.has_repeats) text << " Where a line is repeated, we skip to the last time.";
    if (it.told < it.scenes)
        text << " Of its " << it.scenes << " lines, " << it.scenes - it.told
             << " in the middle are left out.";
    return text;
}

/// The steps that one line of the script is made of.
constexpr argument::Step line_at(const Script& script, Index line) {
    argument::Step step{0, {}, script.steps[line].label};
    for (Index i = line; i < script.steps[line].end; ++i)
        if (argument::is_move(script.steps[i])) step.steps.push(i);
    return step;
}

constexpr String heading_of(Terms terms, const argument::Scene& it) {
    using Kind = argument::Scene::Kind;
    const Script& script = terms.script;
    String text = String::of(it.kind == Kind::line ? "Step " : "After step ", it.moment);
    if (it.moment == 0) text = String::of("At the start");
    if (it.kind == Kind::line && it.times == 2)
        text << ", which repeats step " << it.first;
    else if (it.times > 1)
        text << ", the last of " << it.times << " times";
    switch (it.kind) {
        case Kind::line: return String::of(text, ". ", all_said(script, line_at(script, it.step)));
        case Kind::check: return String::of(text, ". ", statement(script, script.steps[it.step]));
        case Kind::loop_end: text << ", the repeating stops, because "; break;
        case Kind::endless:
            text << ", a round (" << all_said(script, line_at(script, it.step))
                 << ") would change nothing, and still ";
    }
    Phrasing{script, text}.claim(script.steps[it.step].claim, it.kind == Kind::loop_end, {});
    return String::of(text, '.');
}

/// "only July 16", or "July 14 and July 16".
constexpr String those_left(Terms terms, const argument::Sees& it) {
    const Some& some = it.outlook.possible;
    return String::of(some.count == 1 ? "only " : "", listed_now(terms, it.moment, some));
}

/// What follows "holds". One who is told nothing holds everything possible, which needs no list.
constexpr String held_possible(Terms terms, const argument::Sees& it) {
    const Outlook& outlook = it.outlook;
    const Index count = outlook.possible.count;
    if (outlook.held.empty() && count > 2 && !terms.is_crowd())
        return String::of("all ", count, " cases possible");
    if (outlook.possible.is_whole()) return String::of(those_left(terms, it), " possible");
    constexpr Index examples = 3;
    Some few{examples, outlook.possible.first};
    few.first.shrink_to(examples);
    return String::of(count, " cases possible, such as ", listed_now(terms, it.moment, few));
}

/// "Of the 2 that fitted at the start, May 16 fell at step 1, which leaves only July 16."
constexpr String rivals_gone(Terms terms, const argument::Sees& it, bool time_is_told = false) {
    const Outlook& outlook = it.outlook;
    const Index left = outlook.possible.count;
    String text = String::of("Of the ", left + outlook.rivals, " that fitted ");
    if (time_is_told)
        text << "then, ";
    else
        text << after_step(outlook.since) << ", ";
    text << losses(terms.words, outlook, argument::most_named) << ", which leaves ";
    if (it.is_same_moment && left > 2) return String::of(text, "those ", left, '.');
    if (!outlook.possible.is_whole()) return String::of(text, left, '.');
    return String::of(text, those_left(terms, it), '.');
}

constexpr String what_is_held(Terms terms, const argument::Sees& it) {
    const Outlook& outlook = it.outlook;
    const bool is_past = it.tense != ClaimKind::fact;
    const String holding = String::of(is_past ? "held " : "holds ", held_possible(terms, it), '.');
    if (it.is_same_agent && !outlook.is_counted) return {};
    if (it.is_same_agent && it.tells_rivals) return rivals_gone(terms, it);
    String text = capitalised_person(terms, it.agent, it.world);
    if (is_past)
        text = capitalised(String::of(time_of(it.tense), ", ", person(terms, it.agent, it.world)));
    if (it.is_same_agent) return String::of(text, is_past ? " " : " now ", holding);

    constexpr Index longest_first_half = 60;
    const View view{terms, it.agent, it.world, outlook.held};
    if (is_past)
        text << ' ' << view.as_past();
    else
        text << ' ' << view.as_verb();
    if (!outlook.is_counted) return String::of(text, '.');
    if (!it.tells_rivals && (text.size() <= longest_first_half || terms.is_crowd()))
        return String::of(text, ", and ", holding);
    if (!it.tells_rivals) return String::of(text, ". ", terms.script.name(it.agent), ' ', holding);
    if (it.values.size() > 1)
        text << ", so " << after_step(outlook.since) << (outlook.since > 0 ? ", " : " ")
             << clue_name(terms.script, it.clue, it.agent) << " could be "
             << values_of(terms, it.clue, it.values);
    return String::of(text, ". ", rivals_gone(terms, it, it.values.size() > 1));
}

constexpr String sentence(Terms terms, const argument::Sees& it) {
    constexpr Index most_listed = 3;
    String text = what_is_held(terms, it);
    const Some& gone = it.last_to_go.worlds;
    if (gone.count == 0) return text;
    text << (text.empty() ? "" : " ") << (terms.is_crowd() ? "They" : terms.script.name(it.agent))
         << " ruled out ";
    if (gone.count <= most_listed)
        text << listed(terms.words, gone);
    else
        text << gone.count << " others";
    return String::of(text, " at step", glue, it.last_to_go.moment, '.');
}

/// Why one knows who has several possibilities left.
constexpr String in_each(Terms terms, const Link& link) {
    if (link.outlook.possible.count < 2) return {};
    if (terms.script.claims[link.claim].kind == ClaimKind::knows)
        return String::of(terms.script.variables.empty() ? ", as they are the same"
                                                         : ", as they are now alike");
    return String::of(", as ", truth_of(terms.script, link), " in each");
}

/// What is in doubt: ", which could be 50 or 10".
constexpr String what_is_in_doubt(Terms terms, const Link& link) {
    const Script::Claim& claim = terms.script.claims[link.claim];
    const Words& words = terms.words;
    if (!link.values.empty())
        return String::of(", which could be ",
                          values_of(terms, claim.clue, link.values, link.moment));
    if (claim.kind == ClaimKind::knows_value) {
        const bool in_order = !words.before(claim.clue, terms.as_at(link.moment, link.rival),
                                            terms.as_at(link.moment, link.world));
        List<Index> both;
        both.push(in_order ? link.world : link.rival);
        both.push(in_order ? link.rival : link.world);
        return String::of(", which could for instance be ",
                          values_of(terms, claim.clue, both, link.moment));
    }
    if (const Index value = terms.script.value_read_by(claim.left); value != absent)
        return String::of(": it is ", words.amount(value, link.amount), " here, but not in ",
                          named_now(terms, link.moment, link.rival));
    if (claim.kind == ClaimKind::knows_whether)
        return String::of(": it is ", link.object_holds ? "true" : "false", " here, but ",
                          link.object_holds ? "false" : "true", " in ",
                          named_now(terms, link.moment, link.rival));
    if (link.outlook.is_counted) return {};
    return String::of(", as ", named_now(terms, link.moment, link.rival), " is possible too");
}

/// " knows", " cannot rule out".
constexpr String verb_of(Terms terms, const Link& link, bool is_past) {
    if (what_is_ruled_out(terms.script, link) != absent) {
        if (link.holds) return String::of(is_past ? " could rule out" : " can rule out");
        return String::of(is_past ? " could not rule out" : " cannot rule out");
    }
    if (is_past) return String::of(link.holds ? " knew" : " did not know");
    if (terms.is_crowd()) return String::of(link.holds ? " know" : " do not know");
    return String::of(link.holds ? " knows" : " does not know");
}

/// The look-alike that keeps an agent from knowing that something is so.
constexpr String counter_example(Terms terms, const Reason& reason) {
    const Link& link = reason[0];
    const String rival = named_now(terms, link.moment, link.rival);
    const Index fact = reason[1].kind == Link::Kind::fact ? reason[1].claim : absent;
    if (fact != absent && fact == what_is_ruled_out(terms.script, link))
        return String::of(", as in ", rival);
    if (fact == terms.script.claims[link.claim].left)
        return String::of(": it could be ", rival, ", where that is false");
    return String::of(": it could be ", rival, Because{terms, Mood::is}.text(reason, 1));
}

/// "So Ann knows that her number is 50." One that `goes_on` from another begins with "And".
constexpr String sentence(Terms terms, const argument::Follows& it, bool goes_on) {
    const Link& link = it.reason[0];
    const Index agent = terms.script.claims[link.claim].agent;
    const std::string_view here = goes_on && argument::has_events(terms.script) ? "And " : "Here, ";
    if (link.kind == Link::Kind::speech || link.kind == Link::Kind::belief)
        return String::of(goes_on || link.needs_no_outlook() ? here : "So ",
                          Because{terms, Mood::is}.knowing(link).text(it.reason), '.');
    if (agent == absent || link.kind == Link::Kind::fact)
        return String::of(here, because(terms, Mood::is, it.reason, link.world), '.');

    const bool is_past = link.tense != ClaimKind::fact;
    String text = String::of(goes_on ? "And " : "So ");
    if (terms.is_crowd())
        text << "they";
    else
        text << name_within(terms.script, agent);
    if (link.kind == Link::Kind::possibilities) {
        const std::string_view has = terms.is_crowd() ? " have " : " has ";
        return String::of(text, is_past ? " had " : has, possibilities_in(terms, link, false), '.');
    }
    text << verb_of(terms, link, is_past);
    if (link.holds)
        return String::of(text, what_is_known(terms, link, is_past), in_each(terms, link), '.');
    text << object_of(terms.script, link, is_past);
    if (link.kind == Link::Kind::doubts)
        return String::of(text, what_is_in_doubt(terms, link), '.');
    return String::of(text, counter_example(terms, it.reason), '.');
}

/// What comes before the nested cases of one claim.
constexpr String lead_in(Terms terms, const argument::Case& it) {
    String text = String::of("In turn, here is why ");
    Phrasing{terms.script, text}.inner(it.claim, true, {.past = it.is_past});
    return String::of(text, ", in the cases on which that rests:");
}

/// "If it is July 14: told 14, Bernard could not tell it from August 14."
constexpr String sentence(Terms terms, const argument::Case& it) {
    String text =
        String::of(it.is_sample ? "If, for example, " : "If ", it_is(terms.words, it.world),
                   now_in_brackets(terms.words, terms.as_at(it.moment, it.world)));
    if (it.is_past) text << ", " << after_step(it.moment);
    return String::of(text, ": ", because(terms, Mood::would, it.reason, it.world), '.');
}

constexpr String sentence(Terms terms, const argument::Hinted& it) {
    return String::of("At the start", terms.scope(), " this fitted ",
                      listed(terms.words, it.worlds), ", but the dialogue has ruled out ",
                      it.fallen, " of them.");
}

constexpr String sentence(Terms terms, const argument::Rival& it) {
    String text;
    if (it.is_distant) text << "And so on, back to step" << glue << it.moment << ". ";
    if (it.is_sample) text << "For example, ";
    return String::of(text, named_now(terms, it.moment - 1, it.world), " fell at step", glue,
                      it.moment, ": ", because(terms, Mood::would_have, it.reason, it.world), '.');
}

}  // namespace cheryl::detail::render
