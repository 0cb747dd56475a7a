// What is said of people. A clause is a subject, a helper, perhaps "not", a verb and an object.
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

constexpr const HelperVerb* take_helper(Cursor& in) {
    if (in.sees(word::would_say) > 0) return in.match_any(word::would_helpers);
    const HelperVerb* const row =
        in.supposings > 0 ? in.match_any(word::supposed_helpers) : nullptr;
    return row != nullptr ? row : in.match_any(word::helpers);
}

constexpr Verb helper(Cursor& in) {
    const HelperVerb* const row = in.fronted != nullptr ? in.fronted : take_helper(in);
    in.fronted = nullptr;
    if (row == nullptr) return {};
    Verb verb = row->verb;
    verb.negated = verb.negated || in.accept(word::not_);
    verb.after_helper = in.peek().source.begin;
    return verb;
}

/// A card by its name or number, or else any value.
constexpr PartId card(Cursor& in) {
    if (in.at(word::before_card) && (in.peek(1).is(Token::number) || in.peek(1).name != absent))
        in.take();
    const Token& first = in.peek();
    if (first.is(Token::number) && !in.at(word::arithmetic_signs, 1))
        return number(in, take_number(in), first.source.begin);
    const Entry& it = in.entry(first);
    const bool is_named = first.is(Token::word) && it.field == absent && it.alias == absent &&
                          !in.variables.contains(first.key) && !in.at(word::possessive, 1);
    return is_named ? bare_name(in) : expression(in, Level::sum);
}

/// After "has a": "larger number than Ben does", "lower card than mine"; or none.
constexpr PartId having_compared(Cursor& in) {
    const Index begin = in.here();
    const Operation* const row = row_for(in.peek(), word::comparatives);
    if (row == nullptr || !is_noun(in, 1) || !in.at(word::than, 2)) return none;
    const Index noun = in.entry(in.peek(1)).noun;
    in.skip(3);
    const Index start = in.here();
    const bool by_person = at_person(in) || in.at(word::object_pronouns);
    const bool by_owner = in.peek().is_free(word::possessives);  // "mine"
    PartId other = none;
    if (by_person || by_owner) {
        const PartId whose = by_owner ? owner(in) : person(in);
        other = in.add({.form = Form::possession, .left = whose, .name = noun}, start);
    } else {
        other = expression(in, Level::sum);
    }
    if (by_person) in.accept(word::does_or_has);
    const PartId test = related_to(in, *row, other, begin);
    return in.add({.form = Form::having, .left = test, .name = noun}, begin);
}

/// After "has", "holds" or "is": "a red hat", "3", "muddy".
constexpr PartId having(Cursor& in) {
    const Index begin = in.here();
    const Index start = in.place();
    const Token& first = in.peek();
    Part part{Form::having};
    if (extreme_here(in) != nullptr) {  // "the largest number"
        if (is_noun(in, 1)) part.name = in.entry(in.peek(1)).noun;
        part.left = complement(in);
        return in.add(part, begin);
    }
    if (!in.at_end(1)) in.accept(word::a);
    if (const PartId compared = having_compared(in); exists(compared)) return compared;
    const std::uint64_t fields = in.entry(in.peek()).value_of;
    if (is_noun(in, 1) && fields != 0 && (fields & in.glossary.hands) == 0) {  // "red hat"
        const Index adjective = in.place();
        part.name = in.entry(in.peek(1)).noun;
        part.left = complement(in);
        in.rewind(adjective + 2);
        return in.add(part, begin);
    }
    if (in.glossary.hands != 0) {
        in.rewind(start);
        return in.add({Form::holding, Sort::value, card(in)}, begin);
    }
    if (is_noun(in)) part.name = in.entry(in.take()).noun;
    // A long word that means nothing here is more likely a way to say "knows" than a value.
    const bool is_strange = first.name == absent && first.is(Token::word) &&
                            first.source.size() > 5 && fields == 0 && part.name == absent &&
                            in.sees_any(word::folds) == nullptr && !at_kind(in);
    if (!in.glossary.has_things || is_strange)
        expected(in, "words for knowing, as in '{agent} is sure of {value}'{or has}");
    part.left = complement(in);
    if (is_noun(in)) part.right = all_things(in);  // "has an even number"
    return in.add(part, begin);
}

