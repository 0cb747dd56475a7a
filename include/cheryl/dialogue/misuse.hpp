// The slips that newcomers make, each with one error that says what to write.
//
// A slip does not fail where it is made. It travels inside the dialogue as a `Slip`, and `puzzle`
// reports the first that it finds. What it returns then acts as a solved puzzle, so that no other
// error follows.
#pragma once

namespace cheryl::detail::dialogue {

// clang-format off
enum class Misuse {
    none, not_a_step, not_a_claim, not_a_clue, knows_a_claim, not_an_agent, loop_at_once,
    not_labelled, wrong_world, wrong_value, no_equality, not_a_table, capturing,
    not_a_puzzle, not_constant, heap_table, wrong_guess, not_a_file, no_loop, no_such_step,
    not_supposable, not_private, not_a_variable, late_habit, not_plain, no_events,
    not_a_loop, not_a_world, repeat_argument, one_claim, two_claims, wrong_operator, words_first,
    number_first, no_world_type, no_hearer,
    reported  // an error has been raised already, by the compiler or by us
};
// clang-format on

template <Misuse M>
constexpr void reject() {
    using enum Misuse;
    static_assert(M != not_a_step,
                  "a claim is not a step: write a.says(claim), announce(claim) or check(claim)");
    static_assert(
        M != not_a_claim,
        "a claim belongs here: wrap a lambda in cheryl::fact(lambda), write a.knows(clue) for a "
        "value, count a container with at_least(1, claims), and put agents after the claim");
    static_assert(M != not_a_clue,
                  "a clue belongs here: write a member pointer such as &World::x, or a lambda that "
                  "takes a world");
    static_assert(M != knows_a_claim,
                  "knows takes a clue: for a claim, write knows_that(claim) or "
                  "knows_whether(claim)");
    static_assert(M != not_an_agent,
                  "one or more agents belong here: write common_knowledge(claim, ann, ben), "
                  "pooled(ann, ben) or ann.tells(ben, clue)");
    static_assert(M != loop_at_once,
                  "together cannot hold a loop: write repeat_until(claim, together(...))");
    static_assert(M != not_supposable,
                  "after takes one step that the agents hear, and no aside, check or loop: for "
                  "several in turn, write after(first, after(second, claim))");
    static_assert(M != not_private,
                  "when takes learns, tells, shares_with and becomes: what all hear cannot be "
                  "conditional, so put the condition in the claim");
    static_assert(M != not_a_variable,
                  "becomes takes a pointer to a member that is an integer or an enum, and then a "
                  "value of that type, or a clue that gives one");
    static_assert(M != late_habit,
                  "lies_if, may_lie_if and assumes hold throughout: give them to puzzle before the "
                  "first step");
    static_assert(M != not_plain,
                  "lies_if, may_lie_if and assumes take facts, and no claim about an agent");
    static_assert(
        M != no_events,
        "a crowd or a search has no lying, secrets, change or belief: name the agents, and "
        "list the worlds");
    static_assert(M != not_labelled,
                  "label takes a clue, a claim or a step: name an agent with agent(name, clues)");
    static_assert(M != wrong_world,
                  "a clue does not apply to this puzzle's world type: make it take a world of the "
                  "table, by value or by const reference");
    static_assert(M != wrong_value,
                  "a clue must give an integer, an enum, a string_view, or a pair, tuple, array or "
                  "plain struct of those, which has no base and at most ten members: scale a "
                  "fraction to a whole number. A fact must give a bool");
    static_assert(M != no_equality,
                  "a world must have operator==: add 'constexpr bool operator==(const World&) "
                  "const = default;' to its struct");
    static_assert(M != not_a_table,
                  "puzzle takes a table first: write a std::array of worlds, or "
                  "cheryl::worlds<World>(lambda)");
    static_assert(M != capturing,
                  "the lambda given to worlds() must capture nothing: make what it captures a "
                  "constexpr variable or a template parameter");
    static_assert(M != not_a_loop,
                  "the lambda given to worlds() calls add for each world: write [](auto add) { "
                  "add(World{...}); }, or give a table that is ready straight to puzzle");
    static_assert(M != not_a_world, "add takes one whole world: write add(World{x, y})");
    static_assert(M != repeat_argument,
                  "write repeat<3>(steps...): for a number that is known only at run time, give "
                  "puzzle a std::vector of that many steps");
    static_assert(
        M != one_claim,
        "one claim belongs here: join several with &&, and name one with label(words, claim)");
    static_assert(
        M != wrong_operator,
        "claims are joined by !, &&, ||, implies and iff, and steps only by commas: write "
        "a.says(!c && d), or iff(c, d)");
    static_assert(
        M != words_first,
        "write agent(name, clues...), label(words, thing) and fact(label(words, lambda))");
    static_assert(M != number_first,
                  "write exactly(2, claims...), at_least(2, claims...) or at_most(2, claims...)");
    static_assert(M != no_world_type,
                  "worlds needs the type of a world: write worlds<World>(lambda)");
    static_assert(M != two_claims, "write implies(c, d) or iff(c, d), with two claims");
    static_assert(M != no_hearer, "write a.tells(hearer, clue) or a.tells(hearer, claim)");
    static_assert(M != not_a_puzzle,
                  "this query takes a puzzle: write cheryl::puzzle(table, steps...) or "
                  "cheryl::parse<text>");
    static_assert(M != not_constant,
                  "the compiler can solve only a constant: declare the puzzle 'constexpr', with "
                  "std::array for std::vector, or call "
                  "cheryl::solve(puzzle) at run time");
    static_assert(M != heap_table,
                  "a std::vector cannot be a constexpr table: write a std::array or "
                  "cheryl::worlds<World>(lambda), or call cheryl::solve(puzzle) at run time");
    static_assert(M != wrong_guess,
                  "expect takes a world of the puzzle's type, or a pointer to one: for a file, "
                  "write an Answer line and prove<puzzle>");
    static_assert(M != not_a_file,
                  "number and word take a puzzle file: for C++, write answer<puzzle, &World::x>");
    static_assert(M != no_loop, "rounds counts a loop: write repeat_until(claim, steps...)");
    static_assert(M != no_such_step, "the puzzle has fewer steps than that: see counts<puzzle>");
}

/// To name this type is to raise the error, once. It fails at the user's own line, where the
/// compiler does not recite the type of the whole dialogue. A template passes one of its own
/// parameters as `When`, or the error would be raised as soon as the template was read.
template <Misuse M, class When>
struct Rejected {
    // Always true. To take the address is to instantiate `reject`, whose assertion fails.
    static_assert((static_cast<void>(&reject<M>), true));
};

}  // namespace cheryl::detail::dialogue
