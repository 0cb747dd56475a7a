// What a solution comes to, in one line. `solve`, the explanation and the page all give this one.
#pragma once

#include <cheryl/argument/conclusion.hpp>
#include <cheryl/render/diagnose.hpp>
#include <cheryl/render/wrap.hpp>

namespace cheryl::detail::render {

using argument::Conclusion;

constexpr String on_checks(const Conclusion& it) {
    if (it.unreached > 0)
        return String::of(counted(it.checks, "check holds", "checks hold"), ", but ",
                          counted(it.unreached, "is", "are"), " never reached");
    if (it.checks > 2) return String::of("all ", it.checks, " checks hold");
    return String::of(it.checks == 1 ? "the check holds" : "both checks hold");
}

constexpr String on_rounds(Index rounds) {
    if (rounds == script::never) return String::of("it never ends");
    return String::of("it takes ", counted(rounds, "round", "rounds"));
}

constexpr String stated_answers(const Record& record) {
    constexpr Index most = 8;
    const Index count = record.script.answers.size();
    String text;
    for (Index i = 0; i < count && i < most; ++i)
        text << (i > 0 ? "; or " : "") << record.words.answer(i);
    if (count > most) text << "; and so on, with " << count << " answers in all";
    return text;
}

/// The verdict, as a clause.
constexpr String verdict_clause(const Record& record, const Conclusion& it, char space) {
    const String left = counted(it.survivors, "possibility remains", "possibilities remain");
    switch (it.kind) {
        case Conclusion::Kind::refuted:
            return String::of("the puzzle is not proven: ", diagnose(record));
        case Conclusion::Kind::none:
            return String::of("there is no answer", record.verdict.ok() ? ", as the file says" : "",
                              ": ", no_world(record));
        case Conclusion::Kind::several: return String::of("there is no single answer: ", left);
        case Conclusion::Kind::answer:
            return String::of("the answer is ",
                              in_full(record.words, record.at_the_end(it.world), space));
        case Conclusion::Kind::stated: return stated_answers(record);
        case Conclusion::Kind::rounds: return on_rounds(it.rounds);
        case Conclusion::Kind::checks: return on_checks(it);
        case Conclusion::Kind::any: break;
    }
    return String::of("the dialogue can happen, and ", left);
}

/// "The answer is July 16", "C's spot is white" or "Both checks hold".
constexpr String verdict_line(const Record& record, const Conclusion& it, char space = ' ') {
    String clause = verdict_clause(record, it, space);
    if (!record.script.searched.empty() && it.kind != Conclusion::Kind::refuted)
        return String::of("Among those searched, ", clause);
    if (it.kind == Conclusion::Kind::stated) return clause;  // a user's `x` is not `X`
    return capitalised(clause);
}

}  // namespace cheryl::detail::render
