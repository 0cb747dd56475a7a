// Puzzles with no end of worlds. The library cannot see inside a lambda, so you say what each agent
// could confuse a world with, and it lists only the worlds that the dialogue can reach.
#pragma once

#include <cheryl/support/prologue.hpp>

// First, to keep "included from" lines out of errors.
#include <cheryl/puzzle.hpp>

#include <cheryl/logic/constant_search.hpp>

#include <boost/hana/for_each.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl {

namespace detail::dialogue {

template <class Find>
struct LookAlikes {
    std::string_view agent;
    Find find;
};

template <class Worlds, class... Finds>
struct Search {
    Worlds searched;
    hana::basic_tuple<LookAlikes<Finds>...> finders;
};

/// The worlds of a search, as `table::Reach` asks for them.
template <class TheSearch>
struct SearchSpace {
    using Item = WorldOf<decltype(TheSearch::searched)>;

    // Guesses at the work that a user's function takes.
    static constexpr std::int64_t work_of_a_world = 150;
    static constexpr std::int64_t work_of_a_cell = 300;

    const TheSearch& search;
    Script script;

    static constexpr Index width() { return 1; }
    static constexpr std::uint64_t hash(const Item* world) {
        return dialogue::rough_hash(*world, 0);
    }

    constexpr table::Listing searched(table::Bookmark& /*bookmark*/, std::int64_t& /*work*/,
                                      const auto& add) const {
        for (std::size_t i = 0, size = search.searched.size(); i < size; ++i)
            if (!add(search.searched.data() + i)) return table::Listing::paused;
        return table::Listing::done;
    }

    constexpr table::Listing cell(const table::Route& /*route*/, const table::Route::View& view,
                                  const Item* world, table::Bookmark& /*bookmark*/,
                                  std::int64_t& work, const auto& add) const {
        table::Listing listing = table::Listing::endless;  // unless the agent has a function
        hana::for_each(search.finders, [&](const auto& finder) {
            if (finder.agent != script.name(view.agent)) return;
            listing = add(world) ? table::Listing::done : table::Listing::paused;
            finder.find(*world, [&](const Item& other) {
                work -= work_of_a_world;
                if (listing == table::Listing::done && !add(&other))
                    listing = table::Listing::paused;
            });
        });
        work -= work_of_a_cell;
        return listing;
    }
};

/// The worlds that a search has reached, with those that were searched first. It has one clue more
/// than the dialogue: whether a world is one of those.
template <class Base>
struct ReachedTable : Base {
    Index searched;
    table::Extent reach;

    [[nodiscard]] constexpr table::Extent extent() const { return reach; }
    [[nodiscard]] constexpr table::Column label(Index clue, const auto& live, auto& out) const {
        if (clue < Base::clue_count()) return Base::label(clue, live, out);
        return table::label<bool>(
            live, this->size(), table::Numbers{}, [this](Index world) { return world < searched; },
            out);
    }
};

template <class TheSearch, class Steps>
struct SearchPuzzle {
    using World = WorldOf<decltype(TheSearch::searched)>;
    static constexpr bool is_search = true;
    static constexpr bool is_on_heap = Puzzle<decltype(TheSearch::searched), Steps>::is_on_heap;

    static constexpr table::Reached<World> nothing{};

    TheSearch search;
    Steps steps;
    bool is_constant = true;

    template <Naming Names = Naming::full>
    [[nodiscard]] constexpr Script script() const {
        Script made =
            dialogue::transcribe<Names>(steps, search.searched.data(), search.searched.size());
        made.searched = made.store("the worlds given to search()");
        made.focus = made.clues.push(
            {.name = made.searched, .labelled = true, .is_clause = true, .total = true});
        return made;
    }

    [[nodiscard]] constexpr SearchSpace<TheSearch> space() const {
        return {search, script<Naming::bare>()};
    }

    [[nodiscard]] constexpr auto source_of(const table::Reached<World>& reached) const {
        const Table<World, typename CluesIn<Steps>::Tuple> listed{
            reached.items.begin(), reached.usable(), dialogue::clues_in(steps)};
        return ReachedTable<std::remove_const_t<decltype(listed)>>{listed, reached.searched,
                                                                   reached.extent_with_horizons()};
    }
    [[nodiscard]] constexpr auto source() const { return source_of(nothing); }
};

}  // namespace detail::dialogue

/// `find(world, add)` must call `add` with every world that looks like this one to the agent, by
/// the clues that the agent has at the start. It may add other worlds too, but nothing that is no
/// world.
constexpr auto look_alikes(const auto& agent, auto find) {
    return detail::dialogue::LookAlikes<decltype(find)>{agent.name, find};
}

/// A table for `puzzle`. The result is those of the searched worlds that survive among all worlds.
template <class Worlds, class... Finds>
constexpr detail::dialogue::Search<Worlds, Finds...> search(
    Worlds searched, const detail::dialogue::LookAlikes<Finds>&... finders) {
    return {std::move(searched), boost::hana::make_basic_tuple(finders...)};
}

template <class Worlds, class... Finds, class... Steps>
constexpr auto puzzle(detail::dialogue::Search<Worlds, Finds...> given, const Steps&... steps) {
    namespace dialogue = detail::dialogue;
    if constexpr (dialogue::misuse_in<Worlds, Steps...> != dialogue::Misuse::none) {
        return cheryl::puzzle(given.searched, steps...);
    } else {
        return dialogue::SearchPuzzle<decltype(given), dialogue::GroupOf<Steps...>>{
            std::move(given), dialogue::group_of(steps...)};
    }
}

template <class Worlds, class... Finds, class... Steps>
    requires detail::dialogue::HasEvents<Steps...>
constexpr auto puzzle(detail::dialogue::Search<Worlds, Finds...> /*given*/,
                      const Steps&... /*steps*/)
    -> detail::dialogue::Misused<detail::dialogue::Misuse::no_events,
                                 detail::dialogue::WorldOf<Worlds>> {
    return {};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
