// How a world stands at a moment.
#pragma once

#include <cheryl/render/naming.hpp>

namespace cheryl::detail::render {

/// One that is `set_aside` is possible for the agents alone. Only pictures single out a `survivor`.
enum class Fate { remaining, falling, set_aside, gone, survivor };

inline constexpr Fate best_fate_first[] = {Fate::survivor, Fate::remaining, Fate::set_aside,
                                           Fate::falling, Fate::gone};

constexpr Fate fate_at(const Record& record, Index world, Index moment) {
    if (record.shown(moment).contains(world)) return Fate::remaining;
    if (record.open(moment).contains(world)) return Fate::set_aside;
    return moment > 0 && record.open(moment - 1).contains(world) ? Fate::falling : Fate::gone;
}

inline constexpr Index most_singled_out = 12;

/// Those that remain are survivors once no more will fall, unless they are too many to single out.
constexpr Fate fate_of_the_rest(const Record& record, Index moment) {
    const Index left = record.shown(moment).size();
    return left == record.survivors().size() && left <= most_singled_out ? Fate::survivor
                                                                         : Fate::remaining;
}

constexpr Fate drawn_fate(const Record& record, Index world, Index moment) {
    const Fate fate = fate_at(record, world, moment);
    return fate == Fate::remaining ? fate_of_the_rest(record, moment) : fate;
}

/// The worlds that a step deals with: those that it leaves open, and those that fall at it.
constexpr Worlds at_stake(const Record& record, Index moment) {
    return record.open(moment > 0 ? moment - 1 : 0);
}

/// How many worlds have a drawn fate.
constexpr Index count_of(const Record& record, Fate fate, Index moment) {
    const Index shown = record.shown(moment).size();
    const Index open = record.open(moment).size();
    switch (fate) {
        case Fate::set_aside: return open - shown;
        case Fate::falling: return at_stake(record, moment).size() - open;
        case Fate::gone: return record.open(0).size() - at_stake(record, moment).size();
        case Fate::remaining:
        case Fate::survivor: break;
    }
    return fate == fate_of_the_rest(record, moment) ? shown : 0;
}

/// The step at which the agents rule a world out or, failing that, the reader does. Or `absent`.
constexpr Index last_step_of(const Record& record, Index world) {
    const Index ruled_out = record.ruled_out_at(world);
    return ruled_out != absent ? ruled_out : record.falls_at(world);
}

/// Whether every world that the agents hold possible can be drawn. In a search or a crowd, one that
/// seems to have no look-alike may have some.
constexpr bool shows_all(const Record& record) {
    return record.script.searched.empty() && !record.script.is_crowd();
}

/// The moments that change something: all, or the first few and the last few.
constexpr List<Index> telling_moments(const Record& record, Index first, Index most) {
    List<Index> all;
    for (Index moment = first; moment <= record.last_moment(); ++moment)
        if (record.changes(moment)) all.push(moment);
    if (all.size() <= most) return all;
    const Index left_out = all.size() - most;
    for (Index i = (most + 1) / 2; i < most; ++i) all[i] = all[i + left_out];
    all.shrink_to(most);
    return all;
}

}  // namespace cheryl::detail::render
