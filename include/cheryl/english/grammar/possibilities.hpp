// How many possibilities someone has.
#pragma once

#include <cheryl/english/grammar.hpp>

namespace cheryl::detail::english {

/// "for x", or none. `may_go_on` is for a claim, where "and y" can only be more of it.
constexpr PartId possible_values(Cursor& in, bool may_go_on) {
    in.accept(word::still_open);
    if (!in.accept(word::for_)) return none;
    const Index begin = in.here();
    Series all;
    append(in, all, expression(in, Level::sum));
    if (!may_go_on || !in.at(word::and_) || bare_value_length(in, 1) == 0) return all.first;
    in.take();
    append(in, all, value(in));
    return in.add({Form::list, Sort::list, all.first}, begin);
}

constexpr PartId possibilities(Cursor& in, Index begin) {
    in.take();
    Part part{Form::possibilities};
    part.right = possible_values(in, /*may_go_on=*/false);
    in.accept(word::that);
    part.left = person(in);
    part.verb = helper(in);
    if (part.verb.negated || !(part.verb.is(Helper::have) || in.accept(word::have)))
        expected(in, "'has', as in 'how many possibilities {agent} has'");
    part.verb.end = in.peek().source.begin;
    if (!exists(part.right)) part.right = possible_values(in, /*may_go_on=*/false);
    return in.add(part, begin);
}

constexpr bool has_possibilities(const Cursor& in) {
    constexpr Index longest_amount = 12;  // words
    for (Index ahead = 1; ahead <= longest_amount; ++ahead) {
        if (in.peek(ahead).is_free(word::possibilities)) return true;
        if (in.at(word::linking, ahead) && !in.at(word::or_, ahead)) break;
        if (in.at(word::pauses, ahead) || at_person(in, ahead)) break;
    }
    return false;
}

/// The "3" of "3 times as many", or of "3 possibilities".
constexpr PartId amount(Cursor& in) {
    const Index begin = in.here();
    if (in.sees(word::as_many) > 0) return number(in, 1, begin);
    if (in.at(word::twice) && in.sees(word::as_many, 1) > 0)
        return one_word(in, {.form = Form::number, .value = 2});
    return expression(in, in.sees(word::times_as_many, 1) > 0 ? Level::atom : Level::sum);
}

constexpr PartId holding_possible(Cursor& in) {
    if (!has_possibilities(in)) return none;
    const Index begin = in.here();
    const Operation* relation = in.match_any(word::amounts);
    const bool is_than = relation == nullptr && in.sees_any(word::more_or_fewer) != nullptr;
    if (is_than) relation = in.match_any(word::more_or_fewer);
    Series compared;
    if (relation == nullptr && at_open_count(in)) {
        append(in, compared, number(in, take_count(in), begin));
        const bool or_more = in.match(word::or_more);
        relation = or_more ? &word::at_least_as_many : &word::at_most_as_many;
        if (!or_more) in.match(word::or_fewer);
    } else {
        append(in, compared, is_than ? number(in, 1, begin) : amount(in));
    }
    const bool is_as = in.match(word::times_as_many) || in.match(word::as_many);
    if (!in.accept(word::possibilities))
        expected(in, "'possibilities', as in '{agent} has exactly 3 possibilities'");

    Part part{.form = Form::holding_possible,
              .right = possible_values(in, /*may_go_on=*/true),
              .op = ExprKind::equal};
    if (is_than || is_as) {
        expect(in, is_than ? word::than : word::as);
        append(in, compared, person(in));
        in.accept(word::does_or_has);
        if (!exists(part.right)) part.right = possible_values(in, /*may_go_on=*/true);
    }
    if (relation != nullptr) {
        part.op = relation->op;
        part.words = relation->words;
    }
    part.left = compared.first;
    return in.add(part, begin);
}

}  // namespace cheryl::detail::english
