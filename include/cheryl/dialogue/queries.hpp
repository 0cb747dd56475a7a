// What can be asked of a puzzle at compile time. The puzzle is a constexpr variable, at namespace
// scope or static.
#pragma once

#include <cheryl/dialogue/parts.hpp>
#include <cheryl/dialogue/worlds.hpp>
#include <cheryl/engine/compile_time.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace cheryl {

namespace detail {

/// The question "which world is it?"
struct WholeWorld {
    template <class World>
    constexpr const World& operator()(const World& world) const {
        return world;  // NOLINT(bugprone-return-const-ref-from-parameter): it is in the table
    }
};

/// The answer that each world gives to a question.
template <const auto& Puzzle, auto Question>
struct Answers {
    constexpr auto operator[](Index world) const {
        return as_part(Question).read(source_of<Puzzle>.world(world));
    }
};

template <const auto& Puzzle>
inline constexpr Verdict on_checks = judge_checks(trace_of<Puzzle>);

template <const auto& Puzzle>
inline constexpr Verdict on_puzzle = judge(trace_of<Puzzle>, source_of<Puzzle>);

/// What `cheryl_prove` asserts.
template <const auto& Puzzle>
inline constexpr bool proven_or_refused =
    unless(refuse<complaint<Puzzle, on_puzzle<Puzzle>>>, true);

/// Several worlds are no fault, if they agree on the answer.
template <const auto& Puzzle, auto Question>
inline constexpr Verdict on_answer =
    on_puzzle<Puzzle>.ok() || on_puzzle<Puzzle>.fault == Fault::several_remain
        ? judge_survivors(trace_of<Puzzle>, Answers<Puzzle, Question>{})
        : on_puzzle<Puzzle>;

template <const auto& Puzzle>
constexpr auto list_counts() {
    std::array<std::size_t, program_of<Puzzle>.moments.size()> counts{};
    for (Index i = 0; i < counts.size(); ++i) counts[i] = trace_of<Puzzle>.left_at(i).size;
    return counts;
}

template <const auto& Puzzle, std::size_t Step>
constexpr auto list_survivors() {
    constexpr Index last = trace_of<Puzzle>.last_moment();
    static_assert(Step <= last, "the puzzle has fewer steps than that");
    constexpr Column left = trace_of<Puzzle>.left_at(Step <= last ? Index{Step} : last);
    using World = typename std::remove_cvref_t<decltype(source_of<Puzzle>)>::World;
    auto list = blank_array<World, left.size>([] { return source_of<Puzzle>.world(0); });
    World* const out = list.data();
    for (Lap lap{left.size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i) out[i] = source_of<Puzzle>.world(left.at[i]);
    return list;
}

template <const auto& Puzzle, auto Question>
constexpr auto find_answer() {
    using Answer = decltype(Answers<Puzzle, Question>{}[0]);
    constexpr Column left = trace_of<Puzzle>.survivors();
    // After a refusal any value will do, and saves the reader a second error.
    if constexpr (source_of<Puzzle>.size() == 0 && std::is_default_constructible_v<Answer>) {
        return Answer{};
    } else {
        return Answers<Puzzle, Question>{}[left.size > 0 ? left.at[0] : 0];
    }
}

}  // namespace detail

/// Whether the checks hold and one world remains, or what a puzzle file says should remain.
/// Where that is false, this is no error.
template <const auto& Puzzle>
inline constexpr bool proven = detail::on_puzzle<Puzzle>.ok();

/// The one world that remains or, given a clue, the value that all the survivors agree on.
/// Anything else is a compiler error that says why.
template <const auto& Puzzle, auto Question = detail::WholeWorld{}>
inline constexpr auto answer =
    detail::unless(detail::refuse<detail::complaint<Puzzle, detail::on_answer<Puzzle, Question>>>,
                   detail::find_answer<Puzzle, Question>());

/// How many worlds there are at the start, and after each step. A failed check is an error.
template <const auto& Puzzle>
inline constexpr auto counts =
    detail::unless(detail::refuse<detail::complaint<Puzzle, detail::on_checks<Puzzle>>>,
                   detail::list_counts<Puzzle>());

/// The worlds that `counts<Puzzle>[Step]` counts, in table order. A failed check is an error.
template <const auto& Puzzle, std::size_t Step = detail::program_of<Puzzle>.moments.size() - 1>
inline constexpr auto survivors =
    detail::unless(detail::refuse<detail::complaint<Puzzle, detail::on_checks<Puzzle>>>,
                   detail::list_survivors<Puzzle, Step>());

}  // namespace cheryl