/// Takes a verb of knowing, if one that suits the helper comes next. Some of them deny.
constexpr bool take_knowing(Cursor& in, const Verb& inner, Part& clause, Part& part) {
    if (inner.is(Helper::would)) return in.accept(word::claiming) || in.match(word::telling_you);
    if (!inner.is(Helper::be) && !inner.is(Helper::have) && !inner.is(Helper::can) &&
        in.accept(word::believing)) {
        clause.verb.past = clause.verb.past || in.previous().is(word::believed);
        part.words |= with::belief;
        return true;
    }
    if (in.accept(word::know)) {
        clause.verb.past = clause.verb.past || in.previous().is(word::knew);
        return true;
    }
    const bool is_perfect = inner.is(Helper::have) || inner.is(Helper::none);
    if ((inner.is(Helper::can) && in.sees(word::work_it_out) > 0) ||
        (is_perfect && in.sees(word::worked_it_out) > 0)) {
        in.take();  // "it" is the object
        return true;
    }
    if (inner.is(Helper::can)) {
        if (in.glossary.has_liars && in.accept(word::claims)) return true;
        const Tagged* const row = in.match_any(word::can_know);
        if (row != nullptr) part.words |= row->tag;
        return row != nullptr;
    }
    if (is_perfect && in.at(word::known)) clause.words |= with::perfect;
    if (is_perfect && (in.match(word::deduced) || in.match(word::worked_out))) return true;
    if ((inner.is(Helper::be) && in.match(word::unsure)) ||
        (inner.is(Helper::have) && (in.match(word::no_idea) || in.match(word::no_way)))) {
        clause.verb.negated = !clause.verb.negated;
        return true;
    }
    return (inner.is(Helper::be) && in.match(word::sure)) ||
           (inner.is(Helper::have) && clause.verb.negated && in.match(word::any_idea));
}

/// Takes "be able to" and the like, and gives the helper that the main verb must suit.
constexpr Verb inner_verb(Cursor& in, Verb& verb) {
    Verb inner{verb.helper};
    if (verb.is_modal() && !(verb.is(Helper::can) && in.sees(word::be_sure) > 0) &&
        in.accept(word::be))
        inner.helper = Helper::be;
    else if ((verb.is_modal() || verb.is(Helper::plain)) && in.accept(word::have))
        inner.helper = Helper::have;
    if (!inner.is(Helper::be)) return inner;
    const bool unable = in.match(word::unable_to);
    if (unable) verb.negated = !verb.negated;
    if (unable || in.match(word::able_to)) inner.helper = Helper::can;
    return inner;
}

/// "I know neither number" is "I don't know either".
constexpr void settle_count_known(Cursor& in, Part& clause, PartId object) {
    Part& counted = in.amend(object);
    if (!counted.is(Form::so_many)) return;
    if (clause.verb.negated && counted.quantity.is_some() && !counted.has(with::any))
        in.fail(
            counted.source,
            "it is unclear whether none of {this} is known; write 'none of', or \"not all of\"");
    if (counted.quantity.most != 0) return;
    counted.quantity = {.least = 1};
    clause.verb.negated = !clause.verb.negated;
}

/// After "sees": "at least one red hat".
constexpr PartId seeing(Cursor& in, PartId subject) {
    const Index begin = in.here();
    const PartId viewer =
        in[subject].is(Form::so_many) ? pronoun(in, Who::they, begin, with::own) : subject;
    return in.add({Form::such_that, Sort::value, there_is(in, begin, viewer)}, begin);
}

/// "has 3 possibilities", "have the same hat", "is the same kind as Ben"; or none.
constexpr PartId likeness_or_count(Cursor& in, const Verb& inner, bool of_several) {
    if (inner.is(Helper::be)) return same_kind(in, of_several);
    if (!inner.is(Helper::have)) return none;
    if (const PartId count = holding_possible(in); exists(count)) return count;
    if (!of_several || !is_noun(in, 1)) return none;
    const Operation* const row = in.match_any(word::likenesses);
    if (row == nullptr) return none;
    return one_word(in, {.form = Form::alike, .op = row->op, .name = in.entry(in.peek()).noun});
}

/// All else that is said of people: "sees a red hat", "is such that ...", "holds 3", "is muddy".
constexpr PartId description(Cursor& in, Part& clause, const Verb& inner) {
    const Index begin = in.here();
    Verb& verb = clause.verb;
    if (in.accept(word::sees)) {
        if (verb.is(Helper::can)) verb.helper = Helper::plain;
        return seeing(in, clause.left);
    }
    const bool holds = in.match(word::holding);
    if (holds || inner.is(Helper::have) || inner.is(Helper::be)) {
        if (holds && verb.is(Helper::none) && in.previous().is(word::was_or_had)) verb.past = true;
        verb.describes = !holds && inner.is(Helper::be);
        return having(in);
    }
    if (in.at(word::but) && in[clause.left].is(Form::so_many))
        expected(in, "a verb, or 'other than {agent}'");
    expected(in, "a verb, as in \"{agent} knows {value}\" or \"{agent} can't tell\"{or has}",
             word::likely_verbs);
    return in.add({Form::elided}, begin);
}

