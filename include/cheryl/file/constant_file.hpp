// Text to a puzzle, in the compiler. Reading it is one constant. Counting its worlds, listing them
// and reading each clue in them take as many slices as they need.
#pragma once

#include <cheryl/file/census.hpp>
#include <cheryl/file/expand.hpp>
#include <cheryl/file/rows.hpp>
#include <cheryl/file/space.hpp>
#include <cheryl/support/freeze.hpp>
#include <cheryl/support/slices.hpp>

#include <string_view>
#include <type_traits>
#include <utility>

namespace cheryl::detail::file {

template <const auto& Source>
struct SheetMaker {
    static constexpr Sheet make() { return read_sheet(std::string_view{Source}); }
};

template <const auto& Source>
inline constexpr const Sheet& sheet_of = Frozen<SheetMaker<Source>>::value;

template <const Sheet& S>
struct Counting {
    using Item = char;
    using State = Census::State;
    static constexpr Index room = 2;

    static constexpr Index run(State& state, Item* /*out*/) {
        state.done = !S.ok() || S.is_search();
        if (!state.done) Census::count(S, state, slice_budget);
        state.done = state.done || state.worlds > limit::compiled_worlds;
        return 0;
    }
};

template <const Sheet& S>
inline constexpr Index worlds_in = last_state<Counting<S>>.worlds;

template <const Sheet& S>
struct Writing {
    using Item = Number;
    using State = Census::State;
    static constexpr Index all = worlds_in<S> * S.fields.size();
    static constexpr Index room =
        (all < slice_budget / 4 ? all : slice_budget / 4) + 2 * limit::fields;

    static constexpr Index run(State& state, Item* out) {
        return static_cast<Index>(Census::write(S, state, out, slice_budget));
    }
};

template <const Sheet& S>
constexpr Refusal refusal_for() {
    constexpr const Census::State& counted = last_state<Counting<S>>;
    constexpr bool is_small = counted.done && counted.worlds <= limit::compiled_worlds &&
                              counted.worlds * S.fields.size() <= limit::compiled_numbers;
    if constexpr (!S.ok()) {
        return {S.error.source, Text<600>{} << S.words(S.error.message)};
    } else if constexpr (counted.refusal.cause.size() > 0 || S.is_search()) {
        return counted.refusal;
    } else if constexpr (is_small) {
        if constexpr (last_state<Writing<S>>.done) return {};
    }
    return {S.last_world_line, Text<600>{} << past_reach};
}

template <const auto& Source>
inline constexpr Refusal refusal_of = refusal_for<sheet_of<Source>>();

/// Reads one clue in every world.
template <const Sheet& S, Index Clue>
struct Reading {
    using Item = Number;
    struct State {
        Index world = 0;
        Number top = 0;  // or -1, if some value is negative
        bool done = false;
        bool troubled = false;
    };
    static constexpr Index cost = 2 + 5 * S.exprs[S.readings[Clue]].cost;
    static constexpr Index room = slice_budget / cost + 3;

    static constexpr Index run(State& state, Item* out) {
        Evaluator evaluator{S};
        const Number* world = joined<Writing<S>>.items + state.world * S.fields.size();
        const Index width = S.fields.size();
        const Index expr = S.readings[Clue];
        Index size = 0;
        Number top = state.top;
        for (Number value = 0;
             size < worlds_in<S> - state.world &&
             std::uint64_t{size} * cost + 8ULL * evaluator.extra_cost <= slice_budget;
             world += width)
            out[size++] = value = evaluator.value(expr, world), top = value < 0 || top < 0 ? -1
                                                                      : value > top        ? value
                                                                                           : top;
        state.troubled = evaluator.trouble != Evaluator::Trouble::none;
        state = {state.world + size, top, state.troubled || state.world + size == worlds_in<S>,
                 state.troubled};
        return size;
    }
};

/// A clue that a pass could not both work out and label within its budget is worked out first.
template <const Sheet& S, Index Clue>
constexpr Prepared prepared() {
    if constexpr (std::uint64_t{worlds_in<S>} * (Reading<S, Clue>::cost + 8) < slice_budget / 2) {
        return {nullptr, !S.exprs[S.readings[Clue]].has_prime || worlds_in<S> < 500};
    } else if constexpr (constexpr auto last = last_state<Reading<S, Clue>>;
                         !last.done || last.troubled) {
        return {};
    } else {
        return {joined<Reading<S, Clue>>.items,
                last.top >= 0 && last.top < table::longest_column(worlds_in<S>)};
    }
}

template <const Sheet& S,
          class = std::make_integer_sequence<Index, (worlds_in<S> < 100 ? 0 : S.clues.size())>>
inline constexpr Prepared all_prepared[1]{};

template <const Sheet& S, Index... Clue>
inline constexpr Prepared all_prepared<S, std::integer_sequence<Index, Clue...>>[sizeof...(Clue) +
                                                                                 1] {
    prepared<S, Clue>()...
};

inline constexpr std::string_view no_name;

template <const auto& Source, const auto& Name>
struct File {
    static constexpr const Sheet& sheet = sheet_of<Source>;
    static constexpr std::string_view file{Name};
    static constexpr bool is_search = sheet.is_search();

    static constexpr Script script() { return sheet; }

    static constexpr Rows source() {
        if constexpr (is_search) {
            return {sheet, nullptr, 0};
        } else {
            return {sheet,
                    joined<Writing<sheet_of<Source>>>.items,
                    worlds_in<sheet_of<Source>>,
                    {},
                    worlds_in<sheet_of<Source>> < 100 ? nullptr : all_prepared<sheet_of<Source>>};
        }
    }

    static constexpr Space space() { return Space{sheet}; }
    static constexpr Rows source_of(const table::Reached<Number>& reached) {
        return {sheet, reached};
    }
};

/// What a refused file is taken for, so that no second error follows the first.
inline constexpr std::string_view nothing_much = "Let x be one of 0";

template <const auto& Name>
struct StandIn : File<nothing_much, Name> {
    static constexpr bool stands_in = true;
};

template <const auto& Source, const auto& Name>
using FileOrStandIn =
    std::conditional_t<refusal_of<Source>.cause.size() == 0, File<Source, Name>, StandIn<Name>>;

}  // namespace cheryl::detail::file
