// A search: where there is no end of worlds, it lists only those that the dialogue can reach.
//
// It starts from the searched worlds, and on each leg of a route adds the whole cells of some
// agents. The ordinary passes, run on that list, are then exact for the searched worlds.
#pragma once

#include <cheryl/support/freeze.hpp>
#include <cheryl/support/order.hpp>
#include <cheryl/table/source.hpp>

#include <cstdint>

namespace cheryl::detail::table {

struct Route {
    /// What someone sees: the values of some clues, among the worlds in which some facts hold.
    struct View {
        Index agent = absent;
        Range clues{};  // both in `numbers`
        Range facts{};
    };

    /// The worlds whose cells a leg adds: the searched ones, all that were listed before it began,
    /// or those that it adds itself as well, until there are no more.
    enum class From { searched, listed, closure };

    struct Leg {
        Range views{};  // in `numbers`
        From from = From::listed;
        Index step = absent;
        Index moment = 0;  // the worlds that it adds are followed this far
    };

    List<View> views;
    List<Leg> legs;
    List<Index> numbers;
    bool asks_if_closed = false;

    using Lists = Members<&Route::views, &Route::legs, &Route::numbers>;
};

/// Where a space has got to in listing one cell. It is the space's own to read.
struct Bookmark {
    static constexpr Index deepest = 200;

    bool turns[deepest]{};
    Index depth = absent;
};

enum class Listing { done, paused, endless, troubled };

/// The worlds so far, each `width` items long, and how far along its route the search is.
template <class Item>
struct Reached {
    List<Item> items;
    List<std::uint64_t> seen;  // for each world, a bit for each view in which its cell is listed
    List<Index> buckets;       // of a hash table: 1 more than a world, or 0
    List<Horizon> horizons;

    Index searched = absent;  // the number of searched worlds, once they are all listed
    Index leg = 0;
    Index next = 0;            // the world whose cells are being listed
    Index view = 0;            // and in which of the leg's views
    Index leg_began = absent;  // at this many worlds
    Bookmark bookmark{};
    Extent extent{.closed = false};
    bool done = false;

    using Lists = Members<&Reached::items, &Reached::seen, &Reached::buckets, &Reached::horizons>;

    [[nodiscard]] constexpr Index size() const { return seen.size(); }

    /// It is good for as long as this is.
    [[nodiscard]] constexpr Extent extent_with_horizons() const {
        return {extent.closed, extent.fault, extent.step, horizons.begin()};
    }

    /// After a fault, the worlds mean nothing.
    [[nodiscard]] constexpr Index usable() const {
        return extent.fault == Fault::none ? size() : 0;
    }
};

struct Budget {
    std::uint64_t work;
    Index worlds;
    Index closure;  // how many worlds common knowledge may add

    /// Each leg of a search with no end multiplies the worlds. So if it is paced, it is given up as
    /// soon as it has spent more than the share of the legs so far, and a quarter of the work.
    bool is_paced = false;
};

/// A space has `width()`, `hash(world)` and `before(world, other)`. Its `searched(bookmark, work,
/// add)` and `cell(route, view, world, bookmark, work, add)` call `add` for each of their worlds,
/// and pause when they have counted `work` down to nothing.
///
/// The work is an estimate of Clang's steps. What runs for each world is terse, to keep within it.
template <class Space>
class Reach {
public:
    using Item = typename Space::Item;

    constexpr Reach(Space& worlds_space, const Route& its_route, Reached<Item>& so_far,
                    Budget its_budget)
        : space_{worlds_space},
          route_{its_route},
          so_far_{so_far},
          budget_{its_budget},
          work_{static_cast<std::int64_t>(its_budget.work)},
          width_{worlds_space.width()} {}

    /// Goes on until the search is done or the work is spent. It also returns once, as soon as the
    /// searched worlds are listed.
    constexpr void advance() {
        if (so_far_.searched == absent) {
            if (!goes_on(space_.searched(so_far_.bookmark, work_,
                                         [this](const Item* world) { return add(world, 0); })))
                return;
            so_far_.searched = so_far_.size();
            so_far_.horizons.push({so_far_.searched});
            return;  // sorting is work enough for one slice
        }
        if (so_far_.leg == 0 && so_far_.leg_began == absent) sort();
        while (so_far_.leg < route_.legs.size()) {
            work_ -= held_back();
            if (!walk(route_.legs[so_far_.leg])) return;
            work_ += held_back();
            ++so_far_.leg;
            so_far_.next = 0;
            so_far_.leg_began = absent;
        }
        so_far_.extent.closed = route_.asks_if_closed && is_closed();
        so_far_.done = true;
    }

private:
    static constexpr std::int64_t work_for_a_cell = 25;
    // For each world:
    static constexpr std::int64_t work_to_add = 60;
    static constexpr std::int64_t work_to_rehash = 30;
    static constexpr std::int64_t work_to_sort = 600;

    /// The work that is kept for the legs after this one: their share, up to three quarters.
    [[nodiscard]] constexpr std::int64_t held_back() const {
        if (!budget_.is_paced) return 0;
        const std::uint64_t rest =
            budget_.work / route_.legs.size() * (route_.legs.size() - so_far_.leg - 1);
        return static_cast<std::int64_t>(rest < budget_.work / 4 * 3 ? rest : budget_.work / 4 * 3);
    }

