// How claims and values join. It is by precedence climbing, so a level of brackets costs only a few
// calls, and compilers allow 512.
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

constexpr bool at_end_of_claim(const Cursor& in) {
    return in.at_end_or(word::claim_ends) || in.peek().is_free(word::short_equivalences) ||
           in.peek().is_free(word::joints) || in.sees(word::iff) > 0 ||
           in.place() == in.trailing_if;
}

constexpr void need_claim(Cursor& in, PartId id) {
    if (in[id].is(Sort::claim) || !in.ok()) return;
    if (in[id].after == in.peek().source.begin)
        return expected(in, in[id].is(Sort::list) ? "a verb, as in '{things fact}'"
                                                  : "a verb or a sign, as in '{fact}'");
    in.fail(in[id].source, "expected a claim such as {claim}, but {this} is only a value");
}

constexpr PartId claim(Cursor& in, Level level) {
    const PartId id = expression(in, level);
    need_claim(in, id);
    return id;
}

constexpr bool condition_goes_on(const Cursor& in) {
    if (!in.at(word::comma) || in.at(word::then, 1)) return false;
    int brackets = 0;
    for (Index ahead = 1; !in.at_end(ahead) && brackets >= 0; ++ahead) {
        if (in.at(word::opening, ahead)) ++brackets;
        if (in.at(word::closing, ahead)) --brackets;
        if (brackets != 0) continue;
        if (in.at(word::condition_ends, ahead) || in.sees(word::joints, ahead) > 0) return false;
        if (in.at(word::then, ahead))  // but not that of "and then", "not then" or "OK, then"
            return !in.at(word::linking, ahead - 1) && !in.at(word::not_, ahead - 1) &&
                   in.sees_any(word::interjections, ahead - 2) == nullptr;
    }
    return false;
}

constexpr void end_condition(Cursor& in) {
    const bool comma = in.accept(word::comma);
    if (in.accept(word::then))
        in.accept_all(word::pauses);
    else if (!comma)
        expect(in, word::then);
}

constexpr PartId condition(Cursor& in) {
    const Index begin = in.here();
    Series parts;
    append(in, parts, claim(in, Level::disjunction));
    bool has_or = false;
    bool has_and = false;
    while (condition_goes_on(in)) {
        in.take();
        has_or = in.accept(word::or_) || has_or;
        has_and = in.accept(word::and_) || has_and;
        append(in, parts, claim(in, Level::disjunction));
    }
    if (has_or && has_and)
        in.fail(in.since(begin), "this condition mixes 'and' with 'or'; group them with brackets");
    const ExprKind op = has_or ? ExprKind::either : ExprKind::both;
    const Marks words = has_or || has_and ? 0 : with::comma;
    PartId whole = parts.first;
    for (PartId id = in[whole].next; exists(id); id = in[id].next)
        whole = logic(in, op, whole, id, begin, words);
    end_condition(in);
    return whole;
}

/// What stands between two operators, if it is in no brackets.
constexpr PartId operand(Cursor& in, Level level) {
    const Index begin = in.here();
    if (in.at(word::not_) && in.previous().is(word::but) && in.entry(in.peek(1)).field != absent &&
        in.at_end(2))
        in.fail(rest_of_clause(in), "{this} is no whole claim; repeat the subject and the verb");
    if (in.accept(word::not_))
        return logic(in, ExprKind::negation, claim(in, Level::negation), none, begin);
    if (in.match(word::even_if)) {
        if (!at_supposed_step(in))
            in.fail(in.since(begin),
                    "{this} goes only with a supposed step, as in 'even if {agent} were told "
                    "{value}'; write 'if', or say the claim outright");
        return supposing(in, begin);
    }
    if (in.accept(word::if_)) {
        if (at_supposed_step(in)) return supposing(in, begin);
        const PartId supposed = condition(in);
        const Marks words = in.previous().is(word::comma) ? with::comma : 0;
        const PartId consequence = expression(in, Level::conditional);  // `claim` would nest deeper
        need_claim(in, consequence);
        return logic(in, ExprKind::implies, supposed, consequence, begin, words);
    }
    if (level <= Level::conditional)
        if (const Index ahead = trailing_if_ahead(in); ahead > 0) return supposed_last(in, ahead);
    const bool counts = in.sees(word::how_many) > 0 || in.sees(word::number_of) > 0;
    const PartId found = level <= Level::comparison || counts ? clause(in) : none;
    return exists(found) ? found : value(in);
}

