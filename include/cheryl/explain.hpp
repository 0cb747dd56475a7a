// The reasoning behind a result, as text, Markdown or a picture. A puzzle that fails can be
// explained too.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/format.hpp>
#include <cheryl/puzzle.hpp>
#include <cheryl/render/constant_text.hpp>
#include <cheryl/render/reply.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace cheryl {

// From solve.hpp, which only those who solve at run time should pay for.
template <class World>
class Solution;

namespace detail {

template <const auto& P>
inline constexpr auto words_of = source_of<P>.words();
template <const auto& P>
inline constexpr logic::Record record_of{trace_of<P, logic::Keep::all>, words_of<P>, on_puzzle<P>};

template <const auto& P>
inline constexpr bool can_be_explained =
    logic::judge_set_up(trace_of<P, logic::Keep::all>).ok() && !stands_in<P>;

template <const auto& P, Format F>
constexpr std::string_view explained() {
    if constexpr (can_be_explained<P>) {
        return render::constant_text<record_of<P>, F>();
    } else {
        return unless(refuse<complaint<P, on_set_up<P>>>, std::string_view{});
    }
}

/// The reply to `question(questions, place of the world)`, of a puzzle at compile time.
template <const auto& P>
constexpr Text<8192> ask(const WorldIn<P>& world, Format format, const auto& question) {
    if (!can_be_explained<P>) return unless(refuse<complaint<P, on_set_up<P>>>, Text<8192>{});
    const String text = render::reply(record_of<P>, format, [&](argument::Questions& questions) {
        question(questions, detail::find_world<P>(world));
    });
    return Text<8192>{} << text.view();
}

/// What `write(record)` gives of a solution, or the reason that it has no record.
template <class World>
auto written(const Solution<World>& solution, const auto& write) {
    auto text = solution.message() + '\n';
    if (solution.refused() || inside(solution).verdict.fault == Fault::empty_table) return text;
    inside(solution).replay([&](const logic::Record& record) { text = write(record).view(); });
    return text;
}

/// The reply to `question(questions)`, of a solution.
template <class World>
auto replied(const Solution<World>& solution, Format format, const auto& question) {
    return detail::written(solution, [&](const logic::Record& record) {
        return render::reply(record, format, question);
    });
}

}  // namespace detail

/// The worked solution. It exists before the program runs, and a NUL follows it.
template <const auto& Puzzle, Format F = Format::text>
inline constexpr std::string_view explain = detail::explained<detail::Vetted<Puzzle>::puzzle, F>();

/// The step at which a world falls, and why.
template <const auto& Puzzle>
consteval Text<8192> why_not(const detail::WorldIn<Puzzle>& world, Format format = Format::text) {
    return detail::ask<detail::Vetted<Puzzle>::puzzle>(
        world, format, [](auto& questions, detail::Index place) { questions.why_not(place); });
}

/// What each agent holds possible in a world, after a step. Step 0 is the start.
template <const auto& Puzzle>
consteval Text<8192> holds_possible(const detail::WorldIn<Puzzle>& world, std::size_t step,
                                    Format format = Format::text) {
    return detail::ask<detail::Vetted<Puzzle>::puzzle>(
        world, format,
        [step](auto& questions, detail::Index place) { questions.holds_possible(place, step); });
}

// The same for the result of `solve`. Each returns a std::string, and calls the puzzle's clues
// again, so whatever those refer to must still be alive.

template <class World>
auto explanation(const Solution<World>& solution, Format format = Format::text) {
    return detail::written(solution, [format](const detail::logic::Record& record) {
        return detail::render::worked_solution(record, format);
    });
}

template <class World>
auto why_not(const Solution<World>& solution, const std::type_identity_t<World>& world,
             Format format = Format::text) {
    return detail::replied(solution, format, [&](auto& questions) {
        questions.why_not(inside(solution).place_of(world));
    });
}

template <class World>
auto holds_possible(const Solution<World>& solution, const std::type_identity_t<World>& world,
                    std::size_t step, Format format = Format::text) {
    return detail::replied(solution, format, [&](auto& questions) {
        questions.holds_possible(inside(solution).place_of(world), step);
    });
}

/// How things stand after one step, from 0: its picture as SVG, and otherwise its argument.
template <class World>
auto explanation(const Solution<World>& solution, std::size_t step, Format format = Format::text) {
    return detail::written(solution, [=](const detail::logic::Record& record) {
        return detail::render::one_step(
            record, step < record.last_moment() ? detail::Index(step) : record.last_moment(),
            format);
    });
}

/// Of one world, both `why_not` and `holds_possible`, whose step is by default the last before the
/// world falls. Of several worlds, the steps at which they fall.
template <class World>
auto fate_of(const Solution<World>& solution, const auto& worlds, Format format = Format::text,
             std::size_t step = SIZE_MAX) {
    return detail::replied(solution, format, [&](auto& questions) {
        detail::List<detail::Index> places;
        for (const World& world : worlds) places.push(inside(solution).place_of(world));
        questions.fate_of(places, step);
    });
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
