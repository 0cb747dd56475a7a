// What is said of values: "is prime", "is one of 1, 2", "are all different".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

constexpr bool at_long_fact_verb(const Cursor& in, Index ahead) {
    return in.sees(word::may_all_be, ahead) > 0 || in.sees(word::do_relate, ahead) > 0 ||
           in.sees_any(word::totals, ahead) != nullptr;
}

constexpr bool at_predicate(const Cursor& in) {
    if (in.fronted != nullptr) return !at_end_of_claim(in);
    if (!in.peek().is(Token::word)) return in.at(word::any_sign);
    return in.at(word::fact_verbs) || at_long_fact_verb(in);
}

/// A value, or the "at least one of the ages" of "is less than at least one of the ages".
constexpr PartId compared_with(Cursor& in) {
    const Index begin = in.here();
    const Index start = in.place();
    Part counted{Form::so_many, Sort::list};
    if (in.peek().name == absent && quantity(in, counted) && !counted.has(with::any) &&
        in.accept(word::of)) {
        counted.left = list(in);
        return in.add(counted, begin);
    }
    in.rewind(start);
    return expression(in, Level::sum);
}

constexpr PartId comparison(Cursor& in, const Operation& relation, Index begin) {
    PartId other = compared_with(in);
    // "is greater than b and c". After "whether", c could be one more thing that is told or known.
    if (in[other].is(Sort::value) && in.at(word::and_) && !in.inside_whether &&
        bare_value_length(in, 1) > 0 && !in.entry(in.peek(1)).is(Sort::claim)) {
        Series both;
        append(in, both, other);
        in.take();
        append(in, both, value(in));
        other = in.add({Form::list, Sort::list, both.first}, in[other].source.begin);
    }
    return related_to(in, relation, other, begin);
}

/// Whether a bare value stands so far ahead, and not the start of a claim.
constexpr bool at_alternative(const Cursor& in, Index ahead) {
    if (in.at(word::opening, ahead))
        return in.glossary.has_bracketed_values() &&
               (in.at(word::comma, ahead + 2) || in.at(word::closing, ahead + 2) ||
                at_cards(in, ahead));
    if ((in.at(word::minus, ahead) || in.at(word::a, ahead)) &&
        (in.peek(ahead + 1).is(Token::number) || in.entry(in.peek(ahead + 1)).value_of != 0))
        ++ahead;
    const Token& token = in.peek(ahead);
    const Entry& it = in.entry(token);
    const bool is_value = token.is(Token::number) || it.value_of != 0 || it.field != absent ||
                          (it.alias != absent && !it.is(Sort::claim)) || month_in(token) != 0 ||
                          at_kind(in, ahead);
    return is_value && in.at_end_or(word::choice_ends, ahead + 1);
}

/// The value that has just been read, or "9 less than x" if it was the 9.
constexpr PartId with_margin(Cursor& in, PartId amount) {
    const Operation* const row = in[amount].is(Sort::value) ? in.match_any(word::margins) : nullptr;
    if (row == nullptr) return amount;
    return arithmetic(in, row->op, expression(in, Level::sum), amount, in[amount].source.begin);
}

/// Whether one more choice follows. Until it is sure that they are `in_list`, commas count only if
/// an "or" ends them.
constexpr bool at_next_choice(const Cursor& in, bool in_list) {
    Index ahead = 0;
    while (!in_list && in.at(word::comma, ahead) && at_alternative(in, ahead + 1)) ahead += 2;
    if (in.at(word::comma, ahead) && in.at(word::or_, ahead + 1)) ++ahead;
    const bool has_joint = in.at(word::or_nor, ahead) || (in_list && in.at(word::and_, ahead));
    return (has_joint && at_alternative(in, ahead + 1)) ||
           (in_list && in.at(word::comma) && at_alternative(in, 1));
}

/// "3", "1, 2 or 3", or any list if it is `announced` by "one of".
constexpr PartId choices(Cursor& in, Index begin, Part part = {Form::choices},
                         bool announced = false) {
    Series all;
    while (in.ok()) {
        if (all.size > 0 && in.at(word::a) && at_alternative(in, 1)) in.take();
        append(in, all, with_margin(in, expression(in, Level::sum)));
        if (!at_next_choice(in, announced || all.size > 1)) break;
        in.skip(in.at(word::or_, 1) ? 2 : 1);
    }
    part.left = all.first;
    if (all.size > 1 && !announced) part.words |= with::disjunction;
    if (announced) part.words |= with::quantifier;
    return in.add(part, begin);
}

/// "< x <= 5", or "= 1 or 2".
constexpr PartId signs(Cursor& in, Index earlier_signs = 0) {
    const Index begin = in.here();
    const Operation& sign = *row_for(in.take(), word::signs);
    Part part{.form = Form::comparison, .op = sign.op, .words = sign.words};
    if (sign.op == ExprKind::equal) {
        const PartId all = choices(in, begin);
        if (in[all].has(with::disjunction) || !in.at(word::chained_signs)) return all;
        part.left = in[all].left;
    } else {
        part.left = expression(in, Level::sum);
    }
    if (sign.op != ExprKind::unequal && in.at(word::chained_signs)) {
        if (earlier_signs >= limit::chain)
            in.fail(in.peek().source, too_many_operators, limit::chain);
        if (in.ok()) part.right = signs(in, earlier_signs + 1);
    }
    return in.add(part, begin);
}

