// The reasoning behind a result, as text, Markdown or SVG. A puzzle that fails can be explained
// too.
#pragma once

#include <cheryl/puzzle.hpp>
#include <cheryl/render/compile_time.hpp>
#include <cheryl/render/questions.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl {

// From solve.hpp, which only those who solve at run time should pay for.
template <class World>
class Solution;

namespace detail {

template <class World>
struct Replay;

template <const auto& Puzzle>
using WorldIn = typename std::remove_cvref_t<decltype(source_of<Puzzle>)>::World;

constexpr Index find_world(const auto& world, std::size_t size, const auto& world_at) {
    for (Lap lap{static_cast<Index>(size)}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            if (world_at(i) == world) return i;
    return absent;
}

/// `question(trace, words, index of the world)`, of a puzzle at compile time.
template <const auto& Puzzle>
constexpr Text<8192> ask(const WorldIn<Puzzle>& world, Format format, const auto& question) {
    refuse<complaint<Puzzle, on_set_up<Puzzle>>>();
    const Index found = find_world(world, source_of<Puzzle>.size(),
                                   [](Index i) { return source_of<Puzzle>.world(i); });
    const String text = reply(question(trace_of<Puzzle>, source_of<Puzzle>.words(), found), format);
    return Text<8192>{} << text.view();
}

/// The same, of a solution at run time.
template <class World>
auto ask(const Solution<World>& solution, const World& world, Format format, const auto& question) {
    const Replay<World> replay{solution};
    const Index found =
        find_world(world, replay.table().size(), [&](Index i) { return replay.table()[i]; });
    return replay.text([&](const Trace& trace, const Words& words, Verdict /*verdict*/) {
        return reply(question(trace, words, found), format);
    });
}

constexpr auto beliefs_after(std::size_t step) {
    return [step](const Trace& trace, const Words& words, Index world) {
        return holds_possible(trace, words, world, step);
    };
}

}  // namespace detail

/// The worked solution. It exists before the program runs, and a NUL follows it.
template <const auto& Puzzle, Format F = Format::text>
inline constexpr std::string_view explain = detail::explained<Puzzle, F>();

/// The step at which a world falls, and why.
template <const auto& Puzzle>
consteval Text<8192> why_not(const detail::WorldIn<Puzzle>& world, Format format = Format::text) {
    return detail::ask<Puzzle>(world, format, detail::why_not);
}

/// What each agent holds possible in a world, after a step. Step 0 is the start.
template <const auto& Puzzle>
consteval Text<8192> holds_possible(const detail::WorldIn<Puzzle>& world, std::size_t step,
                                    Format format = Format::text) {
    return detail::ask<Puzzle>(world, format, detail::beliefs_after(step));
}

// The same three for the result of `solve`. Each returns a std::string, and calls the puzzle's
// clues again, so whatever those refer to must still be alive.

template <class World>
auto explanation(const Solution<World>& solution, Format format = Format::text) {
    return detail::Replay<World>{solution}.text(
        [format](const detail::Trace& trace, const detail::Words& words, detail::Verdict verdict) {
            return worked_solution(trace, words, verdict, format);
        });
}

template <class World>
auto why_not(const Solution<World>& solution, const std::type_identity_t<World>& world,
             Format format = Format::text) {
    return detail::ask(solution, world, format, detail::why_not);
}

template <class World>
auto holds_possible(const Solution<World>& solution, const std::type_identity_t<World>& world,
                    std::size_t step, Format format = Format::text) {
    return detail::ask(solution, world, format, detail::beliefs_after(step));
}

}  // namespace cheryl
