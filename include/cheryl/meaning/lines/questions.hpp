// The Question lines, which later speeches reply to.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// Keeps what a reply may go back to, and what makes a bare "Yes" or "No" unclear.
constexpr void remember_question(Context& c, const Part& question, NodeId read) {
    Conversation& before = c.before;
    before.question = read;
    before.question_subject = before.last_subject = c.so_far.subject;
    before.question_is_fresh = true;
    before.last_list = c.so_far.list;

    const bool is_clause = question.is(Form::report) || question.is(Form::fact);
    const Part subject = is_clause ? c[question.left] : Part{};
    const bool counts = subject.is(Form::so_many);
    const bool of_people = counts && question.is(Form::report) && !subject.has(with::together);
    const bool of_all = of_people && subject.quantity.all;
    before.question_is_negative =
        shape_of(c.plain, read).negated || (counts && subject.quantity.most == 0);
    before.question_is_to_all =
        (of_people && subject.has(with::any)) || (of_all && c[subject.left].is(Who::you));
    before.question_is_to_some =
        of_all && c[subject.left].is(Who::named) && !subject.has(with::quantifier | with::stress);
}

/// "is x - y - 1?", whose subject could end before either sign.
constexpr void doubt_subject_end(Context& c, const Part& asked, NodeId read) {
    if (asked.is(Form::logic)) return doubt_subject_end(c, c[asked.left], read);
    if (!asked.is(Form::fact) || !c[asked.right].is(Form::choices)) return;
    bool subtracts = false;
    for (PartId id = c[asked.right].left; c[id].is(Form::arithmetic); id = c[id].left) {
        if (subtracts && c[id].is(ExprKind::negate) &&
            c[id].source.begin == c[asked.right].source.begin)
            c.plain.doubt(asked.source,
                          "{this} is read as {read}; write 'equal to' between the two values",
                          read);
        subtracts = subtracts || c[id].is(ExprKind::subtract);
    }
}

constexpr void question(Context& c, Declaration& it) {
    c.voice.you = the_speaker;
    c.scope.questioned = true;
    it.node = renamed(c.plain, claim(c, c.line->body), c.line->label);
    it.node = doubt_choice(c, c.line->body, it.node, none);
    doubt_subject_end(c, c[c.line->body], it.node);
    remember_question(c, c[c.line->body], it.node);
}

}  // namespace cheryl::detail::meaning