/// Refuses "everyone doesn't" and "could know", each of which has two meanings.
constexpr void check_helper(Cursor& in, const Part& clause, const Verb& inner, Index begin) {
    const Part& subject = in[clause.left];
    const Verb& verb = clause.verb;
    if (subject.quantity.all && subject.has(with::singular) && verb.negated &&
        !verb.is(Helper::might) && !subject.has(with::together))
        in.fail(in.since(begin),
                "{this} could mean nobody, or not everyone; write 'nobody' or 'not everyone'");
    if (inner.is(Helper::can) && verb.past && !verb.negated && in.at(word::bare_know))
        in.fail({begin, in.peek().source.end},
                "{this} could be the past or a possibility; write 'knew' or 'might know'");
}

/// Before a verb of knowing, "might have" and "must be able to" are clear. "Could have" is not.
constexpr bool helpers_are_clear(const Verb& outer, const Verb& inner) {
    return inner.is(outer.helper) || outer.is(Helper::might) || outer.is(Helper::plain) ||
           outer.is(Helper::be) || (outer.is(Helper::must) && inner.is(Helper::can));
}

/// What is believed, or would be said, is a claim. With one, "could say" is of a speech too.
constexpr void settle_attitude(Cursor& in, const Token& verb, Part& clause, Part& part,
                               Index begin) {
    const bool has_claim = exists(part.left) && in[part.left].is(Sort::claim) &&
                           !in[part.left].is(Form::that) && !part.has(with::whether);
    const bool would = clause.verb.is(Helper::would);
    if (!has_claim && (would || part.has(with::belief)))
        in.fail(in.since(begin), "{this} needs a claim, as in '{agent} {} that {fact}'",
                would ? "would say" : "believes");
    if (has_claim && (would || (clause.verb.is(Helper::can) && verb.is(word::claiming))))
        part.words |= with::speech;
}

constexpr PartId report(Cursor& in, PartId subject, Index begin, Marks words) {
    Part clause{Form::report, sort_of_clause(in[subject]), subject};
    clause.words = words;
    const bool could = in.fronted != nullptr ? in.fronted->verb.past : in.at(word::could);
    clause.verb = helper(in);
    Verb& verb = clause.verb;
    if (!verb.is(Helper::none) && !verb.negated && in.accept(word::never)) {
        verb.negated = true;
        clause.words |= with::never;
    }
    const Verb inner = inner_verb(in, verb);
    check_helper(in, clause, inner, begin);

    const Index start = in.here();
    const Token& main_verb = in.peek();
    Part part{Form::knowing};
    const bool knows = take_knowing(in, inner, clause, part);
    verb.end = in.peek().source.begin;
    if (knows) {
        if (!helpers_are_clear(verb, inner))
            in.fail(in.since(begin), "{this} is unclear; write 'knows', 'knew' or 'might know'");
        if (in.sees(word::exactly) > 0 && count_in(in.peek(1)) < 0) in.take();
        if (!at_end_of_claim(in)) object(in, part);
        if (exists(part.left) && in.ok()) settle_count_known(in, clause, part.left);
        if (part.has(with::denial) && (!exists(part.left) || !in[part.left].is(Sort::claim)))
            in.fail(in.since(begin), "only a claim can be ruled out, as in 'rule out that {fact}'");
        if (in.peek().is_free(word::out)) in.take();
        settle_attitude(in, main_verb, clause, part, begin);
        if (part.has(with::speech) && could && in.glossary.has_liars) {
            part.words |= with::licence;
            verb.past = false;
        }
        clause.right = in.add(part, start);
    } else if (!verb.is(Helper::none) && !inner.is(Helper::have) && at_end_of_claim(in)) {
        clause.right = in.add({Form::elided}, start);
    } else if (const PartId found = likeness_or_count(in, inner, in[subject].quantity.all);
               exists(found)) {
        clause.right = found;
    } else if (verb.is(Helper::be) && in[subject].quantity.all && in.at(word::all_or_both) &&
               at_kind(in, 1)) {
        return all_of_a_kind(in, clause, begin);
    } else if (inner.is(Helper::be) && in.match(word::such_that)) {
        clause.right = in.add({Form::such_that, Sort::value, claim(in, Level::atom)}, start);
    } else {
        clause.right = description(in, clause, inner);
    }
    return in.add(clause, begin);
}

}  // namespace cheryl::detail::english
