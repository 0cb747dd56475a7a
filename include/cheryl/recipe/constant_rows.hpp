// A recipe's worlds, in the compiler. Counting them, listing them and reading each clue in them
// take as many slices as they need.
#pragma once

#include <cheryl/recipe/batch.hpp>
#include <cheryl/recipe/row_lister.hpp>
#include <cheryl/recipe/rows.hpp>
#include <cheryl/support/slices.hpp>

#include <utility>

namespace cheryl::detail::recipe {

/// Counts the worlds. It writes no items: the result is in its state.
template <const Recipe& R>
struct Counting {
    using Item = char;
    using State = RowLister::State;
    static constexpr Index room = 2;

    static constexpr Index run(State& state, Item* /*out*/) {
        state.done = !R.ok() || R.is_search();
        if (!state.done) RowLister::count(R, state, slice_budget);
        state.done = state.done || state.worlds > limit::compiled_worlds;
        return 0;
    }
};

template <const Recipe& R>
inline constexpr Index worlds_in = last_state<Counting<R>>.worlds;

/// Writes the fields of every world.
template <const Recipe& R>
struct Writing {
    using Item = Number;
    using State = RowLister::State;
    static constexpr Index numbers = worlds_in<R> * R.fields.size();
    // A number takes at least 4 steps to write, and a slice may overrun by a batch.
    static constexpr Index room =
        numbers < slice_budget / 4 ? numbers + 1
                                   : slice_budget / 4 + (Batch::most_worlds + 1) * R.fields.size();

    static constexpr Index run(State& state, Item* out) {
        return static_cast<Index>(RowLister::write(R, state, out, slice_budget));
    }
};

/// Why the compiler cannot list the worlds. It has no cause if it can.
template <const Recipe& R>
constexpr Refusal refusal_for() {
    constexpr const RowLister::State& counted = last_state<Counting<R>>;
    constexpr bool is_small =
        counted.done && limit::fits_the_compiler(counted.worlds, R.fields.size());
    if constexpr (!R.ok()) {
        return {R.error.source, Text<600>{} << R.words(R.error.message)};
    } else if constexpr (counted.refusal.cause.size() > 0 || R.is_search()) {
        return counted.refusal;
    } else if constexpr (is_small) {
        if constexpr (last_state<Writing<R>>.done) return {};
    }
    return {R.last_world_line, Text<600>{} << past_reach};
}

inline constexpr Index most_numbers_on_a_page = 1U << 18;

/// No batch is split between two pages.
template <const Recipe& R>
inline constexpr Index worlds_on_a_page =
    most_numbers_on_a_page / R.fields.size() / Batch::most_worlds * Batch::most_worlds;

template <const Recipe& R, Index Page>
constexpr const Number* page() {
    constexpr Index room = worlds_on_a_page<R> * R.fields.size();
    constexpr Index left = Writing<R>::numbers - Page * room;
    return joined<Writing<R>, Page * room, (left < room ? left : room)>.items;
}

template <const Recipe& R,
          class = std::make_integer_sequence<Index, (worlds_in<R> - 1) / worlds_on_a_page<R> + 1>>
struct Listed;

template <const Recipe& R, Index... Page>
struct Listed<R, std::integer_sequence<Index, Page...>> {
    static constexpr const Number* each[sizeof...(Page)]{page<R, Page>()...};
    static constexpr Pages pages{each[0], R.fields.size(), worlds_on_a_page<R>, each};
};

/// Reads one clue in every world.
template <const Recipe& R, Index Clue>
struct Reading {
    using Item = Number;
    struct State {
        Index world = 0;
        bool done = false;
        bool troubled = false;  // by the last world that it read
        bool all_small = true;  // see `Prepared`
    };
    static constexpr Index expr = R.readings[Clue];
    static constexpr bool batches = Batch::takes(R, expr, last_state<Counting<R>>.largest);
    static constexpr Index cost = batches ? 3 + R.exprs[expr].cost : 6 + R.exprs[expr].steps;
    static constexpr Index room = slice_budget / cost + Batch::most_worlds + 1;

    static constexpr Index run(State& state, Item* out) {
        constexpr Index step = batches ? Batch::most_worlds : 1;
        const Pages pages = Listed<R>::pages;
        const Index left = worlds_in<R> - state.world;
        Evaluator evaluator{R};
        Index size = 0;
        for (;
             size < left && evaluator.troubled_expr == absent &&
             std::uint64_t{size} * cost + steps_per_addition * evaluator.extra_cost <= slice_budget;
             size += step) {
            if constexpr (batches) {
                Batch{R.exprs.begin(), pages[state.world + size], R.fields.size(),
                      left - size < step ? left - size : step}
                    .values(expr, out + size);
            } else {
                out[size] = evaluator.value(expr, pages[state.world + size]);
            }
        }
        size = size < left ? size : left;

        enum : Index { too_large = table::longest_column(worlds_in<R>) };
        Index small_ones = 0;
        while (small_ones != size && static_cast<std::uint64_t>(out[small_ones]) < too_large)
            ++small_ones;
        const bool troubled = evaluator.troubled_expr != absent;
        state = {state.world + size, troubled || size == left, troubled,
                 state.all_small && small_ones == size};
        return size;
    }
};

template <const Recipe& R, Index Clue>
constexpr Prepared prepared() {
    constexpr auto last = last_state<Reading<R, Clue>>;
    if constexpr (last.troubled) {
        return {.troubled = last.world - 1};
    } else if constexpr (last.done) {
        return {Clue, joined<Reading<R, Clue>, 0, worlds_in<R>>.items, last.all_small};
    } else {
        return {};
    }
}

}  // namespace cheryl::detail::recipe
