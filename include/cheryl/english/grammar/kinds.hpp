// What people are: "we are both knaves", "Ann and I are the same kind", "there are no spies".
#pragma once

#include <cheryl/english/grammar.hpp>
#include <cheryl/english/spelling.hpp>

namespace cheryl::detail::english {

constexpr Index plural_value(const Cursor& in, Index ahead) {
    const Token& token = in.peek(ahead);
    if (token.name != absent || !token.is(Token::word) || !in.glossary.has_things) return absent;
    for (Index i = 0; i < in.glossary.entries.size(); ++i)
        if ((in.glossary.entries[i].value_of & ~in.glossary.hands) != 0 &&
            is_plural_of(in.glossary.spelling(i), in.text(token.source)))
            return i;
    return absent;
}

constexpr bool at_kind(const Cursor& in, Index ahead) {
    return in.entry(in.peek(ahead)).value_of != 0 || plural_value(in, ahead) != absent;
}

constexpr PartId of_kinds(Cursor& in, bool may_be_several) {
    const Index begin = in.here();
    Series all;
    for (bool more = true; more;) {
        const Index name = in.peek().name != absent ? in.peek().name : plural_value(in);
        append(in, all, one_word(in, {.form = Form::name, .words = with::abridged, .name = name}));
        more = may_be_several && in.at(word::list_joints) && at_kind(in, 1);
        if (more) in.take();
    }
    return in.add(
        {Form::having, Sort::value, in.add({Form::choices, Sort::value, all.first}, begin)}, begin);
}

constexpr PartId people_of_a_kind(Cursor& in, Part subject, Index begin) {
    const PartId kind = of_kinds(in);
    Verb verb;
    verb.past = take_tense_of_count(in, subject);
    if (in.accept(word::among_people)) {
        subject.left = group(in);
        if (!exists(subject.left)) expected(in, "'us', or a list of people");
    } else {
        subject.left = in.add(all_people, begin);
    }
    const PartId people = in.add(subject, begin);
    return in.add({.form = Form::report,
                   .sort = sort_of_clause(in[people]),
                   .left = people,
                   .right = kind,
                   .verb = verb},
                  begin);
}

constexpr PartId all_of_a_kind(Cursor& in, Part clause, Index begin) {
    if (in.take().is(word::both)) in.amend(clause.left).size = 2;
    const bool negated = clause.verb.negated;
    clause.verb.negated = false;
    clause.verb.describes = true;
    if (negated) clause.words |= with::abridged;
    clause.right = having(in);
    PartId said = in.add(clause, begin);
    while (in.at(word::or_) && in.at(word::all_or_both, 1) && at_kind(in, 2)) {
        in.skip(2);
        clause.words |= with::abridged;
        clause.right = having(in);
        said = logic(in, ExprKind::either, said, in.add(clause, begin), begin);
    }
    if (!negated) return said;
    return logic(in, ExprKind::negation, said, none, begin);
}

/// Not at "her number", nor at a name that could be a field's, unless only a person can follow.
constexpr bool at_bare_person(const Cursor& in, bool must_be) {
    if (!at_person(in) && !in.peek().is_free(word::object_pronouns)) return false;
    const bool ends = in.at_end_or(word::claim_ends, 1) || in.at(word::present_be, 1);
    return must_be || (ends && in.entry(in.peek()).field == absent);
}

constexpr PartId same_kind(Cursor& in, bool of_several) {
    const Index start = in.place();
    const Index begin = in.here();
    if (of_several) in.accept(word::all_or_both);
    in.accept(word::of);
    in.accept(word::a);
    const Operation* const row = in.match_any(word::likenesses);
    if (row != nullptr && row->op != ExprKind::add) {
        const Index noun = in.entry(in.peek()).noun;
        const bool has_noun = noun != absent || in.peek().is_free(word::kind);
        if (has_noun) in.take();
        if (of_several && at_end_of_claim(in))
            return in.add({.form = Form::alike, .op = row->op, .name = noun}, begin);
        if (in.accept(word::before_operand) && at_bare_person(in, has_noun)) {
            const Index other = in.here();
            const PartId theirs = in.add({.form = Form::possession,
                                          .left = person(in),
                                          .words = with::abridged,
                                          .name = noun},
                                         other);
            in.accept(word::present_be);
            const PartId test = related_to(in, *row, theirs, begin);
            return in.add({.form = Form::having, .left = test, .name = noun}, begin);
        }
    }
    in.rewind(start);
    return none;
}

}  // namespace cheryl::detail::english
