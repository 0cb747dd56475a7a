// What can be asked of a puzzle at compile time. The puzzle is a constexpr variable, at namespace
// scope or static. puzzle.hpp and parse.hpp both include this.
#pragma once

// First, to keep "included from" lines out of errors.
#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/support/refuse.hpp>

#include <cheryl/dialogue/parts.hpp>
#include <cheryl/dialogue/vetted.hpp>
#include <cheryl/logic/constant_run.hpp>
#include <cheryl/render/diagnose.hpp>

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
using WorldIn = typename dialogue::Of<std::remove_cvref_t<decltype(P)>>::World;

/// An error has been raised about this puzzle already.
template <const auto& P>
inline constexpr bool stands_in = requires { P.stands_in; };

template <const auto& P>
inline constexpr Verdict on_set_up = logic::judge_set_up(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_checks = logic::judge_checks(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_protocol = logic::judge_protocol(trace_of<P>);
template <const auto& P>
inline constexpr Verdict on_puzzle = logic::judge(trace_of<P>, source_of<P>);

/// To hold so many survivors against a file's answers is more than the compiler will evaluate.
template <const auto& P>
    requires(
        trace_of<P>.program.goal == script::Goal::answers && trace_of<P>.survivors().size > 100 &&
        !requires { typename std::bool_constant<logic::judge(trace_of<P>, source_of<P>).ok()>; })
inline constexpr Verdict on_puzzle<P>{Fault::past_reach};

/// Nothing that writes sentences is even instantiated for a good verdict.
template <const auto& P, const Verdict& V>
inline constexpr Complaint complaint = [] {
    if constexpr (V.ok() || stands_in<P>) {
        return Complaint{};
    } else {
        std::string_view file;
        if constexpr (requires { P.file; }) file = P.file;
        const auto words = source_of<P>.words();
        return render::complain({trace_of<P>, words, V}, file);
    }
}();

/// The value or, once an error is raised, one that is equal to whatever it is compared with.
template <const auto& P, const Verdict& V>
constexpr auto result(const auto& value) {
    return support::excused_if < !V.ok() || stands_in < P >> (value);
}

/// The present values of the rows that remain at a moment. A `Row` points to its values.
template <const auto& P, Index Moment>
inline constexpr auto changed_rows = [] {
    constexpr table::Column left = trace_of<P>.left_at(Moment);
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
                                   logic::place_in(trace_of<P>.left_at(Moment), world));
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
    static constexpr Misuse misuse = requires(const WorldIn<P>& world) {
        question.read(world);
    } ? Misuse::none : Misuse::wrong_world;

    constexpr auto operator[]([[maybe_unused]] Index world) const {
        if constexpr (misuse == Misuse::none) {
            return question.read(detail::world_at<P, trace_of<P>.last_moment()>(world));
        } else {
            return 0;
        }
    }
};

/// Several worlds are no fault, if they agree on the answer.
template <const auto& P, auto Question>
inline constexpr Verdict on_answer = [] {
    // NOLINTNEXTLINE(bugprone-branch-clone): it takes discarded branches for equal ones
    if constexpr (stands_in<P>) {
        return Verdict{};
    } else if constexpr (on_puzzle<P>.ok() || on_puzzle<P>.fault == Fault::several_remain) {
        return logic::judge_survivors(trace_of<P>, Answers<P, Question>{});
    } else {
        return on_puzzle<P>;
    }
}();

template <const auto& P, auto Question>
constexpr auto find_answer() {
    using Answer = decltype(Answers<P, Question>{}[0]);
    constexpr table::Column left = trace_of<P>.survivors();
    if constexpr (left.size > 0 && !stands_in<P>) {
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
    return detail::result<P, on_checks<P>>(counts);
}

template <const auto& P, std::size_t Step>
constexpr auto list_survivors() {
    if constexpr (stands_in<P>) {
        return Excused<std::array<WorldIn<P>, 0>>{};
    } else {
        constexpr table::Column left = trace_of<P>.left_at(Index{Step});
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
    return support::excused_if < rounds >= script::never ||
           !on_checks<P>.ok() > (std::size_t{rounds});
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
            return render::complain_of_guess({trace_of<P>, words, {}},
                                             words.any_world(guess, world), world);
        }
    }
}();

// The vetting of the queries that take more than a puzzle.

template <const auto& P, auto Question>
using Asked = Vetted<P, Answers<P, Question>::misuse>;

template <const auto& P, class Guess, class Given = std::remove_const_t<Guess>>
using Guessed =
    Vetted<P, std::is_same_v<Given, WorldIn<P>> || std::is_same_v<Given, const WorldIn<P>*>
                  ? Misuse::none
                  : Misuse::wrong_guess>;

template <const auto& P, std::size_t Step>
using AtStep =
    Vetted<P, (Step <= trace_of<Vetted<P>::puzzle>.last_moment()) ? Misuse::none
                                                                  : Misuse::no_such_step>;

template <const auto& P>
using Looped =
    Vetted<P, trace_of<Vetted<P>::puzzle>.program.tests.empty() ? Misuse::no_loop : Misuse::none>;

}  // namespace detail

// These two are never an error.

/// Whether the checks hold and one world remains, or what a puzzle file says should remain.
template <const auto& Puzzle>
inline constexpr bool proven = detail::on_puzzle<detail::Vetted<Puzzle>::puzzle>.ok();

/// Whether the checks hold and some world remains.
template <const auto& Puzzle>
inline constexpr bool checks_hold = detail::on_protocol<detail::Vetted<Puzzle>::puzzle>.ok();

// Each of the rest is what it says, or else a compiler error that gives the cause. Users leave out
// the parameter `P`.

/// True, where `proven` is.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool prove =
    detail::unless(detail::refuse<detail::complaint<P, detail::on_puzzle<P>>>, true);

/// True, where `checks_hold` is.
template <const auto& Puzzle, const auto& P = detail::Vetted<Puzzle>::puzzle>
inline constexpr bool prove_checks =
    detail::unless(detail::refuse<detail::complaint<P, detail::on_protocol<P>>>, true);

/// True, where this world is the answer. One that cannot be a template argument goes by address.
template <const auto& Puzzle, auto World,
          const auto& P = detail::Guessed<Puzzle, decltype(World)>::puzzle>
inline constexpr bool expect = detail::unless(detail::refuse<detail::about_guess<P, World>>, true);

/// The one world that remains or, given a clue, the value that all the survivors agree on.
template <const auto& Puzzle, auto Question = detail::WholeWorld{},
          const auto& P = detail::Asked<Puzzle, Question>::puzzle>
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
          const auto& P = detail::AtStep<Puzzle, Step>::puzzle>
inline constexpr auto survivors = detail::unless(
    detail::refuse<detail::complaint<P, detail::on_checks<P>>>, detail::list_survivors<P, Step>());

/// How many rounds the last `repeat_until` took.
template <const auto& Puzzle, const auto& P = detail::Looped<Puzzle>::puzzle>
inline constexpr auto rounds = detail::unless(
    detail::refuse<detail::complaint<P, detail::on_rounds<P>>>, detail::count_rounds<P>());

}  // namespace cheryl
