// The lines that say who lies, and who assumes what.
#pragma once

#include <cheryl/english/lines/steps.hpp>

namespace cheryl::detail::english {

/// "Knaves", "a spy", "everyone whose hat is red", "Ann and Ben".
constexpr PartId ruled_people(Cursor& in) {
    const Index begin = in.here();
    Part subject{Form::so_many, Sort::list};
    subject.quantity.all = true;
    if (in.at(word::any_of_a_kind) && at_kind(in, 1)) in.take();
    if (at_kind(in)) {
        subject.left = people_but(in, Who::everyone, begin);
        const PartId each = pronoun(in, Who::relative, begin);
        subject.right =
            in.add({Form::report, Sort::claim, each, of_kinds(in, /*may_be_several=*/true)}, begin);
        if (in.peek().name == absent || in.peek().name == in.glossary.crowd)
            in.accept(word::people);
    } else if (in.match(word::whoever)) {
        subject.left =
            people_but(in, Who::everyone, begin, in.accept(word::else_) ? with::otherwise : 0);
        subject.right = relative_clause(in);
    } else if (at_person(in)) {
        subject.left = in.at(word::list_joints, 1) ? group(in) : person(in);
    } else {
        const String hint = in.glossary.hint_for(in.text(in.peek().source), "");
        in.fail(
            in.peek().source,
            "{this} is no agent, and nothing that people can be{}; above this line, write one such "
            "as 'Ann and Ben each have a kind, one of knight, knave.' or 'Ann is told nothing.'",
            hint);
    }
    return in.add(subject, begin);
}

/// Whether another rule follows in the line. If none does, a comma goes on with what is assumed.
constexpr bool has_second_verb(const Cursor& in) {
    for (Index ahead = 0; !in.at_end(ahead); ++ahead)
        if (in.peek(ahead).is_free(word::event_verbs)) return true;
    return false;
}

/// "Knaves lie", "Ann lies if x is even", "Sally assumes that x = 1".
constexpr PartId rule(Cursor& in) {
    const Index begin = in.here();
    Part part{Form::rule, Sort::claim, ruled_people(in)};
    const HabitVerb* const row = in.match_any(word::habits);
    if (row == nullptr && !in.accept(word::lie))
        expected(in, "'lies', 'may lie', 'tells the truth' or 'assumes that'");
    const HabitKind kind = row != nullptr ? row->kind : HabitKind::lies;
    part.value = static_cast<Number>(kind);
    const Index start = in.here();
    if (kind == HabitKind::assumes) {
        part.right = claim(in, has_second_verb(in) ? Level::conditional : Level::speech);
    } else if (in.accept(word::if_or_when)) {
        part.right = claim(in, Level::conditional);
    } else if (in.accept(word::unless)) {
        part.right = logic(in, ExprKind::negation, claim(in, Level::conditional), none, start);
    }
    return in.add(part, begin);
}

/// "Knights tell the truth, and knaves lie."
constexpr void rules(Cursor& in) {
    in.syntax.becomes(LineKind::rules);
    Series all;
    for (bool more = true; more;) {
        append(in, all, rule(in));
        more = in.at(word::between_rules);
        in.accept_all(word::between_rules);
    }
    in.syntax.body = all.first;
    if (!in.at_end()) expected(in, "the end of the line, or 'if' and a fact");
}

}  // namespace cheryl::detail::english
