// What can be asked of a puzzle at compile time. The puzzle is a constexpr variable, at namespace
// scope or static. puzzle.hpp and parse.hpp both include this.
#pragma once

#include <cheryl/support/prologue.hpp>

// First, to keep "included from" lines out of errors.
#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/support/refuse.hpp>

#include <cheryl/dialogue/arguments.hpp>
#include <cheryl/dialogue/vetted.hpp>
#include <cheryl/logic/constant_run.hpp>
#include <cheryl/render/cause.hpp>
#include <cheryl/support/excused.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl {

namespace detail {

using dialogue::Misuse;
using dialogue::Vetted;
using logic::source_of;
using logic::trace_of;
using logic::Verdict;

template <const auto& P>
using WorldIn = typename dialogue::PuzzleTraits<std::remove_cvref_t<decltype(P)>>::World;

/// An error has been raised about this puzzle already, by us or by the compiler.
template <const auto& P>
inline constexpr bool stands_in = requires { P.stands_in; } || trace_of<P>.is_cut_short();

// The verdicts on a puzzle. Each is a constant, and so is found only once.

template <const auto& P>
inline constexpr Verdict on_set_up = logic::judge_set_up(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_checks = logic::judge_checks(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_protocol = logic::judge_protocol(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_puzzle = logic::judge(trace_of<P>, source_of<P>);

/// Up to so many survivors are held against a file's answers without a trial first.
inline constexpr Index few_survivors = 100;

/// Whether the compiler gives up on the last of a verdict. A file may have too many survivors to
/// hold against its answers, and a world in C++ an `==` that is not constexpr.
template <const auto& P>
concept CannotJudge =
    (trace_of<P>.program.source.empty() || (trace_of<P>.program.goal == script::Goal::answers &&
                                            trace_of<P>.survivors().size > few_survivors)) &&
    !requires { typename Known<logic::judge(trace_of<P>, source_of<P>).ok()>; };

template <const auto& P>
    requires CannotJudge<P>
inline constexpr Verdict on_puzzle<P>{trace_of<P>.program.source.empty() ? Fault::bad_equality
                                                                         : Fault::past_reach};

/// How much a complaint says. Each is tried only if the compiler gives up on the one before.
enum class Detail { reason, names, numbers };

template <const auto& P, Verdict V, Detail D>
constexpr Complaint complain() {
    std::string_view file;
    if constexpr (requires { P.file; }) file = P.file;
    auto words = source_of<P>.words();
    if constexpr (D == Detail::numbers && requires { words.stop_printing(); })
        words.stop_printing();
    const logic::Record record{trace_of<P, logic::Keep::all>, words, V};
    if (D == Detail::reason)
        return render::complain(record, file, render::diagnose_with_reason(record));
    return render::complain(record, file, render::diagnose(record));
}

template <const auto& P, Verdict V, Detail D>
concept CanComplain = requires { typename Known<detail::complain<P, V, D>().fault>; };

template <const auto& P, Verdict V>
concept CanGiveReason = render::has_reason(V) && CanComplain<P, V, Detail::reason>;

/// Nothing that writes sentences is even instantiated for a good verdict.
template <const auto& P, Verdict V>
inline constexpr Complaint complaint = [] {
    if constexpr (V.ok() || stands_in<P>) {
        return Complaint{};
    } else if constexpr (CanGiveReason<P, V>) {
        return detail::complain<P, V, Detail::reason>();
    } else if constexpr (CanComplain<P, V, Detail::names>) {
        return detail::complain<P, V, Detail::names>();
    } else {
        return detail::complain<P, V, Detail::numbers>();
    }
}();

/// The value or, once an error is raised, one that is equal to whatever it is compared with.
template <const auto& P, Verdict V>
constexpr auto result(const auto& value) {
    constexpr bool is_refused = !V.ok() || stands_in<P>;
    return support::excused_if<is_refused>(value);
}

/// The worlds that remain at a moment. A verdict may never have listed those at the start.
template <const auto& P, Index Moment>
constexpr table::Column left_at() {
    constexpr bool is_listed = trace_of<P>.program.moments[Moment].shown != logic::everything;
    return trace_of<P, (is_listed ? logic::Keep::survivors : logic::Keep::all)>.left_at(Moment);
}

/// The present values of the rows that remain at a moment. A `Row` points to its values.
template <const auto& P, Index Moment>
inline constexpr auto changed_rows = [] {
    constexpr table::Column left = left_at<P, Moment>();
    std::array<std::int64_t, std::size_t{left.size} * source_of<P>.width()> values{};
    source_of<P>.copy(left, trace_of<P>.present(Moment), values.data());
    return values;
}();

/// A world that remains at a moment, as it is then.
template <const auto& P, Index Moment>
constexpr decltype(auto) world_at(Index world) {
    if constexpr (trace_of<P>.program.state(Moment).changed == 0) {
        return source_of<P>.world(world);
    } else if constexpr (requires { source_of<P>.width(); }) {
        return source_of<P>.copied(changed_rows<P, Moment>.data(),
                                   logic::place_in(left_at<P, Moment>(), world));
    } else {
        return source_of<P>.words().at({world, trace_of<P>.present(Moment)});
    }
}

/// The question "which world is it?"
struct WholeWorld {
    template <class World>
    constexpr const World& operator()(const World& world) const {
        return world;  // NOLINT(bugprone-return-const-ref-from-parameter): it is in the table
    }
};

/// The answer that each world gives to a question.
template <const auto& P, auto Question>
struct Answers {
    static constexpr auto question = dialogue::as_part(Question);
    static constexpr bool applies = requires(const WorldIn<P>& world) { question.read(world); };
    static constexpr Misuse misuse = applies ? Misuse::none : Misuse::wrong_world;

    constexpr auto operator[]([[maybe_unused]] Index world) const {
        if constexpr (applies) {
            return question.read(detail::world_at<P, trace_of<P>.last_moment()>(world));
        } else {
            return 0;
        }
    }
};

template <const auto& P, auto Question>
concept CanAsk =
    requires { typename Known<logic::judge_survivors(trace_of<P>, Answers<P, Question>{}).ok()>; };

/// Several worlds are no fault, if they agree on the answer.
template <const auto& P, auto Question>
inline constexpr Verdict on_answer = [] {
    // NOLINTNEXTLINE(bugprone-branch-clone): it takes discarded branches for equal ones
    if constexpr (stands_in<P>) {
        return Verdict{};
    } else if constexpr (on_puzzle<P>.ok() || on_puzzle<P>.fault == Fault::several_remain) {
        if constexpr (CanAsk<P, Question>)
            return logic::judge_survivors(trace_of<P>, Answers<P, Question>{});
        else
            return Verdict{Fault::bad_question};
    } else {
        return on_puzzle<P>;
    }
}();

/// What the first survivor answers. Failing that, any value of the right type that can be had.
template <const auto& P, auto Question>
constexpr auto find_answer() {
    using Answer = decltype(Answers<P, Question>{}[0]);
    constexpr table::Column left = trace_of<P>.survivors();
    if constexpr (left.size > 0 && !stands_in<P> &&
                  on_answer<P, Question>.fault != Fault::bad_question) {
        return detail::result<P, on_answer<P, Question>>(Answers<P, Question>{}[left.at[0]]);
    } else if constexpr (requires { Answer{}; }) {
        return support::excused_if<true>(Answer{});
    } else if constexpr (source_of<P>.size() > 0 && !requires { source_of<P>.is_blank; }) {
        return support::excused_if<true>(Answers<P, Question>{}[0]);
    } else {
        return Excused<int>{};
    }
}

template <const auto& P>
constexpr auto list_counts() {
    std::array<std::size_t, trace_of<P>.last_moment() + 1> counts{};
    for (Index i = 0; i < counts.size(); ++i) counts[i] = trace_of<P>.left_at(i).size;
    if constexpr (on_checks<P>.ok() && !stands_in<P>)
        return counts;
    else
        return ExcusedNumbers<decltype(counts)>{{counts}};
}

template <const auto& P, std::size_t Step>
constexpr auto list_survivors() {
    if constexpr (stands_in<P>) {
        return Excused<std::array<WorldIn<P>, 0>>{};
    } else {
        constexpr table::Column left = left_at<P, Index{Step}>();
        auto list = dialogue::blank_array<std::array<WorldIn<P>, left.size>, WorldIn<P>, left.size>(
            [] { return source_of<P>.world(0); });
        WorldIn<P>* const out = list.data();
        for (Lap lap{left.size}; lap.next();)
            for (Index i = lap.begin; i != lap.end; ++i)
                out[i] = detail::world_at<P, Index{Step}>(left.at[i]);
        return list;
    }
}

template <const auto& P>
constexpr auto count_rounds() {
    constexpr Index rounds = trace_of<P>.program.rounds_run;
    constexpr bool is_refused = rounds >= script::never || !on_checks<P>.ok();
    return support::excused_if<is_refused>(std::size_t{rounds});
}

/// Even a file that says `Answer: never` has no number of rounds.
template <const auto& P>
inline constexpr Verdict on_rounds =
    on_checks<P>.ok() && trace_of<P>.program.rounds_run == script::never
        ? Verdict{Fault::endless_loop,
                  trace_of<P>.program.tests[trace_of<P>.program.last_loop].step}
        : on_checks<P>;

template <const auto& P>
constexpr Index find_world(const WorldIn<P>& world) {
    for (Lap lap{source_of<P>.size()}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            if (source_of<P>.world(i) == world) return i;
    return absent;
}

/// Whatever keeps the puzzle from having one answer, or else how the guess differs from it.
template <const auto& P, auto Guess>
inline constexpr Complaint about_guess = [] {
    if constexpr (stands_in<P> || !on_answer<P, WholeWorld{}>.ok()) {
        return complaint<P, on_answer<P, WholeWorld{}>>;
    } else {
        constexpr WorldIn<P> guess = [] {
            if constexpr (std::is_same_v<decltype(Guess), const WorldIn<P>*>)
                return *Guess;
            else
                return Guess;
        }();
        if constexpr (guess == detail::find_answer<P, WholeWorld{}>()) {
            return Complaint{};
        } else {
            const auto words = source_of<P>.words();
            const Index world = detail::find_world<P>(guess);
            return render::complain_of_guess({trace_of<P, logic::Keep::all>, words, {}},
                                             words.any_world(guess, world), world);
        }
    }
}();

template <const auto& P>
inline constexpr bool passes_unchecked =
    on_protocol<P>.ok() && trace_of<P>.program.checks.empty() && !stands_in<P>;

// The vetting of the queries that take more than a puzzle.

template <const auto& P, auto Question>
using VettedQuestion = Vetted<P, Answers<P, Question>::misuse>;

template <const auto& P, class Guess, class Given = std::remove_const_t<Guess>>
using VettedGuess =
    Vetted<P, std::is_same_v<Given, WorldIn<P>> || std::is_same_v<Given, const WorldIn<P>*>
                  ? Misuse::none
                  : Misuse::wrong_guess>;

template <const auto& P, std::size_t Step>
using VettedStep =
    Vetted<P, Step <= trace_of<Vetted<P>::puzzle>.last_moment() || stands_in<Vetted<P>::puzzle>
                  ? Misuse::none
                  : Misuse::no_such_step>;

template <const auto& P>
using VettedLoop = Vetted<P, trace_of<Vetted<P>::puzzle>.program.tests.empty() &&
                                     !trace_of<Vetted<P>::puzzle>.is_cut_short()
                                 ? Misuse::no_loop
                                 : Misuse::none>;

}  // namespace detail

// A puzzle that fails is no error to these two. Users leave out the parameter `P`, here and below.

/// Whether the checks hold and one world remains, or what a puzzle file says should remain.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool proven = detail::on_puzzle<P>.ok() || detail::stands_in<P>;

/// Whether the checks hold and some world remains.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool checks_hold = detail::on_protocol<P>.ok() || detail::stands_in<P>;

// Each of the rest is what it says, or else a compiler error that gives the cause.

/// True, where `proven` is.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool prove =
    detail::unless(detail::refuse<detail::complaint<P, detail::on_puzzle<P>>>, true);

/// True, where `checks_hold` is.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool prove_checks =
    detail::unless(detail::refuse<detail::complaint<P, detail::on_protocol<P>>>, true);

#ifndef CHERYL_ALLOW_NO_CHECKS
// Of all warnings, only this kind is given at the user's line, and so even from a system header.
template <const auto& Puzzle, const auto& P>
    requires detail::passes_unchecked<P>
[[deprecated(
    "this puzzle has no check, so prove_checks shows only that some world remains: write "
    "check(claim) for what must hold, or define CHERYL_ALLOW_NO_CHECKS")]]
inline constexpr bool prove_checks<Puzzle, P> = true;
#endif

/// True, where this world is the answer. One that cannot be a template argument goes by address.
template <const auto& Puzzle, auto World,
          const auto& P = detail::VettedGuess<Puzzle, decltype(World)>::puzzle>
inline constexpr bool expect = detail::unless(detail::refuse<detail::about_guess<P, World>>, true);

/// The one world that remains or, given a clue, the value that all the survivors agree on.
template <const auto& Puzzle, auto Question = detail::WholeWorld{},
          const auto& P = detail::VettedQuestion<Puzzle, Question>::puzzle>
inline constexpr auto answer =
    detail::unless(detail::refuse<detail::complaint<P, detail::on_answer<P, Question>>>,
                   detail::find_answer<P, Question>());

/// How many worlds there are at the start, and after each step.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr auto counts = detail::unless(
    detail::refuse<detail::complaint<P, detail::on_checks<P>>>, detail::list_counts<P>());

/// The worlds that `counts<Puzzle>[Step]` counts, in table order, and as they then are.
template <const auto& Puzzle,
          std::size_t Step = detail::trace_of<detail::Vetted<Puzzle>::puzzle>.last_moment(),
          const auto& P = detail::VettedStep<Puzzle, Step>::puzzle>
inline constexpr auto survivors = detail::unless(
    detail::refuse<detail::complaint<P, detail::on_checks<P>>>, detail::list_survivors<P, Step>());

/// How many rounds the last `repeat_until` took.
template <const auto& Puzzle, const auto& P = detail::VettedLoop<Puzzle>::puzzle>
inline constexpr auto rounds = detail::unless(
    detail::refuse<detail::complaint<P, detail::on_rounds<P>>>, detail::count_rounds<P>());

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
