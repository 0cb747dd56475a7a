// A step that is only supposed: "if Ben were told x, he would know y".
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// How many tokens name the people of a supposed step: "Ben", "Ann and Ben", "everyone", "we both".
constexpr Index people_length(const Cursor& in) {
    Index length = 1;
    if (!in.at(word::everyone_or_we) && !is_crowd(in, in.peek())) {
        if (!at_person(in)) return 0;
        while (in.at(word::list_joints, length) && at_person(in, length + 1)) length += 2;
    }
    return in.at(word::each_of_them, length) ? length + 1 : length;
}

/// Whether "would" is in the claim that begins so far ahead, or in the next so many.
constexpr bool has_would(const Cursor& in, Index ahead, Index more_claims) {
    for (; !in.at_end_or(word::stops, ahead) && !in.at(word::if_, ahead); ++ahead) {
        if (in.at(word::would, ahead)) return true;
        if (!in.at(word::comma, ahead)) continue;
        if (more_claims == 0) break;
        --more_claims;
    }
    return false;
}

/// Whether the claim after the condition begins "he could", of the one that the condition is about.
constexpr bool has_own_could(const Cursor& in, Index ahead) {
    while (!in.at_end_or(word::comma, ahead) && !in.at(word::then, ahead)) ++ahead;
    ahead += in.at(word::then, ahead + 1) ? 2U : 1U;
    const bool is_same = in.peek(ahead).key == in.peek().key || in.at(word::third_persons, ahead);
    return is_same && in.at(word::could, ahead + 1);
}

/// "If Ben knew x, he would know y", or "he could work it out". Any other is about the start.
constexpr bool at_supposed_knowing(const Cursor& in, Index people) {
    if (!in.at(word::knew, people) || in.at(word::that, people + 1)) return false;
    const bool has_object = !in.at(word::comma, people + 1) && !in.at(word::then, people + 1);
    return has_would(in, people, 1) || (has_object && has_own_could(in, people));
}

/// "If I told you x".
constexpr bool at_supposed_teller(const Cursor& in, Index people) {
    const Index length = people == 1 ? in.sees(word::supposed_telling, 1) : 0;
    return length > 0 && !in.at(word::any_be, length) &&
           (at_person(in, 1 + length) || in.at(word::object_pronouns, 1 + length));
}

constexpr bool at_supposed_step(const Cursor& in) {
    if (in.sees(word::it_were_announced) > 0) return true;
    const Index people = people_length(in);
    return people > 0 && (in.sees_any(word::supposed_steps, people) != nullptr ||
                          at_supposed_knowing(in, people) || at_supposed_teller(in, people));
}

constexpr PartId supposed_people(Cursor& in) {
    if (in.at(word::everyone_or_all)) return one_word(in, all_people);
    const bool is_one = at_person(in) && !is_crowd(in, in.peek()) && people_length(in) == 1;
    return is_one ? person(in) : group(in);
}

/// "x", "whether A", "x, y and z", and then the end of the condition.
constexpr PartId supposed_clues(Cursor& in, bool is_last) {
    if (in.at(word::that))
        in.fail(in.peek().source,
                "write 'told whether' for a private clue, or 'if it were announced that' for news "
                "that all hear");
    Series all;
    // To know only x would be to forget all else.
    if (in.peek().is_free(word::merely) && !in.previous().is(word::knew)) in.take();
    for (bool more = true; more && in.ok();) {
        append(in, all, clue(in));
        const bool is_listed =
            !is_last && in.at(word::comma) &&
            (condition_goes_on(in) || bare_value_length(in, 1) > 0 || in.at(word::and_, 1));
        more = (is_listed || in.at(word::and_)) && list_goes_on(in);
    }
    if (!is_last) end_condition(in);
    return all.first;
}