/// The rest of "x if A, else y".
constexpr PartId choice(Cursor& in, PartId if_so) {
    Series all;
    append(in, all, if_so);
    in.take();
    append(in, all, claim(in, Level::disjunction));
    in.accept(word::comma);
    if (!in.accept(word::otherwise)) expected(in, "'else' and another value");
    if (++in.depth > limit::nesting) in.fail(in.peek().source, too_deep, limit::nesting);
    const PartId if_not = expression(in, Level::sum);
    append(in, all, in.at(word::if_) ? choice(in, if_not) : if_not);
    --in.depth;
    return in.add({Form::choice, Sort::value, all.first}, in[if_so].source.begin);
}

constexpr PartId expression(Cursor& in, Level level) {
    if (++in.depth > limit::nesting) in.fail(in.peek().source, too_deep, limit::nesting);
    PartId first = level <= Level::negation && in.peek().is(Token::word) ? opening(in) : none;
    const Index begin = in.here();
    if (!exists(first) && in.at(word::opening) && !at_cards(in)) {
        in.take();  // not in `operand`: compilers limit the depth of calls
        PartId inner = expression(in, Level::speech);
        if (in.at(word::if_) && !in[inner].is(Sort::claim)) inner = choice(in, inner);
        expect(in, word::closing);
        const bool is_pronoun = in[inner].is(Form::it);  // brackets add nothing to one
        first = is_pronoun ? inner : in.add({Form::bracket, in[inner].sort, inner}, begin);
    }
    if (!exists(first)) first = operand(in, level);
    if (in.peek().is_free(word::reversed) && in[first].is(Sort::value)) {
        in.take();
        first = arithmetic(in, ExprKind::reversal, first, none, begin);
    }
    const PartId whole = extended(in, first, level);
    --in.depth;
    return whole;
}

/// The operator that comes next, or null.
constexpr const Operator* operator_here(const Cursor& in) {
    const bool or_not = in.sees(word::or_not) > 0 && in.at_end_or(word::sentence_ends, 2);
    if (or_not || (in.at(word::colon) && in.at_end(1))) return nullptr;
    const Operator* const found = row_for(in.peek(), word::operators);
    return found != nullptr ? found : in.sees_any(word::worded_operators);
}

constexpr bool is_equivalence(const Part& part) {
    return part.is_logic(ExprKind::equal) || part.is_logic(ExprKind::unequal);
}

/// After "and", "or", "iff" or "xor".
constexpr PartId joined(Cursor& in, PartId left, const Operator& joint, PartId right) {
    if (!in[right].is(Sort::claim) && ends_in_an_object(in, left))
        return with_second_object(in, left, joint.op, right);
    if (!in[left].is(Sort::claim) && joint.op == ExprKind::either)
        in.fail(in[left].source,
                "'or' joins whole claims, and {this} is only a value; say it of each, or count, as "
                "in '{things fact}'");
    if (!in[right].is(Sort::claim) && in[left].is(Sort::claim) && at_end_of_claim(in))
        in.fail(in[right].source,
                "'and' and 'or' join whole claims, and {this} is only a value; repeat the subject "
                "and the verb");
    need_claim(in, left);
    need_claim(in, right);
    const bool chains = joint.op == ExprKind::unequal && in[left].is_logic(ExprKind::unequal);
    if (!chains && (is_equivalence(in[left]) || is_equivalence(in[right])))
        in.fail(in.since(in[left].source.begin),
                "'iff' and 'xor' need parentheses beside 'and', 'or' or each other; write '(A iff "
                "B) and C' or 'A iff (B and C)'");
    return logic(in, joint.op, left, right, in[left].source.begin);
}

