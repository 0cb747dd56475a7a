// "Question: do you know x?"
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// Where a subject that starts here could end, as in "is x + y -1?". Each costs a try at the whole
/// question, so it looks only a little way.
constexpr List<Index> minus_signs(const Cursor& in) {
    constexpr Index longest_subject = 12;  // tokens
    List<Index> places;
    for (Index ahead = 1; ahead <= longest_subject; ++ahead)
        if (in.at(word::minus, ahead)) places.push(in.place() + ahead);
    return places;
}

/// Whether a sign is spaced as in "x -1", and not as in "x - 1" or "x-1".
constexpr bool looks_negative(const List<Token>& tokens, Index sign) {
    return tokens[sign - 1].source.end < tokens[sign].source.begin &&
           tokens[sign].source.end == tokens[sign + 1].source.begin;
}

/// No verb shows where the subject of a question ends, so each `Reach` is tried until one reads.
constexpr void question_body(Cursor& in) {
    const HelperVerb* const fronted = in.fronted;
    const Index start = in.place();
    const auto reads = [&](Reach reach, Index subject_end = absent) {
        in.retry(start);
        in.fronted = fronted;
        in.reach = reach;
        in.subject_end = subject_end;
        in.syntax.body = claim(in, Level::conditional);
        return in.ok() && in.fronted == nullptr && in.at_end();
    };
    const List<Index> signs = minus_signs(in);
    for (const Index sign : signs)
        if (looks_negative(in.tokens(), sign) && reads(Reach::whole, sign)) return;
    if (reads(Reach::before_sign)) return;
    for (const Index sign : signs)
        if (reads(Reach::whole, sign)) return;
    if (reads(Reach::whole) || reads(Reach::one_name)) return;
    reads(Reach::whole);  // again, so that the usual reach gives the error that is shown
}

/// "do you know x?" is "you do know x": the helper waits for the end of the subject.
constexpr void question(Cursor& in) {
    in.syntax.becomes(LineKind::question);
    in.skip(2);
    const Range first = in.peek().source;
    in.fronted = in.match_any(word::helpers);
    if (in.fronted == nullptr && line_has(in, word::say_or_claim))
        in.fronted = in.match_any(word::would_helpers);
    if (in.fronted != nullptr && in.fronted->verb.negated)
        in.fail(first, "'yes' to this is unclear; ask it without 'not'");
    if (in.fronted == nullptr && in.peek().is_free(word::asking))
        expected(in, "a question that 'Yes' or 'No' answers, as in 'do you know {your value}?'");
    if (!in.ok()) return;
    question_body(in);
    if (in.fronted != nullptr)
        in.fail(first, "{this} has no verb to go with; ask as in 'do you know {your value}?'");
    expect_end(in);
    in.syntax.label = {first.begin, in.peek().source.begin};
}

}  // namespace cheryl::detail::english