    /// Returns whether it came to the end of the leg. `From` says at which world that is.
    constexpr bool walk(const Route::Leg& leg) {
        if (so_far_.leg_began == absent) so_far_.leg_began = so_far_.size();
        const bool closure = leg.from == Route::From::closure;
        const Index end = leg.from == Route::From::listed ? so_far_.leg_began : so_far_.searched;
        Index& next = so_far_.next;
        Index& view = so_far_.view;
        for (; next < (closure ? so_far_.size() : end); ++next) {
            if (closure && so_far_.size() - so_far_.leg_began > budget_.closure)
                return stop(Fault::open_closure);
            for (; view < leg.views.size(); ++view)
                if (!goes_on(list_cell(route_.numbers[leg.views.begin + view], next, false)))
                    return false;
            view = 0;
        }
        if (so_far_.size() > so_far_.leg_began) so_far_.horizons.push({so_far_.size(), leg.moment});
        return true;
    }

    /// Adds the worlds of a cell or, with `only_look`, stops at the first that it would add.
    constexpr Listing list_cell(Index view, Index world, bool only_look) {
        const std::uint64_t bit = view < 64 ? std::uint64_t{1} << view : 0;
        if ((work_ -= work_for_a_cell) <= 0) return Listing::paused;
        if ((so_far_.seen[world] & bit) != 0 && so_far_.bookmark.depth == absent)
            return Listing::done;
        copy_.shrink_to(0);  // it takes a copy, since the list may move as it grows
        copy_.append(so_far_.items.begin() + std::size_t{world} * width_, width_);
        return space_.cell(route_, route_.views[view], copy_.begin(), so_far_.bookmark, work_,
                           [&](const Item* found) {
                               return only_look ? bucket_for(found) != 0 : add(found, bit);
                           });
    }

    /// Whether no further round could add a world. Where the work runs out, it is safe to say no.
    constexpr bool is_closed() {
        for (Index world = so_far_.size(); world-- > 0;)
            for (Index view = 0; view < route_.views.size(); ++view)
                if (list_cell(view, world, true) != Listing::done) return false;
        return true;
    }

    /// Whether a listing is done. One that has gone wrong stops the search.
    constexpr bool goes_on(Listing listing) {
        if (so_far_.size() > budget_.worlds) return stop(Fault::too_large);
        if (listing == Listing::endless || listing == Listing::troubled)
            return stop(listing == Listing::endless ? Fault::endless_cell : Fault::bad_search);
        return listing == Listing::done;
    }

    /// Ends the search. It returns false, for a caller to return in turn.
    constexpr bool stop(Fault fault) {
        so_far_.extent = {false, fault,
                          so_far_.searched == absent ? absent : route_.legs[so_far_.leg].step};
        so_far_.done = true;
        return false;
    }

    /// Lists a world if it is new, and notes its view. False once there are too many.
    constexpr bool add(const Item* world, std::uint64_t seen_in) {
        if (2 * so_far_.size() >= so_far_.buckets.size()) rehash(4 * so_far_.size() + 1024);
        Index& bucket = bucket_for(world);
        if (bucket == 0) so_far_.items.append(world, width_), bucket = so_far_.seen.push(0) + 1;
        so_far_.seen[bucket - 1] |= seen_in;
        work_ -= work_to_add;
        return so_far_.size() <= budget_.worlds;
    }

    /// The bucket that has a world, or the empty one in which it belongs.
    constexpr Index& bucket_for(const Item* world) {
        const Index size = so_far_.buckets.size();
        Index* const buckets = so_far_.buckets.data();
        const Item* const items = so_far_.items.begin();
        auto slot = static_cast<Index>((space_.hash(world) >> 32) * size >> 32);
        // Compares item `i`, and goes on to the next item, or starts again at the next bucket.
        for (Index i = 0; buckets[slot] != 0 && i < width_;)
            items[std::size_t{buckets[slot] - 1} * width_ + i] == world[i]
                ? ++i
                : (slot = (slot + 1) % size, i = 0);
        return buckets[slot];
    }

    constexpr void rehash(Index size) {
        so_far_.buckets = List<Index>(size);
        for (Index world = 0; world < so_far_.size(); ++world)
            bucket_for(items_of(world)) = world + 1;
        work_ -= work_to_rehash * so_far_.size();
    }

    constexpr Item* items_of(Index world) {
        return so_far_.items.data() + std::size_t{world} * width_;
    }

    /// Puts the searched worlds in table order.
    constexpr void sort() {
        if constexpr (requires { space_.before(items_of(0), items_of(0)); }) {
            const auto before = [this](Index a, Index b) {
                return space_.before(items_of(a), items_of(b));
            };
            const auto exchange = [this](Index a, Index b) {
                Item* const one = items_of(a);
                Item* const other = items_of(b);
                for (Index i = 0; i < width_; ++i) std::swap(one[i], other[i]);
            };
            heapsort(so_far_.size(), before, exchange);
            rehash(so_far_.buckets.size());
            work_ -= work_to_sort * so_far_.size();
        }
    }

    Space& space_;
    const Route& route_;
    Reached<Item>& so_far_;
    Budget budget_;
    std::int64_t work_;
    Index width_;
    List<Item> copy_;  // of the world whose cell is being listed
};

}  // namespace cheryl::detail::table