/// Takes what stands between two sentences, such as ", and" or ". However,", and gives its marks.
constexpr Marks take_joint(Cursor& in) {
    const Token& joint = in.take();
    if (!joint.is(word::comma)) in.accept_all(word::stops);
    const bool stops = joint.is(word::but) || joint.is(word::stops) || in.at(word::but);
    const bool worded =
        !joint.is(word::but) &&
        (in.accept(word::and_but) || (in.sees(word::so_do) == 0 && in.match(word::joints)));
    Marks words = with::sentence;
    if (joint.is(word::comma) && !worded) words |= with::comma;
    if (stops)
        words |= with::stop;
    else if (in.previous().is(word::concluding))
        words |= with::consequence;
    if (in.previous().is(word::joints) && !in.at_end(1)) in.accept(word::comma);  // "However,"
    return words;
}

constexpr PartId next_sentence(Cursor& in, PartId left) {
    const Index start = in.place();
    const Range joint = in.peek().source;
    const Marks words = take_joint(in);
    const bool before_or = in.accept(word::or_);
    if (take_last_interjection(in)) return left;
    if (!in[left].is(Sort::claim)) in.rewind(start);  // to say what should have come there
    need_claim(in, left);
    const bool in_series = in[left].is_logic(ExprKind::both) && in[left].has(with::sentence);
    const PartId before = in_series ? in[left].right : left;
    PartId right = in.previous().is(word::but) ? but_not(in, before) : none;
    if (!exists(right)) right = claim(in, Level::conditional);
    const bool comma_beside_or =
        (words & with::comma) != 0 &&
        (in[before].is_logic(ExprKind::either) || in[right].is_logic(ExprKind::either));
    if (before_or || comma_beside_or)
        in.fail(joint,
                "{this} means 'and', which is unclear beside 'or'; write 'A or B or C', or use "
                "brackets");
    return logic(in, ExprKind::both, left, right, in[left].source.begin, words);
}

/// In "is x + 1 even?", the subject takes all the arithmetic that it can.
constexpr bool subject_goes_on(const Cursor& in) {
    const Operator* const found =
        in.fronted != nullptr && in.reach != Reach::before_sign ? operator_here(in) : nullptr;
    return found != nullptr && found->level >= Level::sum && !in.at_subject_end();
}

/// Takes "squared" or "²", which needs no right side.
constexpr PartId raised(Cursor& in, PartId base, const Operator& power) {
    const Marks words = in.peek().is(Token::word) ? with::postfix : 0;
    const PartId exponent =
        one_word(in, {.form = Form::number, .words = words, .value = power.exponent});
    return arithmetic(in, power.op, base, exponent, in[base].source.begin);
}

/// The right side of an operator binds more tightly than it does, so "a - b - c" groups from the
/// left. Powers group from the right, and may have a sign, as in "2^-n".
constexpr Level right_side_of(Level level) {
    return level == Level::power ? Level::sign : static_cast<Level>(static_cast<int>(level) + 1);
}

constexpr PartId extended(Cursor& in, PartId left, Level level) {
    while (!in.at_end()) {
        if (level <= Level::comparison && !in[left].is(Sort::claim) && at_predicate(in) &&
            !subject_goes_on(in)) {
            left = fact(in, left);
            continue;
        }
        const Operator* const found = operator_here(in);
        if (found == nullptr || found->level < level || in.at_subject_end()) break;
        if (found->level <= Level::sentence) {
            left = next_sentence(in, left);
            continue;
        }
        if (in.at(word::whether, 1)) {  // one more of the things that are told, or known
            if (!ends_in_an_object(in, left) || in.syntax.is(LineKind::telling)) break;
            in.take();
            left = with_second_object(in, left, found->op, clue(in));
            continue;
        }
        if (found->exponent != 0) {
            left = raised(in, left, *found);
            continue;
        }
        if (!in.match(found->phrase)) in.take();  // "/" and a declared name match no phrase
        const PartId right = expression(in, right_side_of(found->level));
        if (found->level <= Level::equivalence)
            left = joined(in, left, *found, right);
        else
            left = arithmetic(in, found->op, left, right, in[left].source.begin);
    }
    return left;
}

}  // namespace cheryl::detail::english
