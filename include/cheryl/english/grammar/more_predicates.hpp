// Several things said of one subject: "x is odd and less than 9", "I know x but not y".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// Whether "it is A and B" comes to "it is A, and it is B". It does not after "might" or "exactly
/// one", nor does "or" after a subject that is several values.
constexpr bool may_repeat_subject(const Cursor& in, const Part& clause, bool by_or) {
    const Part& subject = in[clause.left];
    const Part& said = in[clause.right];
    if (clause.verb.is_modal() || !clause.is(Sort::claim) || said.has(with::abridged)) return false;
    if (by_or) return subject.is(Sort::value);
    return (!subject.is(Form::so_many) || subject.quantity.all) && !said.has(with::disjunction);
}

/// After a joint: whether what comes next can do with the "is" of `before`.
constexpr bool shares_be(const Cursor& in, const Part& before) {
    const bool has_not = in.at(word::not_);
    const Index ahead = has_not ? 1 : 0;
    const Token& next = in.peek(ahead);
    if (!before.verb.is(Helper::be) || next.name != absent) return false;
    // In "is not odd and prime", it is unclear how far "not" reaches.
    if (before.verb.negated && !has_not && !in.previous().is(word::but)) return false;
    // "Is even but not 4". In "is a multiple of 2 but not 4", that is of 4.
    if (next.is(Token::number)) return has_not && in[before.right].is(Form::property);
    if (next.is(word::even) && in.at(word::after_stressing_even, ahead + 1)) return false;
    return in.sees_any(word::properties, ahead) != nullptr ||
           in.sees_any(word::relations, ahead) != nullptr ||
           in.sees_any(word::likenesses, ahead) != nullptr ||
           in.sees_any(word::sides_of_zero, ahead) != nullptr;
}

/// After a joint: one more clause with the subject of `before`, or none.
constexpr PartId next_predicate(Cursor& in, const Part& before) {
    const Index begin = in.here();
    const bool by_or = in.previous().is(word::or_);
    const bool has_verb = in.at(word::fact_verbs) || in.sees_any(word::totals) != nullptr;
    // A question has its subject after the verb: "is x odd or is y?".
    if (has_verb ? in.syntax.is(LineKind::question) : !shares_be(in, before)) return none;

    Part clause{Form::fact, Sort::claim, before.left};
    if (has_verb)
        clause.verb = helper(in);
    else
        clause.verb = {
            .helper = Helper::be, .past = before.verb.past, .negated = in.accept(word::not_)};
    clause.verb.end = in.peek().source.begin;
    clause.verb.after_helper = clause.verb.end;
    if (clause.verb.negated && in[clause.left].is(Form::so_many)) return none;
    clause.right = predicate(in, clause);
    clause.words |= with::abridged;
    const bool is_whole = in.ok() && at_end_of_claim(in) && may_repeat_subject(in, clause, by_or);
    return is_whole ? in.add(clause, begin) : none;
}

constexpr PartId with_more_predicates(Cursor& in, PartId first) {
    Part clause = in[first];
    const bool by_or = in.at(word::or_);
    const ExprKind op = by_or ? ExprKind::either : ExprKind::both;
    PartId all = first;
    while (in.at(by_or ? word::or_ : word::and_but) && may_repeat_subject(in, clause, by_or) &&
           !in.joints_of_claims.contains(in.here())) {
        const Index start = in.place();
        const Index parts = in.syntax.parts.size();
        in.take();
        const PartId next = next_predicate(in, clause);
        if (!exists(next)) {  // it may be a claim of its own: "and at least one hat is red"
            const bool was_costly = in.syntax.parts.size() > parts;
            in.retry(start);
            in.syntax.parts.shrink_to(parts);
            if (was_costly) in.joints_of_claims.push(in.here());
            break;
        }
        all = logic(in, op, all, next, in[first].source.begin);
        clause = in[next];
    }
    return all;
}

constexpr PartId but_not(Cursor& in, PartId before) {
    const Index begin = in.here();
    if (!in.at(word::not_)) return none;
    const Index length = bare_value_length(in, 1);
    if (length == 0 || !in.at_end_or(word::speech_ends, 1 + length)) return none;
    Part clause = in[before];
    // With more to the clause, such as a count or a time, it is unclear what "not" goes with.
    if (!clause.is(Form::report) || !ends_in_an_object(in, before) || clause.words != 0)
        return none;
    const bool is_affirmed =
        !clause.verb.negated && (!clause.verb.is_modal() || clause.verb.is(Helper::can));
    if (!is_affirmed || in[clause.left].is(Form::so_many) ||
        in[in[clause.right].left].is(Sort::claim))
        return none;
    for (const Adverb& it : in.syntax.adverbs)
        if (it.before >= clause.source.begin &&
            (clause.verb.past || (it.kind & adverb::exact_times) != 0))
            return none;
    in.take();
    clause.verb.negated = true;
    clause.verb.end = in.peek().source.begin;
    clause.verb.after_helper = clause.verb.end;
    clause.words = with::abridged;
    clause.right = in.add({.form = Form::knowing, .left = value(in)}, begin);
    return in.add(clause, begin);
}

}  // namespace cheryl::detail::english