/// Takes "Ben were told", "Ann said" or "I told you" into `step`, and gives its kind.
constexpr LineKind people_and_verb(Cursor& in, Part& step) {
    const bool has_teller = in.sees_any(word::supposed_steps, 1) == nullptr &&
                            at_supposed_teller(in, people_length(in));
    LineKind kind = LineKind::telling;
    if (has_teller) {
        const PartId teller = person(in);
        in.match(word::supposed_telling);
        Series people;  // whoever is told, and then the teller
        append(in, people, person(in));
        append(in, people, teller);
        step.left = people.first;
        in.match(word::each_of_them);
    } else {
        step.left = supposed_people(in);
        in.match(word::each_of_them);
        if (const SupposedStep* const row = in.match_any(word::supposed_steps))
            kind = row->kind;
        else
            expect(in, word::knew);
    }
    if (in.previous().is(word::saw)) step.words = with::sight;
    return kind;
}

/// If it `is_last`, no claim follows it.
constexpr PartId supposed_step(Cursor& in, bool is_last) {
    const Index begin = in.here();
    Part step{Form::step};
    LineKind kind =
        in.match(word::it_were_announced) ? LineKind::narration : people_and_verb(in, step);
    if (kind == LineKind::speech && in.at(word::whether)) {
        kind = LineKind::revelation;
        step.words = with::whether;
    }
    if (kind == LineKind::speech) in.accept(word::that);
    if (kind != LineKind::speech && kind != LineKind::narration)
        step.right = supposed_clues(in, is_last);
    else
        step.right = is_last ? claim(in, Level::disjunction) : condition(in);
    step.value = static_cast<Number>(kind);
    return in.add(step, begin);
}

constexpr void open_supposing(Cursor& in, Index begin) {
    if (++in.supposings > limit::supposings)
        in.fail(in.since(begin), "more than the limit of {} supposed steps, one inside another",
                limit::supposings);
}

constexpr PartId supposing(Cursor& in, Index begin) {
    const PartId step = supposed_step(in, /*is_last=*/false);
    open_supposing(in, begin);
    PartId outcome = claim(in, Level::conditional);
    // "..., he would know y, but Ann wouldn't".
    while (in.at(word::comma_or_but) && has_would(in, 1, 0)) outcome = next_sentence(in, outcome);
    --in.supposings;
    return in.add({Form::supposing, Sort::claim, step, outcome}, begin);
}

constexpr Index trailing_if_ahead(Cursor& in) {
    constexpr Index longest_outcome = 40;  // tokens
    bool has_modal = false;
    Index ahead = 0;
    for (; !in.at(word::if_, ahead); ++ahead) {
        if (ahead > longest_outcome || in.at_end_or(word::sentence_ends, ahead) ||
            in.at(word::opening, ahead) || in.at(word::then, ahead))
            return 0;
        has_modal = has_modal || in.at(word::would, ahead) || in.at(word::could, ahead);
    }
    const Index start = in.place();
    if (!has_modal || (in.trailing_if != absent && in.trailing_if >= start)) return 0;
    in.skip(ahead + 1);
    const bool is_step = at_supposed_step(in) || in.at(word::knew, people_length(in));
    in.rewind(start);
    if (!is_step) return 0;
    return in.at(word::even, ahead - 1) ? ahead - 1 : ahead;  // "even if"
}

constexpr PartId supposed_last(Cursor& in, Index ahead) {
    const Index begin = in.here();
    open_supposing(in, begin);
    in.trailing_if = in.place() + ahead;
    const PartId outcome = claim(in, Level::disjunction);
    --in.supposings;
    in.accept(word::even);
    expect(in, word::if_);
    const bool is_same = in.at(word::third_persons) && in[outcome].is(Form::report) &&
                         in[in[outcome].left].is(Form::person);
    const PartId step = supposed_step(in, /*is_last=*/true);
    if (is_same && in.ok()) {  // "Ben would know if he were told"
        Part who = in[in[outcome].left];
        who.source = in[in[step].left].source;
        in.amend(in[step].left) = who;
    }
    return in.add({Form::supposing, Sort::claim, step, outcome}, begin);
}

}  // namespace cheryl::detail::english
