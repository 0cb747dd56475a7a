// What is known or told: a value, several, a claim, or who fits.
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

constexpr Index bare_value_length(const Cursor& in, Index ahead) {
    const Entry& it = in.entry(in.peek(ahead));
    Index length = 0;
    if (in.at(word::possessive, ahead + 1) && is_noun(in, ahead + 2))
        length = 3;
    else if (in.at(word::determiners, ahead) && is_noun(in, ahead + 1))
        length = 2;
    else if (in.at(word::possessives, ahead) || it.field != absent ||
             (it.alias != absent && !it.is(Sort::claim)))
        length = 1;
    return in.at_end_or(word::claim_ends, ahead + length) ? length : 0;
}

/// After "who". "Who the thief is" and "who is the thief" name a field, if there is one.
constexpr PartId who_fits(Cursor& in, Part subject, Index begin) {
    const bool is_inverted = in.at(word::any_be, 1);
    const Entry& first = in.entry(in.peek(is_inverted ? 2 : 1));
    const bool is_role = !is_inverted && at_kind(in, 1) && in.at(word::any_be, 2);
    const bool has_verb = in.sees_any(word::helpers, 1) != nullptr || in.at(word::know, 1) ||
                          in.sees(word::holding, 1) > 0 || in.at(word::would, 1) ||
                          in.peek(1).is_free(word::believing);
    const bool names_value = first.field != absent || first.alias != absent || first.person ||
                             in.at(word::determiners, 2) || in.peek(2).is_free(word::it) ||
                             row_for(in.peek(2), word::wholes) != nullptr;
    if (!is_role && (!has_verb || (is_inverted && names_value))) return none;
    subject.left = one_word(in, all_people);
    const PartId people = in.add(subject, begin);
    if (!is_role) return report(in, people, begin);
    Part clause{Form::report, Sort::list, people, of_kinds(in)};
    clause.verb.past = in.take().is(word::was_or_had);
    return in.add(clause, begin);
}

constexpr bool at_those_who(const Cursor& in) {
    if (in.peek().name != absent) return false;
    if (in.at(word::which) && in.at(word::of, 1)) return true;
    const bool of_things = is_noun(in, 1) || in.peek(1).is_free(word::number);
    if (in.at(word::whose)) return is_noun(in, 1);
    return in.at(word::which) && of_things && in.at(word::fact_verbs, 2) &&
           !in.at_end_or(word::claim_ends, 3);
}

constexpr PartId those_who(Cursor& in) {
    const Index begin = in.here();
    Part subject{.form = Form::so_many, .sort = Sort::list, .words = with::how_many | with::which};
    if (in.glossary.has_things && in.match(word::who_has_which))
        return is_noun(in) ? all_things(in) : in.add({Form::whole, Sort::list}, begin);
    if (in.peek().is_free(word::who)) return who_fits(in, subject, begin);
    if (!at_those_who(in)) return none;
    in.take();
    return counted_clause(in, subject, begin);
}

/// "what x is", "which card it is", "what colour my hat is", "what I hold".
constexpr PartId asked(Cursor& in) {
    const Index begin = in.here();
    const Token& first = in.take();
    const Index noun = in.entry(in.peek()).noun;
    const bool has_kind =
        (noun != absent || in.sees(word::attribute) == 1) && !in.at(word::after_asked, 1);
    if (has_kind && (in.at_end(1) || in.peek(1).is(Token::symbol)))
        return expression(in, Level::sum);
    if (has_kind) in.take();
    if (at_person(in)) {
        const PartId owner = person(in);
        const bool has_be = in.match(word::present_be) || in.accept(word::any_be);
        if (!in.match(word::holding) && !in.match(word::owning) && !has_be)
            expected(in, "'has' or 'holds'");
        const Marks words = in.previous().is(word::was_or_had) ? with::past : 0;
        return in.add({.form = Form::possession, .left = owner, .words = words, .name = noun},
                      begin);
    }
    const bool inverted = in.accept(word::is_or_are);
    if (in.at(word::all_or_both) && count_in(in.peek(1)) > 1) in.take();  // "all three numbers"
    const PartId found = expression(in, Level::sum);
    in.accept(word::it_or_they);
    if (!in.accept(word::any_be) && !inverted && !first.is(word::which))
        expected(in, "'is', as in 'what {value} is'");
    if (in.previous().is(word::was_or_had)) in.amend(found).words |= with::past;
    return found;
}

constexpr PartId after_whether(Cursor& in) {
    in.match(word::or_not);
    const bool outer = in.inside_whether;
    in.inside_whether = true;
    const PartId asked = expression(in, Level::conditional);  // `claim` would nest a call deeper
    in.inside_whether = outer;
    need_claim(in, asked);
    in.match(word::or_not);
    return asked;
}

/// The "x, y" of "I know x, y and z". The last joint is left for `with_second_object`.
constexpr PartId with_commas(Cursor& in, PartId first) {
    Index end = 0;
    while (in.at(word::comma, end) && bare_value_length(in, end + 1) > 0)
        end += 1 + bare_value_length(in, end + 1);
    const Index joint = in.at(word::comma, end) ? end + 1 : end;
    if (end == 0 || !in.at(word::and_or, joint) || bare_value_length(in, joint + 1) == 0)
        return first;
    Series all;
    append(in, all, first);
    const Index end_place = in.place() + end;
    while (in.place() < end_place && in.accept(word::comma)) append(in, all, value(in));
    const PartId listed = in.add({Form::list, Sort::list, all.first}, in[first].source.begin);
    in.accept(word::comma);
    return listed;
}

