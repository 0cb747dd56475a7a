// The steps of a dialogue, as its author wrote them or as a C++ dialogue would be spoken.
#pragma once

#include <cheryl/argument/findings.hpp>
#include <cheryl/render/page.hpp>
#include <cheryl/render/phrasing.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// A file's line, without the spaces before a comment.
constexpr String as_typed(const Script& script, Range line) {
    std::string_view words = script.words(line);
    while (words.ends_with(' ') || words.ends_with('\t')) words.remove_suffix(1);
    return with_lists_unbroken(words);
}

/// Whether two things come from one line of a file, which is then quoted only once.
constexpr bool is_same_line(Range source, Range previous) {
    return !source.empty() && source.begin == previous.begin;
}

/// "Albert is told the day.", or "Bill reveals Cath's hand." A public yes or no is "said".
constexpr String deed(const Script& script, const Script::Step& step) {
    const Index object = step.traits().drops_worlds ? script.claims[step.claim].left : absent;
    const bool is_said = object != absent && script.value_read_by(object) == absent;
    String text;
    Phrasing{script, text}.deed(step, is_said ? " says" : wording_of(step).does);
    return String::of(text, '.');
}

/// "Albert", "Everyone", or a heading such as "Narrator".
constexpr std::string_view speaker_of(const Script& script, const Script::Step& step) {
    if (step.agent == absent) return wording_of(step).heading;
    if (script.is_crowd() && step.agent == any_member) return "Everyone";
    return script.name(step.agent);
}

/// `Albert: "I don't know."`
constexpr String quotation(const Script& script, const Script::Step& step) {
    String text = String::of(speaker_of(script, step), ": \"");
    Phrasing{script, text}.speech(step.claim, step.agent);
    return String::of(text, ".\"");
}

/// A step as the file has it or, from C++, as it would be spoken.
constexpr String statement(const Script& script, const Script::Step& step) {
    using Object = Wording::Object;
    if (!step.label.empty())
        return String::of(step.traits().is_check ? "Check: " : "", script.words(step.label));
    if (!step.source.empty()) return as_typed(script, step.source);
    String text = String::of(wording_of(step).heading);
    switch (wording_of(step).object) {
        case Object::speech: return quotation(script, step);
        case Object::news:
        case Object::answer:
        case Object::all:
        case Object::value: return deed(script, step);
        case Object::rounds: text << counted(step.times, "time:", "times:"); break;
        case Object::stopping:
            Phrasing{script, text}.claim(step.claim, true, {});
            text << ':';
            break;
        case Object::nothing: text << "Nothing is said.";
    }
    return text;
}

/// All that is said at one moment.
constexpr String all_said(const Script& script, const argument::Step& it) {
    constexpr Index most_lines = 20;
    constexpr Index longest_line = 600;
    if (!it.label.empty()) return String::of(script.words(it.label));
    if (it.steps.empty()) return String::of("Nothing is said.");
    String text = as_typed(script, script.steps[it.steps[0]].question);
    if (!text.empty()) text = String::of(clipped(text, longest_line), ' ');
    if (it.steps.size() > 1 && script.source.empty()) text << "At the same moment: ";
    Index lines = 0;
    for (Index i = 0; i < it.steps.size(); ++i) {
        const Script::Step& step = script.steps[it.steps[i]];
        if (i > 0 && is_same_line(step.source, script.steps[it.steps[i - 1]].source)) continue;
        if (lines == most_lines) return String::of(text, " And so on.");
        text << (lines > 0 ? " " : "") << clipped(statement(script, step), longest_line);
        ++lines;
    }
    return text;
}

/// "2. Bernard: Now I know.", or "5. Round 2. Ann: No."
constexpr String headline(const Script& script, const argument::Step& it) {
    if (it.moment == 0) return String::of("At the start");
    if (it.loop == absent) return String::of(it.moment, ". ", all_said(script, it));
    return String::of(it.moment, ". Round ", it.round, ". ", all_said(script, it));
}

constexpr String headline(const Record& record, Index moment) {
    return headline(record.script, argument::step_at(record, moment));
}

}  // namespace cheryl::detail::render
