// Text to a puzzle, in the compiler. Reading it is one constant. Counting its worlds, listing them
// and reading each clue in them take as many slices as they need.
#pragma once

#include <cheryl/file/batch.hpp>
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
        all < slice_budget / 4 ? all + 1
                               : slice_budget / 4 + (Batch::most_worlds + 1) * S.fields.size();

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

template <const Sheet& S>
inline constexpr Index worlds_on_a_page =
    (1U << 18) / S.fields.size() / Batch::most_worlds * Batch::most_worlds;

template <const Sheet& S, Index Page>
constexpr const Number* page() {
    constexpr Index room = worlds_on_a_page<S> * S.fields.size();
    constexpr Index left = Writing<S>::all - Page * room;
    return joined<Writing<S>, Page * room, (left < room ? left : room)>.items;
}

template <const Sheet& S,
          class = std::make_integer_sequence<Index, (worlds_in<S> - 1) / worlds_on_a_page<S> + 1>>
struct Listed;

template <const Sheet& S, Index... Page>
struct Listed<S, std::integer_sequence<Index, Page...>> {
    static constexpr const Number* each[sizeof...(Page)]{page<S, Page>()...};
    static constexpr Pages pages{each[0], S.fields.size(), worlds_on_a_page<S>, each};
};

/// Reads one clue in every world.
template <const Sheet& S, Index Clue>
struct Reading {
    using Item = Number;
    struct State {
        Index world = 0;
        bool done = false;
        bool troubled = false;  // by the last world that it read
        bool all_small = true;
    };
    static constexpr Index expr = S.readings[Clue];
    static constexpr bool batches = Batch::takes(S, expr, last_state<Counting<S>>.largest);
    static constexpr Index cost = batches ? 3 + S.exprs[expr].cost : 6 + S.exprs[expr].steps;
    static constexpr Index room = slice_budget / cost + Batch::most_worlds + 1;

    static constexpr Index run(State& state, Item* out) {
        constexpr Index step = batches ? Batch::most_worlds : 1;
        const Pages pages = Listed<S>::pages;
        const Index left = worlds_in<S> - state.world;
        Evaluator evaluator{S};
        Index size = 0;
        for (; size < left && evaluator.troubled_expr == absent &&
               std::uint64_t{size} * cost + 8 * evaluator.extra_cost <= slice_budget;
             size += step) {
            if constexpr (batches) {
                Batch{S.exprs.begin(), pages[state.world + size], S.fields.size(),
                      left - size < step ? left - size : step}
                    .values(expr, out + size);
            } else {
                out[size] = evaluator.value(expr, pages[state.world + size]);
            }
        }
        size = size < left ? size : left;

        enum : Index { most = table::longest_column(worlds_in<S>) };
        Index i = 0;
        while (i != size && static_cast<std::uint64_t>(out[i]) < most) ++i;
        const bool troubled = evaluator.troubled_expr != absent;
        state = {state.world + size, troubled || size == left, troubled,
                 state.all_small && i == size};
        return size;
    }
};

template <const Sheet& S, Index Clue>
constexpr Prepared prepared() {
    if constexpr (constexpr auto last = last_state<Reading<S, Clue>>; last.troubled) {
        return {.troubled = last.world - 1};
    } else if constexpr (last.done) {
        return {Clue, joined<Reading<S, Clue>, 0, worlds_in<S>>.items, last.all_small};
    } else {
        return {};
    }
}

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
            return {sheet, Listed<sheet_of<Source>>::pages, worlds_in<sheet_of<Source>>};
        }
    }

    /// The same, with one clue worked out beforehand.
    template <Index Clue>
    static constexpr Rows source_with() {
        return {sheet, Listed<sheet_of<Source>>::pages, worlds_in<sheet_of<Source>>,
                prepared<sheet_of<Source>, Clue>()};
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