/// "between 1 and 5 inclusive", "from 1 to 5".
constexpr PartId range(Cursor& in) {
    const Index begin = in.here();
    const bool between = in.take().is(word::between);
    const PartId low = expression(in, Level::sum);
    expect(in, between ? word::and_ : word::to);
    const PartId high = expression(in, Level::sum);
    if (!take_inclusive(in) && between)
        in.fail(in.since(begin),
                "'between' may or may not take in its ends; add 'inclusive', or compare with '<'");
    return in.add(
        {.form = Form::range, .left = low, .right = high, .words = between ? with::reversal : 0},
        begin);
}

/// "even", "a square", or none. If the file has that word too, only the subject can tell which.
constexpr PartId property(Cursor& in) {
    const Index begin = in.here();
    const Operation* row = in.sees_any(word::properties);
    const Index length = row != nullptr ? in.sees(row->phrase) : 1;
    if (row == nullptr) row = row_for(in.peek(), word::firm_properties);
    if (row == nullptr) return none;
    const Token& last = in.peek(length - 1);
    const bool is_bare = length == 1 || (length == 2 && in.at(word::a));
    const bool is_also_name =
        length == 1 && last.name != absent && row_for(last, word::firm_properties) != nullptr;
    if (is_also_name || (is_bare && in.entry(last).value_of != 0)) {
        in.skip(length - 1);
        return choices(in, begin, {.form = Form::choices, .op = row->op});
    }
    in.skip(length);
    return in.add({.form = Form::property, .op = row->op}, begin);
}

constexpr bool at_other_property(const Cursor& in) {
    return in.at(word::or_) && in.sees_any(word::properties, 1) != nullptr;
}

/// "prime or a square". To know "whether it is even or odd" can only be to know which.
constexpr PartId with_other_properties(Cursor& in, PartId first) {
    const Part one = in[first];
    if (!one.is(Form::property)) return first;
    Series all;
    append(in, all, first);
    while (at_other_property(in)) {
        const Index before = in.place();
        in.take();
        const PartId other = property(in);
        if (!exists(other) || !in[other].is(Form::property) || !at_end_of_claim(in)) {
            in.rewind(before);
            break;
        }
        const bool are_parities = (one.is(ExprKind::even) && in[other].is(ExprKind::odd)) ||
                                  (one.is(ExprKind::odd) && in[other].is(ExprKind::even));
        if (are_parities && in.inside_whether && all.size == 1 && !at_other_property(in)) {
            in.amend(first).words |= with::abridged;
            return first;
        }
        append(in, all, other);
    }
    if (all.size == 1) return first;
    return in.add({.form = Form::choices, .left = first, .words = with::disjunction},
                  one.source.begin);
}

/// "the largest digit of n" and "the largest card I can see" say what they are of.
constexpr bool at_extreme_value(const Cursor& in) {
    return in.sees(word::digit_of, 1) > 0 ||
           (is_noun(in, 1) && (at_person(in, 2) || in.at(word::that_or_which, 2)));
}

/// Takes "the largest", "the largest of them all" or "the largest one".
constexpr PartId extreme(Cursor& in, ExprKind op) {
    const Index begin = in.here();
    in.take();
    if (!in.match(word::of_them_all) && (is_noun(in) || in.peek().is_free(word::one_of_them)))
        in.take();
    return in.add({.form = Form::extreme, .op = op}, begin);
}

constexpr PartId complement(Cursor& in) {
    if (in.peek().is_free(word::exactly) && !in.at(word::of, 2)) in.take();
    const Index begin = in.here();
    const Token& first = in.peek();
    if (first.is(Token::word)) {
        if (const PartId found = property(in); exists(found))
            return with_other_properties(in, found);
        const bool is_declared = first.name != absent && !first.is(word::a);  // "a half share"
        if (const Tagged* const row = is_declared ? nullptr : in.match_any(word::fractions))
            return in.add({.form = Form::comparison,
                           .left = expression(in, Level::sum),
                           .op = ExprKind::equal,
                           .value = Number(row->tag)},
                          begin);
        if (const Operation* const row = in.match_any(word::relations))
            return comparison(in, *row, begin);
        if (const Operation* const row = extreme_here(in); row != nullptr && !at_extreme_value(in))
            return extreme(in, row->op);
        if (const Operation* const row = row_for(first, word::sides_of_zero)) {
            if (in.entry(first).value_of == 0)
                return one_word(in, {.form = Form::property, .op = row->op, .words = row->words});
            return choices(in, begin, {.form = Form::choices, .op = row->op, .words = row->words});
        }
        if (in.sees(word::range) > 0) return range(in);
        if (const Tagged* const row = in.match_any(word::choice_openers))
            return choices(in, begin, {.form = Form::choices, .words = row->tag},
                           /*announced=*/true);
        const Token& after = in.peek(1);
        if (first.is_free(word::in) && month_in(after) == 0) {  // "is in ages"
            in.take();
            return choices(in, begin, {Form::choices}, /*announced=*/true);
        }
        const bool is_article =
            first.is(word::a) && (in.entry(after).value_of != 0 || after.is(Token::number));
        if (is_article || (first.is(word::in) && month_in(after) != 0)) in.take();  // "is in May"
    }
    return choices(in, begin);
}

