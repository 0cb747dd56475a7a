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
    hana::basic_tuple<LookAlikes<Finds>...> cells;
};

template <class Found>
struct Space {
    using Item = WorldOf<decltype(Found::searched)>;

    const Found& search;
    Script script;

    static constexpr Index width() { return 1; }
    static constexpr std::uint64_t hash(const Item* world) {
        return dialogue::rough_hash(*world, 0);
    }

    constexpr table::Listing searched(table::Bookmark& /*bookmark*/, std::int64_t& /*work*/,
                                      const auto& add) const {
        for (std::size_t i = 0; i < search.searched.size(); ++i)
            if (!add(search.searched.data() + i)) return table::Listing::paused;
        return table::Listing::done;
    }

    constexpr table::Listing cell(const table::Route& /*route*/, const table::Route::View& view,
                                  const Item* world, table::Bookmark& /*bookmark*/,
                                  std::int64_t& work, const auto& add) const {
        table::Listing listing = table::Listing::endless;  // unless the agent has a function
        hana::for_each(search.cells, [&](const auto& cells) {
            if (cells.agent != script.name(view.agent)) return;
            listing = add(world) ? table::Listing::done : table::Listing::paused;
            cells.find(*world, [&](const Item& other) {
                if (work -= 150; listing == table::Listing::done && !add(&other))
                    listing = table::Listing::paused;
            });
        });
        work -= 300;
        return listing;
    }
};

/// The clue after the dialogue's own is whether a world was searched.
template <class Base>
struct Listed : Base {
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

template <class Found, class Steps>
struct SearchPuzzle {
    using World = WorldOf<decltype(Found::searched)>;
    static constexpr bool is_search = true;
    static constexpr bool is_on_heap = Puzzle<decltype(Found::searched), Steps>::is_on_heap;

    static constexpr table::Reached<World> nothing{};

    Found search;
    Steps steps;
    bool is_constant = true;

    template <Naming Names = Naming::full>
    [[nodiscard]] constexpr Script script() const {
        Script made =
            dialogue::transcribe<Names>(steps, search.searched.data(), search.searched.size());
        made.searched = made.store("the worlds given to search()");
        made.focus = made.clues.push({made.searched, true, true, true});
        return made;
    }

    [[nodiscard]] constexpr Space<Found> space() const { return {search, script<Naming::bare>()}; }

    [[nodiscard]] constexpr auto source_of(const table::Reached<World>& reached) const {
        const Table<World, typename CluesIn<Steps>::Tuple> listed{
            reached.items.begin(), reached.usable(), dialogue::clues_in(steps)};
        return Listed<std::remove_const_t<decltype(listed)>>{listed, reached.searched,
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
    Worlds searched, const detail::dialogue::LookAlikes<Finds>&... cells) {
    return {std::move(searched), boost::hana::make_basic_tuple(cells...)};
}

template <class Worlds, class... Finds, class... Steps>
constexpr auto puzzle(detail::dialogue::Search<Worlds, Finds...> found, const Steps&... steps) {
    namespace dialogue = detail::dialogue;
    if constexpr (dialogue::misuse_in<Worlds, Steps...> != dialogue::Misuse::none) {
        return cheryl::puzzle(found.searched, steps...);
    } else {
        return dialogue::SearchPuzzle<decltype(found), dialogue::GroupOf<Steps...>>{
            std::move(found), dialogue::group_of(steps...)};
    }
}

template <class Worlds, class... Finds, class... Steps>
    requires detail::dialogue::HasEvents<Steps...>
constexpr auto puzzle(detail::dialogue::Search<Worlds, Finds...> /*found*/,
                      const Steps&... /*steps*/)
    -> detail::dialogue::Misused<detail::dialogue::Misuse::no_events,
                                 detail::dialogue::WorldOf<Worlds>> {
    return {};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
