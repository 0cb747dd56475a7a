// A verdict, as a sentence and a place. The compiler and `solve` say the same one.
#pragma once

#include <cheryl/logic/record.hpp>
#include <cheryl/render/world_names.hpp>
#include <cheryl/support/place.hpp>

namespace cheryl::detail::render {

/// "2 worlds remain (red, blue): (1, 1), (1, 2)", and "..." after the first few.
constexpr String what_remains(const Record& record) {
    const Worlds left = record.answers();
    const Words& words = record.words;
    String text = counted(left.size(), "world remains", "worlds remain");
    if (!left.empty() && are_tuples(words)) text << ' ' << field_names(words);
    for (Index i = 0; i < left.size() && i < named_in_a_sentence; ++i)
        text << (i > 0 ? ", " : ": ") << short_name(words, record.at_the_end(left[i]));
    if (left.size() > named_in_a_sentence) text << ", ...";
    return text;
}

/// "Albert", "the narrator" or "a change".
constexpr std::string_view doer(const Script& script, const Script::Step& step) {
    if (step.agent != absent) return script.name(step.agent);
    if (step.traits().is_aside()) return "an aside";
    if (step.traits().asserts) return "the narrator";
    return step.traits().gives_news ? "some who share" : "a change";
}

/// "step 2 (Albert)".
constexpr String step_name(const Record& record, Index moment) {
    const List<Index> steps = record.steps_at(moment);
    String text = String::of("step ", moment, " (");
    for (Index i = 0; i < steps.size(); ++i)
        text << separator(i, steps.size()) << doer(record.script, record.script.steps[steps[i]]);
    return String::of(text, ')');
}

/// What goes before the name of a world, which gives the values that it began with.
constexpr std::string_view began_as(const Script& script) {
    return script.variables.empty() ? "" : "the world that began as ";
}

/// "(x = 3, y = 4)" or, where fields change, "the world that began as n = 3".
constexpr String world_at_fault(const Record& record, Index world) {
    const Words& words = record.words;
    const std::string_view lead = began_as(record.script);
    if (words.is_spelled()) return String::of(lead, words.world(world));
    return String::of(lead, tuple_of(words, [&](Index i) {
                          return String::of(words.field_name(i), " = ", words.field(i, world));
                      }));
}

/// "step 2 (Ann) leaves no world", and why, if a speaker could not know what they said.
constexpr String no_world(const Record& record) {
    if (record.emptied_at() == 0) return String::of("the search finds no world");
    String text = String::of(step_name(record, record.emptied_at()), " leaves no world");
    const auto [agent, world, lies] = record.unsure_at(record.emptied_at());
    if (agent == absent) return text;
    const std::string_view name = record.script.name(agent);
    return String::of(text, ": ", name, " must know a claim to be ",
                      lies ? "false in order to lie" : "true in order to tell the truth",
                      "; this one is ", lies ? "false" : "true", " in ",
                      world_at_fault(record, world), ", but ", name, " cannot know that from what ",
                      name, " sees or is told");
}

constexpr String failed_check(const Record& record) {
    const Script& script = record.script;
    const Script::Step& step = script.steps[record.check(record.verdict.culprit).step];
    const Range label = step.label.empty() ? script.claims[step.claim].label : step.label;
    String text = String::of("check ", record.verdict.culprit + 1);
    if (!label.empty() && script.source.empty()) text << " (" << script.words(label) << ')';
    if (record.verdict.world == absent) return String::of(text, " fails: ", no_world(record));
    return String::of(text, " fails in ", world_at_fault(record, record.verdict.world));
}

/// The words in a puzzle's text that its verdict is about.
constexpr Range blamed(const Record& record) {
    const Script& script = record.script;
    const auto [fault, culprit, world, agent] = record.verdict;
    switch (fault) {
        case Fault::bad_clue: return record.trouble().source;
        case Fault::check_fails: return script.steps[record.check(culprit).step].source;
        case Fault::wrong_answer:
            return culprit == absent ? script.goal_source : script.answers[culprit];
        case Fault::wrong_rounds: return script.rounds_source;
        case Fault::habits_clash: return script.habits[culprit].source;
        case Fault::may_lie:
        case Fault::untruthful:
        case Fault::unclear_loop:
        case Fault::endless_loop:
        case Fault::long_loop: return script.steps[culprit].source;
        case Fault::endless_cell:
        case Fault::open_closure:
        case Fault::bad_search:
        case Fault::too_large:
        case Fault::past_reach:
            if (culprit != absent) return script.steps[culprit].source;
            return script.searched.empty() ? script.last_world_line : script.searched;
        case Fault::none_remains:
            if (record.emptied_at() == 0) return script.searched;
            return script.steps[record.line_of(record.emptied_at())].source;
        default: return script.steps.empty() ? script.last_world_line : script.steps.back().source;
    }
}

constexpr String wrong_answer(const Record& record) {
    if (record.verdict.world != absent)
        return String::of("no answer fits ",
                          record.words.world(record.at_the_end(record.verdict.world)), "; ",
                          what_remains(record));
    return String::of("the answer is not ", quoted(record.script.words(blamed(record))), "; ",
                      what_remains(record));
}

constexpr String wrong_rounds(const Record& record) {
    String text = String::of("the answer is not ", quoted(record.script.words(blamed(record))));
    if (record.rounds() == absent) return String::of(text, "; no 'Repeat until' is reached");
    return String::of(text, "; it takes ", counted(record.rounds(), "round", "rounds"));
}

/// "Ann's clue", "the fact on line 7", or "'the sum'".
constexpr String clue_at_fault(const Script& script, Index clue) {
    const std::string_view name = script.words(script.clues[clue].name);
    if (script.clues[clue].labelled) return quoted(name);
    if (name.ends_with(" holds")) return String::of(name.substr(0, name.rfind(' ')));
    for (const Script::Telling& it : script.tellings)
        if (it.clue == clue) return String::of(script.name(it.agent), "'s clue");
    return String::of("a clue");
}

inline constexpr std::string_view advice_on_clues =
    ": make it constexpr, return a std::string_view in place of a std::string, and see that it "
    "does not index past an array's end, divide by zero, overflow or throw";

/// What is wrong, as a clause. It is empty if nothing is.
constexpr String diagnose(const Record& record) {
    const auto [fault, culprit, world, agent] = record.verdict;
    switch (fault) {
        case Fault::empty_table: return String::of("the table is empty");
        case Fault::name_clash:
            return String::of("two different agents are named ", record.script.name(culprit));
        case Fault::no_agents:
            return String::of(
                "a container of agents is empty: common_knowledge, pooled, tells and shares_with "
                "need one or more");
        case Fault::none_remains: return no_world(record);
        case Fault::several_remain: return what_remains(record);
        case Fault::check_fails: return failed_check(record);
        case Fault::bad_clue:
            if (!record.script.source.empty()) return record.trouble().cause;
            return String::of("the compiler cannot read ", clue_at_fault(record.script, culprit),
                              " in ", world_at_fault(record, world), advice_on_clues);
        case Fault::bad_question:
            return String::of("the compiler cannot read the clue that is given to answer",
                              advice_on_clues);
        case Fault::bad_equality:
            return String::of(
                "the compiler cannot run the operator== of a world: make it constexpr");
        case Fault::wrong_answer: return wrong_answer(record);
        case Fault::wrong_rounds: return wrong_rounds(record);
        case Fault::endless_loop:
            return String::of("the loop never ends: a round changes nothing, and ",
                              what_remains(record));
        case Fault::unclear_loop:
            return String::of("after ", counted(record.rounds(), "round", "rounds"),
                              " the loop's claim holds in some worlds, but not in ",
                              began_as(record.script), record.words.world(world),
                              "; say which world is true with an Aside before the loop");
        case Fault::long_loop:
            if (!record.script.variables.empty())
                return String::of("after ", counted(record.rounds(), "round", "rounds"),
                                  " the loop has not ended, and still changes something; that is "
                                  "the limit for a puzzle of this size");
            return String::of("more than the limit of ", script::most_steps, " steps or ",
                              script::most_loops, " loops, or in a search ",
                              script::most_rounds_of_a_search,
                              " rounds, and the loop has not ended");
        case Fault::endless_cell:
            if (culprit == absent)
                return String::of(
                    "the search has no end; give each number a bound in it, which the agents never "
                    "hear of, though an answer past it is not found");
            return String::of(
                "an agent would have to weigh endlessly many worlds here",
                record.script.source.empty()
                    ? "; give search() its look_alikes"
                    : ", or more than the clues show a bound for; an upper bound on the numbers "
                      "would end that, but the agents reason from it, so it can change the answer");
        case Fault::open_closure:
            return String::of(
                "the chains of look-alikes that common knowledge follows do not come to an end; "
                "an upper bound on the numbers would end them, but the agents reason from it, so "
                "it can change the answer");
        case Fault::bad_search:
            return String::of(
                "arithmetic overflows or divides by zero in a world that the search reaches here");
        case Fault::too_large:
            return String::of(
                "the search passes its limit on worlds or work here; search fewer worlds");
        case Fault::past_reach: return String::of(past_reach);
        case Fault::habits_clash:
            return String::of("two rules about lying disagree of ", record.script.name(agent),
                              " in ", world_at_fault(record, world));
        case Fault::may_lie:
            return String::of(
                record.script.name(agent), " may lie in ", world_at_fault(record, world),
                ", so what they would say is not settled; write what they did say, or "
                "what they could say");
        case Fault::untruthful:
            return String::of(record.script.name(agent), " need not tell the truth in ",
                              world_at_fault(record, world),
                              ", and only someone who always does can reveal, tell or share; write "
                              "what they say, or that they say whether");
        default: return {};
    }
}

/// A complaint about a place in a puzzle's text: "cheryl.puzzle:12:3: " or "line 12, column 3: ".
constexpr Complaint complaint_at(Fault fault, std::string_view text, std::string_view file,
                                 Index offset) {
    const Place place = place_of(text, offset);
    Complaint complaint{fault, place.line};
    if (file.empty()) {
        complaint.sentence << "line " << place.line << ", column " << place.column << ": ";
    } else {
        complaint.sentence << file << ':' << place.line << ':' << place.column << ": ";
    }
    return complaint;
}

/// All that refuse.hpp needs.
constexpr Complaint complain(const Record& record, std::string_view file, const String& sentence) {
    const Fault fault = record.verdict.fault;
    const std::string_view text = record.script.words(record.script.source);
    Complaint complaint{fault};
    if (!text.empty()) complaint = complaint_at(fault, text, file, blamed(record).begin);
    if (fault == Fault::several_remain) complaint.number = record.answers().size();
    if (fault == Fault::none_remains) complaint.number = record.emptied_at();
    if (fault == Fault::check_fails) complaint.number = record.verdict.culprit + 1;
    complaint.sentence << sentence.view();
    return complaint;
}

/// "the answer is July 16, not August 17, which falls at step 3 (Albert)".
constexpr Complaint complain_of_guess(const Record& record, const String& guess, Index world) {
    String text =
        String::of("the answer is ", record.words.world(record.at_the_end(record.survivors()[0])),
                   ", not ", guess, ", which ");
    if (world == absent || record.falls_at(world) == 0) {
        text << (record.script.variables.empty() ? "is not in the table"
                                                 : "is neither its end nor any start");
    } else if (record.falls_at(world) == absent) {
        text << "is how it began";
    } else {
        text << (record.script.variables.empty() ? "" : "as a start ") << "falls at "
             << step_name(record, record.falls_at(world));
    }
    return {Fault::wrong_answer, 0, Text<600>{} << text.view()};
}

}  // namespace cheryl::detail::render
