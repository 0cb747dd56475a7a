// A verdict, as a sentence. The compiler and `solve` say the same one.
#pragma once

#include <cheryl/engine/words.hpp>

namespace cheryl::detail {

/// "July 16, August 15, August 17", and "..." after the first `most`.
constexpr String some_of(Column list, const Words& words, Index most = named_in_a_sentence) {
    String text;
    for (Index i = 0; i < list.size && i < most; ++i)
        text << (i > 0 ? ", " : "") << words.world(list.at[i]);
    if (list.size > most) text << ", ...";
    return text;
}

/// "3 worlds remain: July 16, August 15, August 17".
constexpr String what_remains(const Trace& trace, const Words& words) {
    const Column left = trace.survivors();
    return String::of(
        left.size, left.size == 1 ? " world remains: " : " worlds remain: ", some_of(left, words));
}

constexpr std::string_view speaker(const Program& program, const Script::Step& step) {
    if (step.agent != absent) return program.name(step.agent);
    return step.kind == StepKind::aside ? "an aside" : "the narrator";
}

/// "step 2 (Albert)".
constexpr String step_name(const Program& program, Index moment) {
    const Range moves = program.moments[moment].moves;
    String text = String::of("step ", moment, " (");
    for (Index i = moves.begin; i < moves.end; ++i)
        text << separator(i - moves.begin, moves.size()) << speaker(program, program.step_of(i));
    text << ')';
    return text;
}

constexpr String no_world(const Trace& trace) {
    return String::of(step_name(trace.program, trace.emptied_at()), " leaves no world");
}

constexpr String failed_check(const Trace& trace, const Words& words, Verdict verdict) {
    const Program& program = trace.program;
    const Script::Step& step = program.steps[program.checks[verdict.culprit].step];
    const Range label = step.label.empty() ? program.claims[step.claim].label : step.label;
    String text = String::of("check ", verdict.culprit + 1);
    if (!label.empty()) text << " (" << program.words(label) << ')';
    if (verdict.world == absent) return String::of(text, " fails: ", no_world(trace));
    return String::of(text, " fails in ", words.world(verdict.world));
}

constexpr String diagnose(const Trace& trace, const Words& words, Verdict verdict) {
    switch (verdict.fault) {
        case Fault::none: return {};
        case Fault::empty_table: return String::of("the table is empty");
        case Fault::name_clash:
            return String::of("two different agents are named ",
                              trace.program.name(verdict.culprit));
        case Fault::none_remains: return no_world(trace);
        case Fault::several_remain: return what_remains(trace, words);
        case Fault::check_fails: return failed_check(trace, words, verdict);
        default: return words.file_fault(trace, verdict);
    }
}

/// All that refuse.hpp needs.
template <class Source>
constexpr Complaint complain(const Trace& trace, const Source& source, Verdict verdict) {
    Complaint complaint{verdict.fault};
    if (verdict.fault == Fault::several_remain) complaint.number = trace.survivors().size;
    if (verdict.fault == Fault::none_remains) complaint.number = trace.emptied_at();
    if (verdict.fault == Fault::check_fails) complaint.number = verdict.culprit + 1;
    if constexpr (requires { source.locate(complaint, trace, verdict); })
        source.locate(complaint, trace, verdict);
    const String sentence = diagnose(trace, source.words(), verdict);
    complaint.sentence << sentence.view();
    return complaint;
}

}  // namespace cheryl::detail
