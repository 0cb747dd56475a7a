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

    Index searched = absent;
    Index leg = 0;
    Index next = 0;  // a world
    Index view = 0;
    Index leg_began = absent;  // at this many worlds
    Bookmark bookmark{};
    Extent extent{false};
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
template <class Space>
class Reach {
public:
    using Item = typename Space::Item;

    constexpr Reach(Space& worlds_space, const Route& its_route, Reached<Item>& so_far,
                    Budget its_budget)
        : space_{worlds_space},
          route_{its_route},
          it_{so_far},
          budget_{its_budget},
          work_{static_cast<std::int64_t>(its_budget.work)},
          width_{worlds_space.width()} {}

    constexpr void advance() {
        if (it_.searched == absent) {
            if (!goes_on(space_.searched(it_.bookmark, work_,
                                         [this](const Item* world) { return add(world, 0); })))
                return;
            it_.searched = it_.size();
            it_.horizons.push({it_.searched});
            return;  // sorting is work enough for one slice
        }
        if (it_.leg == 0 && it_.leg_began == absent) sort();
        for (; it_.leg < route_.legs.size(); ++it_.leg, it_.next = 0, it_.leg_began = absent) {
            work_ -= held_back();
            if (!walk(route_.legs[it_.leg])) return;
            work_ += held_back();
        }
        it_.extent.closed = route_.asks_if_closed && is_closed();
        it_.done = true;
    }

private:
    /// The work that is kept for the legs after this one.
    [[nodiscard]] constexpr std::int64_t held_back() const {
        if (!budget_.is_paced) return 0;
        const std::uint64_t rest =
            budget_.work / route_.legs.size() * (route_.legs.size() - it_.leg - 1);
        return static_cast<std::int64_t>(rest < budget_.work / 4 * 3 ? rest : budget_.work / 4 * 3);
    }

    constexpr bool walk(const Route::Leg& leg) {
        if (it_.leg_began == absent) it_.leg_began = it_.size();
        const bool closure = leg.from == Route::From::closure;
        for (; it_.next < (closure                           ? it_.size()
                           : leg.from == Route::From::listed ? it_.leg_began
                                                             : it_.searched);
             ++it_.next, it_.view = 0) {
            if (closure && it_.size() - it_.leg_began > budget_.closure)
                return stop(Fault::open_closure);
            for (; it_.view < leg.views.size(); ++it_.view)
                if (!goes_on(
                        list_cell(route_.numbers[leg.views.begin + it_.view], it_.next, false)))
                    return false;
        }
        if (it_.size() > it_.leg_began) it_.horizons.push({it_.size(), leg.moment});
        return true;
    }

    constexpr Listing list_cell(Index view, Index world, bool only_look) {
        const std::uint64_t bit = view < 64 ? std::uint64_t{1} << view : 0;
        if ((work_ -= 25) <= 0) return Listing::paused;
        if ((it_.seen[world] & bit) != 0 && it_.bookmark.depth == absent) return Listing::done;
        own_.shrink_to(0);
        own_.append(it_.items.begin() + std::size_t{world} * width_, width_);  // the list may move
        return space_.cell(route_, route_.views[view], own_.begin(), it_.bookmark, work_,
                           [&](const Item* found) {
                               return only_look ? bucket_for(found) != 0 : add(found, bit);
                           });
    }

    /// Whether no further round could add a world. Where the work runs out, it is safe to say no.
    constexpr bool is_closed() {
        for (Index world = it_.size(); world-- > 0;)
            for (Index view = 0; view < route_.views.size(); ++view)
                if (list_cell(view, world, true) != Listing::done) return false;
        return true;
    }

    constexpr bool goes_on(Listing listing) {
        if (it_.size() > budget_.worlds) return stop(Fault::too_large);
        if (listing == Listing::endless || listing == Listing::troubled)
            return stop(listing == Listing::endless ? Fault::endless_cell : Fault::bad_search);
        return listing == Listing::done;
    }

    constexpr bool stop(Fault fault) {
        it_.extent = {false, fault, it_.searched == absent ? absent : route_.legs[it_.leg].step};
        it_.done = true;
        return false;
    }

    /// False once there are too many.
    constexpr bool add(const Item* world, std::uint64_t seen_in) {
        if (2 * it_.size() >= it_.buckets.size()) rehash(4 * it_.size() + 1024);
        Index& bucket = bucket_for(world);
        if (bucket == 0) it_.items.append(world, width_), bucket = it_.seen.push(0) + 1;
        it_.seen[bucket - 1] |= seen_in;
        work_ -= 60;
        return it_.size() <= budget_.worlds;
    }

    constexpr Index& bucket_for(const Item* world) {
        const Index size = it_.buckets.size();
        Index* const buckets = it_.buckets.data();
        const Item* const items = it_.items.begin();
        auto at = static_cast<Index>((space_.hash(world) >> 32) * size >> 32);
        for (Index i = 0; buckets[at] != 0 && i < width_;)
            items[std::size_t{buckets[at] - 1} * width_ + i] == world[i]
                ? ++i
                : (at = (at + 1) % size, i = 0);
        return buckets[at];
    }

    constexpr void rehash(Index size) {
        it_.buckets = List<Index>(size);
        for (Index world = 0; world < it_.size(); ++world) bucket_for(at(world)) = world + 1;
        work_ -= 30 * std::int64_t{it_.size()};
    }

    constexpr Item* at(Index world) { return it_.items.data() + std::size_t{world} * width_; }

    /// Puts the searched worlds in table order.
    constexpr void sort() {
        if constexpr (requires { space_.before(at(0), at(0)); }) {
            const auto before = [this](Index a, Index b) { return space_.before(at(a), at(b)); };
            const auto exchange = [this](Index a, Index b) {
                Item* const one = at(a);
                Item* const other = at(b);
                for (Index i = 0; i < width_; ++i) std::swap(one[i], other[i]);
            };
            heapsort(it_.size(), before, exchange);
            rehash(it_.buckets.size());
            work_ -= 600 * std::int64_t{it_.size()};
        }
    }

    Space& space_;
    const Route& route_;
    Reached<Item>& it_;
    Budget budget_;
    std::int64_t work_;
    Index width_;
    List<Item> own_;
};

}  // namespace cheryl::detail::table