/// What is said of several values at once: "different", "the same colour", "true"; or none.
constexpr PartId plural_complement(Cursor& in, PartId subject) {
    const Index begin = in.here();
    const Index start = in.place();
    const Part& items = in[in[subject].is(Form::so_many) ? in[subject].left : subject];
    if (items.is(Form::list) && in[items.left].is(Sort::claim)) {
        const Tagged* const row = row_for(in.peek(), word::truths);
        if (row == nullptr) expected(in, "'true' or 'false'");
        return one_word(in, {.form = Form::truth, .words = row != nullptr ? row->tag : 0});
    }
    const Operation* const row = in.match_any(word::likenesses);
    if (row == nullptr || in.at(word::before_operand)) {
        in.rewind(start);
        return none;
    }
    if (in.sees(word::attribute) == 1) in.take();
    return in.add({.form = Form::alike, .op = row->op}, begin);
}

constexpr PartId predicate(Cursor& in, Part& clause) {
    const Index begin = in.here();
    const Verb verb = clause.verb;
    const bool needs_be = verb.is_modal() || verb.is(Helper::have);
    const bool is_plural = in[clause.left].is(Sort::list) || in[clause.left].is(Form::it);
    if (is_plural && !verb.is(Helper::none) && in.match(word::each_of_them)) {
        if (!needs_be || !in.previous().is(word::each)) clause.words = with::at_once;
        clause.size = size_said_by(in.previous());
        if (clause.size == 2 && in[clause.left].value == 2 && !verb.negated) {
            clause.words = 0;  // in "no two are both even", "both" adds nothing
            clause.size = 0;
        }
    }
    if (!verb.is(Helper::be)) {
        if (const Operation* const row = in.match_any(word::totals)) {
            const PartId total = complement(in);
            return in.add({.form = Form::total, .left = total, .op = row->op}, begin);
        }
        if (const Operation* const row = in.match_any(word::relation_verbs))
            return comparison(in, *row, begin);
        if (in.match(word::containing)) {
            if (in.peek(1).is(Token::number) || in.entry(in.peek(1)).value_of != 0)
                in.accept(word::a);
            return in.add({Form::containing, Sort::value, expression(in, Level::sum)}, begin);
        }
        if (needs_be) expect(in, word::be);
    }
    if (in.at(word::any_sign) && in.syntax.is(LineKind::question)) return signs(in);
    if (in.match(word::such_that)) {
        const bool outer = in.it_is_each;
        const bool has_variable =
            in[clause.left].is(Form::so_many) && in[in[clause.left].left].is(Form::binding);
        in.it_is_each = outer || !has_variable;
        const PartId said = claim(in, has_variable ? Level::disjunction : Level::atom);
        in.it_is_each = outer;
        return in.add(
            {.form = Form::such_that, .left = said, .words = has_variable ? with::own : 0}, begin);
    }
    const PartId found = is_plural ? plural_complement(in, clause.left) : none;
    if (!exists(found)) return complement(in);
    if (in[found].is(Form::alike)) clause.words &= ~with::at_once;  // "all different" is one phrase
    return found;
}

/// Whether a fact is like "all the ages are not even", which has two meanings.
constexpr bool is_all_are_not(const Cursor& in, const Part& clause) {
    const Verb& verb = clause.verb;
    if (!verb.negated || !verb.is(Helper::be) || verb.past) return false;
    return in[clause.left].is(Form::so_many) && in[clause.left].quantity.all &&
           !clause.has(with::at_once) && !in[clause.right].is(Form::alike);
}

constexpr PartId fact(Cursor& in, PartId subject) {
    Part clause{Form::fact, sort_of_clause(in[subject]), subject};
    if (in.at(word::any_sign) && (in.fronted == nullptr || in.reach == Reach::before_sign)) {
        clause.right = signs(in);
        return in.add(clause, in[subject].source.begin);
    }
    clause.verb = helper(in);
    clause.verb.end = in.peek().source.begin;
    clause.right = predicate(in, clause);
    if (is_all_are_not(in, clause))
        in.fail(in.since(in[subject].source.begin),
                "this could mean none of them, or not all; write 'none of' or 'not all of'");
    const PartId said = in.add(clause, in[subject].source.begin);
    return in.at(word::between_predicates) ? with_more_predicates(in, said) : said;
}

}  // namespace cheryl::detail::english