constexpr void object(Cursor& in, Part& part) {
    const Index begin = in.here();
    if (in.at(word::if_))
        in.fail(in.peek().source, "'know if' is unclear; write 'know whether', or 'know that if'");
    if (in.previous().is(word::knew) && in.match_one_of(word::would_say_that)) {
        part.words |= with::that;
        part.left = in.add({Form::that, Sort::claim}, begin);
    } else if (in.accept(word::whether)) {
        part.words |= with::whether;
        part.left = after_whether(in);
    } else if (in.accept(word::that)) {
        part.words |= with::that;
        part.left = at_end_of_claim(in) ? in.add({Form::that, Sort::claim}, begin)
                                        : claim(in, Level::conditional);
        if (in.match(word::or_not)) part.words |= with::whether;
    } else if (in.peek().is_free(word::asking)) {
        part.left = those_who(in);
        if (!exists(part.left)) part.left = asked(in);
    } else {  // a value, or the start of a claim whose "that" was left out
        in.bare_object = in.place();
        part.left = expression(in, Level::comparison);
        part.left = in[part.left].is(Sort::claim) ? extended(in, part.left, Level::conditional)
                                                  : with_commas(in, part.left);
    }
}

constexpr PartId clue(Cursor& in) {
    const Index begin = in.here();
    if (!in.accept(word::whether)) return expression(in, Level::comparison);
    return in.add({.form = Form::knowing, .left = after_whether(in), .words = with::whether},
                  begin);
}

/// Of the parts that one is made of, the one that is written last.
constexpr PartId last_inside(const Part& part) {
    return exists(part.right) ? part.right : part.left;
}

/// The last clause of a claim that is in no brackets.
constexpr PartId last_clause(const Cursor& in, PartId id) {
    while (in[id].is(Form::logic)) id = last_inside(in[id]);
    return id;
}

constexpr bool ends_in_an_object(const Cursor& in, PartId id) {
    const Part& last = in[last_clause(in, id)];
    return last.is(Form::report) && in[last.right].is(Form::knowing) && exists(in[last.right].left);
}

/// "I don't know x and y", "I know x or y".
constexpr void refuse_second_object(Cursor& in, const Part& clause, ExprKind op, Range second) {
    const Index first = in[in[clause.right].left].source.begin;  // with any "the"
    const std::string_view verb =
        in.text({clause.source.begin, first < clause.verb.end ? first : clause.verb.end});
    const std::string_view joint = clause.verb.negated && op == ExprKind::either
                                       ? " and "
                                       : in.text({clause.source.end, second.begin});
    in.fail(second, "it is unclear what is known of {this}; repeat the verb, as in \"{}{}\"",
            String::of(in.text(clause.source), joint, verb), in.text(second));
}

/// "I know whether A and whether B" says the verb again.
constexpr PartId with_verb_repeated(Cursor& in, PartId left, PartId second) {
    Part again = in[last_clause(in, left)];
    again.right = second;
    again.words |= with::shared_verb;
    const PartId right = in.add(again, in[second].source.begin);
    return logic(in, ExprKind::both, left, right, in[left].source.begin);
}

constexpr PartId with_second_object(Cursor& in, PartId left, ExprKind joint, PartId second) {
    const Part clause = in[last_clause(in, left)];
    const Part& subject = in[clause.left];
    const PartId first = in[clause.right].left;
    const bool is_counted = subject.is(Form::so_many);
    const bool is_denied = clause.verb.negated || (is_counted && subject.quantity.most == 0);
    const bool asks_whether = in[second].is(Form::knowing);
    // Only "I know x and y" and "I don't know x or y" are clear.
    const ExprKind clear_joint = is_denied ? ExprKind::either : ExprKind::both;
    const bool can_take_more = asks_whether
                                   ? !is_counted && in[left].is(Form::report)
                                   : !in[first].is(Sort::claim) && !in[first].is(Form::so_many);
    if (joint != clear_joint || !at_end_of_claim(in) || !can_take_more)
        refuse_second_object(in, clause, joint, in[second].source);
    if (!in.ok()) return left;
    if (asks_whether) return with_verb_repeated(in, left, second);

    const PartId head = in[first].is(Form::list) ? in[first].left : first;
    Series objects{.first = head, .last = head, .size = 1};
    while (exists(in[objects.last].next)) objects.last = in[objects.last].next;
    append(in, objects, second);
    const PartId all = in.add({.form = Form::list,
                               .sort = Sort::list,
                               .left = objects.first,
                               .words = is_denied ? with::disjunction : 0},
                              in[first].source.begin);
    in.amend(clause.right).left = all;
    // Each part that ended with the first object now ends with the second.
    for (PartId id = left; id != all; id = last_inside(in[id])) {
        in.amend(id).source.end = in[all].source.end;
        in.amend(id).after = in[all].after;
    }
    return left;
}

}  // namespace cheryl::detail::english
